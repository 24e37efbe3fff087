#include "ClabFile.h"

#include "core/Limits.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"

#include <QRegularExpression>

namespace labgate {
namespace {

/// The node with each scalar, key or value, passed through `change`.
YamlNode withChangedTexts(const YamlNode &node, const std::function<QString(const QString &)> &change)
{
    if (node.isScalar())
        return YamlNode::scalar(change(node.text()), node.style(), node.span());
    std::vector<YamlNode> items;
    for (const YamlNode &item : node.items())
        items.push_back(withChangedTexts(item, change));
    std::vector<YamlEntry> entries;
    for (const YamlEntry &entry : node.entries())
        entries.push_back({withChangedTexts(entry.key, change), withChangedTexts(entry.value, change)});
    return node.isList()  ? YamlNode::list(items, node.span())
           : node.isMap() ? YamlNode::map(entries, node.span())
                          : node;
}

/// As a shell does it. A variable that is not set and has no default stays as it is written.
QString withVariables(const QString &text, QStringList &unset, int depth = 0)
{
    static const QRegularExpression variable(
        R"(\$(?:\$|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)(?:(:?)([-=+])((?:[^{}]|\{[^{}]*\})*))?\}))");
    if (!text.contains('$') || depth > 2)
        return text;
    QString result;
    qsizetype done = 0;
    for (const auto &match : variable.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QByteArray name = QString(match.captured(1) + match.captured(2)).toLatin1();
        const QString value = qEnvironmentVariable(name.constData());
        // Commands that are not carried over are quoted in the notes.
        static const QRegularExpression secretName("PASS|PW|SECRET|TOKEN|KEY|CRED",
                                                   QRegularExpression::CaseInsensitiveOption);
        if (name != "PWD" && QString::fromLatin1(name).contains(secretName))
            registerSecret(value);
        const bool isSet = match.captured(3).isEmpty() ? qEnvironmentVariableIsSet(name.constData()) : !value.isEmpty();
        if (name.isEmpty()) {
            result += '$';
        } else if (match.hasCaptured(4)) {
            const bool usesWord = (match.captured(4) == u"+") == isSet;
            result += usesWord ? withVariables(match.captured(5), unset, depth + 1) : value;
        } else {
            result += isSet ? value : match.captured();
            if (!isSet)
                unset << QString::fromLatin1(name);
        }
    }
    return result + text.mid(done);
}

YamlNode inheriting(YamlNode base, const YamlNode &level)
{
    for (const YamlEntry &entry : level.entries()) {
        const QString &key = entry.key.text();
        YamlNode value = entry.value;
        if (key == u"binds" || key == u"exec") {
            std::vector<YamlNode> items(base[key].items().begin(), base[key].items().end());
            items.insert(items.end(), value.items().begin(), value.items().end());
            if (value.isScalar() && !value.isNull())
                items.push_back(value);
            value = YamlNode::list(items, value.span());
        } else if (value.isMap() && base[key].isMap()) {
            value = inheriting(base[key], value);
        }
        if (!value.isNull())
            base = base.with(key, value);
    }
    return base;
}

class Reader
{
public:
    Reader(ClabFile &file, Diagnostics &problems)
        : m_file(file), m_problems(problems), m_topology(file.root["topology"])
    {
    }

    void read()
    {
        const YamlNode &root = m_file.root;
        m_file.name = QString(root["name"].text()).replace("__gitBranch__", "none").replace("__gitHash__", "none");
        const QString prefix = root["prefix"].isNull() ? QString("clab") : root["prefix"].text();
        if (!prefix.isEmpty())
            m_file.containerPrefix = (prefix == u"__lab-name" ? QString() : prefix + '-') + m_file.name + '-';
        if (m_topology["nodes"].entries().empty()) {
            m_problems.error((m_topology.exists() ? m_topology : root).span(),
                             Tr::tr("A containerlab file names its nodes under 'topology' and 'nodes'."));
            return;
        }
        if (m_topology["nodes"].entries().size() > size_t(limits::labNodes)) {
            m_problems.error(m_topology["nodes"].span(),
                             Tr::tr("A lab can have at most %L1 nodes.").arg(limits::labNodes));
            return;
        }
        for (const YamlEntry &node : m_topology["nodes"].entries())
            readNode(node);
        if (!m_topology["links"].isNull() && !m_topology["links"].isList())
            m_problems.error(m_topology["links"].span(), Tr::tr("'links' must be a list."));
        for (const YamlNode &link : m_topology["links"].items())
            readLink(link);
    }

private:
    void readNode(const YamlEntry &node)
    {
        const YamlNode &own = node.value;
        if (!own.isNull() && !own.isMap())
            m_problems.error(own.span(), Tr::tr("A node is a mapping, or has no body."));
        const YamlNode &defaults = m_topology["defaults"];
        const auto layered = [&](const YamlNode &kind, const YamlNode &group) {
            return inheriting(inheriting(inheriting(inheriting(YamlNode::map({}), defaults), kind), group), own);
        };
        // A group may name the kind, and a kind the group.
        const auto kindOf = [&](const YamlNode &values) { return m_topology["kinds"][values["kind"].text()]; };
        const YamlNode &group = m_topology["groups"][layered(kindOf(layered({}, {})), {})["group"].text()];
        const QString &name = node.key.text();
        const QString lab = "clab-" + m_file.name;
        const YamlNode values = withChangedTexts(layered(kindOf(layered({}, group)), group), [&](QString text) {
            return text.replace("__clabNodeName__", name)
                .replace("__clabLabName__", lab)
                .replace("__clabDir__", lab)
                .replace("__clabNodeDir__", lab + '/' + name);
        });
        m_file.nodes.push_back({name, values});
        m_names << name;
    }

    void readLink(const YamlNode &written)
    {
        ClabLink link{.type = written["type"].exists() ? written["type"].text() : QString("veth"),
                      .mtu = int(written["mtu"].integer())};
        std::vector<YamlNode> ends(written["endpoints"].items().begin(), written["endpoints"].items().end());
        if (written["endpoint"].isMap()) {
            ends = {written["endpoint"]};
        } else if (ends.size() != 2) {
            m_problems.error(written.span(), Tr::tr("A link has two 'endpoints', or a 'type' and one 'endpoint'."));
            return;
        }
        for (size_t i = 0; i < ends.size(); ++i) {
            const YamlNode &end = ends[i];
            ClabEnd read{end.text().section(':', 0, 0), end.text().section(':', 1)};
            if (end.isMap())
                read = {end["node"].text(), end["interface"].text(), end["mac"].text()};
            for (const QString &family : QStringList{"ipv4", "ipv6"})
                read.addresses << (end.isMap() ? end[family].text() : written[family].texts().value(qsizetype(i)));
            read.addresses.removeAll({});
            if (!m_names.contains(read.node) && QStringList{"host", "mgmt-net", "macvlan"}.contains(read.node))
                link.type = read.node;
            else if (read.interface.isEmpty())
                m_problems.error(end.span(), Tr::tr("An endpoint names a node and an interface."));
            else if (!m_names.contains(read.node))
                m_problems.error(end.span(), Tr::tr("There is no node '%1'.").arg(read.node) +
                                                 didYouMean(read.node, m_names.values()));
            else
                link.ends.push_back(read);
        }
        if (!link.ends.empty())
            m_file.links.push_back(std::move(link));
    }

    ClabFile &m_file;
    Diagnostics &m_problems;
    const YamlNode &m_topology;
    QSet<QString> m_names;
};

} // namespace

bool isContainerlabPath(const QString &path)
{
    static const QRegularExpression suffix(R"([.-]clab\.ya?ml\z)", QRegularExpression::CaseInsensitiveOption);
    return path.contains(suffix);
}

Result<ClabFile> loadClabFile(const QString &path)
{
    const auto text = LABGATE_GET(readText(path));
    static const QRegularExpression action(R"(^[^#\n]*\{\{)", QRegularExpression::MultilineOption);
    Diagnostics problems;
    ClabFile file{.folder = QFileInfo(path).dir()};
    file.root = parseYaml(withVariables(text, file.unsetVariables), problems);
    file.unsetVariables.removeDuplicates();
    if (file.root.exists())
        Reader(file, problems).read();
    if (problems.hasErrors() && text.contains(action))
        return badInput(
            Tr::tr("%1 is a Go template, which Labgate does not render. Import the file that it renders to.")
                .arg(path));
    if (problems.hasErrors())
        return badInput(problems.format(path));
    if (file.name.isEmpty())
        file.name = QFileInfo(path).baseName();
    return file;
}

} // namespace labgate
