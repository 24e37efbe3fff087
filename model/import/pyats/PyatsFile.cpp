#include "Pyats.h"

#include "core/Limits.h"
#include "core/Tr.h"
#include "core/system/Files.h"

#include <QRegularExpression>

namespace labgate {
namespace {

constexpr int mostFiles = 100;

YamlNode merged(const YamlNode &base, const YamlNode &update)
{
    if (!base.isMap() || !update.isMap())
        return update;
    QHash<QString, size_t> positions;
    std::vector<YamlEntry> entries;
    for (const YamlNode *level : {&base, &update}) {
        for (const YamlEntry &entry : level->entries()) {
            if (const auto known = positions.constFind(entry.key.text()); known != positions.constEnd()) {
                entries[*known].value = merged(entries[*known].value, entry.value);
            } else {
                positions.insert(entry.key.text(), entries.size());
                entries.push_back(entry);
            }
        }
    }
    return YamlNode::map(std::move(entries), update.span());
}

Result<YamlNode> loadExtended(const QString &path, int &files)
{
    if (++files > mostFiles)
        return badInput(
            Tr::tr("%1: 'extends' goes round in a circle, or takes more than %2 files.").arg(path).arg(mostFiles));
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
        return badInput(Tr::tr("%1 is not a file.").arg(path));
    const auto text = LABGATE_GET(readText(path));
    Diagnostics problems;
    YamlNode root = parseYaml(text, problems);
    if (root.exists() && !root.isMap())
        problems.error(root.span(), Tr::tr("A pyATS testbed is a mapping with 'devices'."));
    if (problems.hasErrors())
        return badInput(problems.format(path));
    // An earlier file in the list wins over a later one.
    for (const QString &name : root["extends"].isNull() ? QStringList() : root["extends"].texts()) {
        const auto base = LABGATE_GET(loadExtended(QFileInfo(path).dir().filePath(name), files));
        root = merged(base, root);
    }
    return root;
}

class Resolver
{
public:
    explicit Resolver(YamlNode root) : m_root(std::move(root)) {}

    YamlNode resolve(const YamlNode &node, const QStringList &path, int depth)
    {
        // References to mappings can multiply a small file without end.
        if (depth > limits::nesting || (m_work += 1 + node.text().size() / 8) > limits::yamlNodes) {
            problem = Tr::tr("Its %{...} references go round in a circle, or grow past the limit.");
            m_work = limits::yamlNodes;
            return {};
        }
        if (node.isScalar())
            return resolveText(node, path, depth);
        std::vector<YamlNode> items;
        for (const YamlNode &item : node.items())
            items.push_back(resolve(item, path, depth + 1));
        std::vector<YamlEntry> entries;
        for (const YamlEntry &entry : node.entries())
            entries.push_back({entry.key, resolve(entry.value, path + QStringList{entry.key.text()}, depth + 1)});
        return node.isList() ? YamlNode::list(items, node.span()) : YamlNode::map(entries, node.span());
    }

    QString problem;

private:
    YamlNode lookUp(const QString &reference, const QStringList &from, int depth)
    {
        QStringList path = reference.trimmed().split('.');
        if (path == QStringList{"self"})
            return YamlNode::scalar(from.value(1), YamlNode::Style::DoubleQuoted);
        if (path.front() == u"self")
            path = from.mid(0, 2) + path.mid(1);
        YamlNode target = m_root;
        for (const QString &key : path)
            target = YamlNode(target[key]);
        return target.exists() ? resolve(target, path, depth + 1) : target;
    }

    /// A reference that leads nowhere stays, for whoever needs the value to refuse it.
    YamlNode resolveText(const YamlNode &node, const QStringList &path, int depth)
    {
        static const QRegularExpression reference(R"(%\{([^{}]+)\})");
        const QString &text = node.text();
        QString result;
        qsizetype done = 0;
        for (const auto &match : reference.globalMatch(text)) {
            YamlNode value = lookUp(match.captured(1), path, depth);
            if (value.exists() && match.captured() == text.trimmed())
                return value;
            result +=
                text.mid(done, match.capturedStart() - done) + (value.isScalar() ? value.text() : match.captured());
            done = match.capturedEnd();
        }
        return done == 0 ? node : YamlNode::scalar(result + text.mid(done), YamlNode::Style::DoubleQuoted, node.span());
    }

    const YamlNode m_root;
    qint64 m_work = 0;
};

} // namespace

Result<YamlNode> loadPyatsFile(const QString &path)
{
    int files = 0;
    const auto root = LABGATE_GET(loadExtended(path, files));
    if (root["devices"].entries().empty())
        return badInput(Tr::tr("%1: A pyATS testbed is a mapping with 'devices'.").arg(path));
    Resolver resolver(root);
    YamlNode resolved = resolver.resolve(root, {}, 0);
    if (!resolver.problem.isEmpty())
        return badInput(resolver.problem).withContext(path);
    return resolved;
}

} // namespace labgate
