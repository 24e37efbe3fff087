#include "Reader.h"
#include "core/Tr.h"
#include "core/fields/FieldReader.h"
#include "core/system/Files.h"

#include <QDir>
#include <QStandardPaths>

#include <mutex>

namespace labgate::state {
namespace {

using enum FieldType;

struct ReaderFile {
    QString path;
    YamlNode values;
};

std::vector<Field> anyFields(const QStringList &keys)
{
    return mapped<std::vector<Field>>(keys, [](const QString &key) { return Field(key, Any); });
}

std::vector<YamlNode> oneOrList(const YamlNode &node)
{
    if (node.isList())
        return {node.items().begin(), node.items().end()};
    return node.exists() ? std::vector{node} : std::vector<YamlNode>();
}

class WayReader
{
public:
    Diagnostics problems;

    void read(const YamlNode &written, Way way, std::vector<Way> &ways)
    {
        static const QStringList scopes{"all", "default", "by_interface"};
        static const std::vector<Field> fields =
            std::vector{Field("command", Text).oneOrList().required(),
                        Field("vrfs", Choice).among(scopes).byDefault("all"),
                        Field("family", Choice).among({"ipv4", "ipv6", "both"}).byDefault("ipv4")} +
            anyFields({"nothing", "ends", "lacks", "unfit", "adds", "words", "lines", "json"});
        const YamlNode values = readRecord(written, fields, UnknownKeys::Refuse, {}, problems);
        if (values["lines"].exists() == values["json"].exists())
            problems.error(written.span(), Tr::tr("A way needs either 'lines' or 'json'."));
        if (const QString family = values["family"].text(); way.topic->hasFamilies() && family != u"both")
            way.family = family == u"ipv6" ? AddressFamily::Ipv6 : AddressFamily::Ipv4;
        for (const YamlNode &text : oneOrList(values["nothing"]))
            way.nothing.push_back(pattern(text));
        for (const YamlEntry &field : values["words"].entries()) {
            for (const YamlEntry &word : field.value.entries())
                way.words[name(field.key)].emplace_back(pattern(word.key, QRegularExpression::CaseInsensitiveOption),
                                                        word.value.text());
        }
        if (values["ends"].exists())
            way.lastLine = pattern(values["ends"]);
        if (values["unfit"].exists())
            way.unfit = pattern(values["unfit"], QRegularExpression::DotMatchesEverythingOption);
        way.adds = values["adds"].texts();
        way.lacks = values["lacks"].text();
        addRules(values["lines"], way.lines);
        way.steps = steps(values["json"]);
        for (const QString &command : values["command"].texts()) {
            way.command = command;
            way.vrfs = command.contains(u"{vrf}") ? Way::Vrfs::Named : Way::Vrfs(scopes.indexOf(values["vrfs"].text()));
            ways.push_back(way);
        }
    }

private:
    void checkName(const QString &text, const SourceSpan &span)
    {
        if (!text.startsWith('_') && text != u"total" && !isField(text))
            problems.error(span, Tr::tr("'%1' is no field. A name of your own must start with '_'.").arg(text));
    }

    QString name(const YamlNode &key)
    {
        checkName(key.text(), key.span());
        return key.text();
    }

    QRegularExpression pattern(const YamlNode &text, QRegularExpression::PatternOptions options = {})
    {
        QRegularExpression whole(QRegularExpression::anchoredPattern(text.text()), options);
        if (!text.isScalar() || !whole.isValid())
            problems.error(text.span(), Tr::tr("This is no regular expression: %1").arg(whole.errorString()));
        for (const QString &group : without(groupsOf(whole), {QString()}))
            checkName(group, text.span());
        return whole;
    }

    NamedPatterns patterns(const YamlNode &table)
    {
        return mapped<NamedPatterns>(
            table.entries(), [&](const YamlEntry &entry) { return std::pair(entry.key.text(), pattern(entry.value)); });
    }

    NamedTexts templates(const YamlNode &table)
    {
        return mapped<NamedTexts>(
            table.entries(), [&](const YamlEntry &entry) { return std::pair(name(entry.key), entry.value.text()); });
    }

    /// A list inside the list is a run of rules that several ways share.
    void addRules(const YamlNode &list, std::vector<LineRule> &rules)
    {
        static const QStringList actions{"record", "another", "detail", "context", "skip", "ignore", "join"};
        static const std::vector<Field> fields = anyFields(actions + QStringList{"set", "when"});
        for (const YamlNode &written : oneOrList(list)) {
            if (written.isList()) {
                addRules(written, rules);
                continue;
            }
            const YamlNode values = readRecord(written, fields, UnknownKeys::Refuse, {}, problems);
            QStringList given = actions;
            given.removeIf([&](const QString &action) { return !values[action].exists(); });
            if (given.size() != 1) {
                problems.error(written.span(), Tr::tr("A rule needs exactly one of: %1.").arg(actions.join(", ")));
                continue;
            }
            for (const YamlNode &text : oneOrList(values[given.front()])) {
                const QRegularExpression whole = pattern(text, {});
                rules.push_back({LineRule::Action(actions.indexOf(given.front())), whole, groupsOf(whole),
                                 templates(values["set"]), patterns(values["when"])});
            }
        }
    }

    std::vector<JsonStep> steps(const YamlNode &list)
    {
        static const std::vector<Field> fields =
            anyFields({"each", "needs", "only", "skip", "take", "cut", "set", "with", "then"}) +
            std::vector{Field("alone", Boolean)};
        return mapped<std::vector<JsonStep>>(oneOrList(list), [&](const YamlNode &written) {
            const YamlNode values = readRecord(written, fields, UnknownKeys::Refuse, {}, problems);
            JsonStep step{.each = values["each"].text().split('/', Qt::SkipEmptyParts),
                          .needs = values["needs"].texts(),
                          .only = patterns(values["only"]),
                          .skip = patterns(values["skip"]),
                          .cut = patterns(values["cut"]),
                          .set = templates(values["set"]),
                          .with = steps(values["with"]),
                          .then = steps(values["then"]),
                          .standsAlone = values["alone"].boolean(true)};
            for (const YamlEntry &entry : values["take"].entries())
                step.take.emplace_back(name(entry.key), entry.value.texts());
            return step;
        });
    }
};

QStringList readerFolders()
{
    return {userReaderFolder(), ":/readers"};
}

/// The platform's file, then those that it extends. A file is used once, so a user's may extend the built-in one.
Result<std::vector<ReaderFile>> readFiles(QString name)
{
    static const std::vector<Field> fields =
        std::vector{Field("version", Integer).within(1, 1).required(), Field("extends", Name)} +
        anyFields({"interface_names", "topics", "shared"});
    std::vector<ReaderFile> files;
    while (!name.isEmpty()) {
        QStringList paths =
            mapped(readerFolders(), [&](const QString &folder) { return folder + '/' + name + ".yaml"; });
        paths.removeIf(
            [&](const QString &path) { return findBy(files, path, &ReaderFile::path) || !QFile::exists(path); });
        if (paths.isEmpty() || name.contains('/'))
            return Error{Tr::tr("There is no reader for the platform '%1'. The readers are %2; your own go in %3.")
                             .arg(name, readerNames().join(", "), userReaderFolder()),
                         files.empty() ? ErrorKind::Absent : ErrorKind::Failed};
        Diagnostics problems;
        const YamlNode root = parseYaml(LABGATE_GET(readText(paths.front())), problems);
        files.push_back({paths.front(), readRecord(root, fields, UnknownKeys::Refuse, {}, problems)});
        for (const YamlEntry &entry : files.back().values["topics"].entries()) {
            if (const auto topic = topicNamed(entry.key.text()); !topic)
                problems.error(entry.key.span(), topic.error().message);
        }
        if (problems.hasErrors())
            return Error{problems.format(paths.front())};
        name = files.back().values["extends"].text().toLower();
    }
    return files;
}

const Result<std::vector<ReaderFile>> &filesOf(const QString &platform)
{
    static std::mutex mutex;
    static std::map<QString, Result<std::vector<ReaderFile>>> loaded;
    const QString name = platform.toLower();
    const std::scoped_lock lock(mutex);
    return (loaded.contains(name) ? loaded.find(name) : loaded.emplace(name, readFiles(name)).first)->second;
}

Result<std::vector<Way>> readWays(const QString &platform, const Topic &topic)
{
    const auto &files = filesOf(platform);
    LABGATE_TRY(files);
    std::vector<Way> ways;
    for (const ReaderFile &file : *files) {
        const YamlNode &list = file.values["topics"][topic.name];
        WayReader reader;
        for (const YamlNode &written : oneOrList(list))
            reader.read(written, {.topic = &topic, .interfaceNames = interfaceNamesOf(platform)}, ways);
        if (reader.problems.hasErrors())
            return Error{reader.problems.format(file.path)};
        if (list.exists())
            break;
    }
    return ways;
}

} // namespace

QString userReaderFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/labgate/readers";
}

QStringList readerNames()
{
    QStringList names;
    for (const QString &folder : readerFolders())
        names += mapped(QDir(folder).entryInfoList({"*.yaml"}, QDir::Files), &QFileInfo::completeBaseName);
    names.sort();
    return distinct(names);
}

bool hasReader(const QString &platform)
{
    return !platform.isEmpty() && (filesOf(platform) || filesOf(platform).error().kind != ErrorKind::Absent);
}

const Result<std::vector<Way>> &waysOf(const QString &platform, const Topic &topic)
{
    static std::mutex mutex;
    static std::map<std::pair<QString, QString>, Result<std::vector<Way>>> loaded;
    const std::pair key(platform.toLower(), topic.name);
    const std::scoped_lock lock(mutex);
    return (loaded.contains(key) ? loaded.find(key) : loaded.emplace(key, readWays(platform, topic)).first)->second;
}

InterfaceNames interfaceNamesOf(const QString &platform)
{
    InterfaceNames names;
    const auto &files = filesOf(platform);
    for (size_t i = files ? files->size() : 0; i > 0; --i) {
        for (const YamlEntry &entry : (*files)[i - 1].values["interface_names"].entries()) {
            names[entry.key.text().toLower()] = entry.value.text();
            names[entry.value.text().toLower()] = entry.value.text();
        }
    }
    return names;
}

QStringList groupsOf(const QRegularExpression &pattern)
{
    static const QRegularExpression number(R"(\A[a-z_]+\K\d+\z)");
    return mapped(pattern.namedCaptureGroups(),
                  [](QString name) { return name.startsWith('_') ? name : name.remove(number); });
}

} // namespace labgate::state
