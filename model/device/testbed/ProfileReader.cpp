#include "Profile.h"

#include "core/Tr.h"
#include "core/fields/FieldReader.h"
#include "core/system/Files.h"

#include <QDir>
#include <QStandardPaths>

namespace labgate {
namespace {

using enum FieldType;

struct PatternKey {
    QString key;
    QRegularExpression Profile::*member;
    /// Surrounds the file's pattern.
    QString frame;
};

const std::vector<PatternKey> &patternKeys()
{
    static const QString line = R"(\A\s*(?:%1)\s*\z)";
    static const QString start = R"(\A\s*(?:%1))";
    static const QString command = R"((?i)\A\s*(?:%1)\s*\z)";
    static const std::vector<PatternKey> keys{
        {"prompt", &Profile::prompt, line},
        {"unprivileged_prompt", &Profile::unprivilegedPrompt, line},
        {"config_prompt", &Profile::configPrompt, line},
        {"password_prompt", &Profile::passwordPrompt, command},
        {"question", &Profile::question, line},
        {"pager", &Profile::pager, line},
        {"shell_prompt", &Profile::shellPrompt, line},
        {"decoration", &Profile::decoration, line},
        {"log_message", &Profile::logMessage, "(?m)(?:%1).*"},
        {"errors", &Profile::error, R"((?m)^\h*(?:%1).*)"},
        {"nothing_there", &Profile::nothingThere, start},
        {"harmless", &Profile::harmless, start},
        {"nothing_to_commit", &Profile::nothingToCommit, R"((?m)^\h*(?:%1))"},
        {"multi_line_config", &Profile::multiLineConfig, "(?i)" + start},
        {"read_only", &Profile::readOnly, command},
        {"shows_log", &Profile::showsLog, command},
        {"shows_free_text", &Profile::showsFreeText, command},
        {"never_read_only", &Profile::neverReadOnly, "(?i)%1"},
    };
    return keys;
}

std::vector<Field> profileFields()
{
    const std::vector<Field> mode{
        Field("enter", Text).oneOrList().required(), Field("commit", Text).oneOrList(), Field("confirmation", Regex),
        Field("leave", Text).oneOrList().required(), Field("abort", Text).oneOrList(),  Field("read_back", Text)};
    std::vector<Field> fields{
        Field("version", Integer).within(1, 1).required(),
        Field("extends", Name),
        Field("programs", Name).list(),
        Field("enable", Text),
        Field("enter_key", Choice).among({"lf", "cr"}),
        Field("set_up", Text).list(),
        Field("leave_shell", Text),
        Field("config", Record)
            .of({Field("syntax", Choice).among(configSyntaxKeys()).required(), Field("show", Text).required()}),
        Field("configure", Record).of(mode + std::vector{Field("save", Text), Field("saved", Regex)}),
        Field("timed_rollback", Record)
            .of(mode + std::vector{Field("confirm", Text).oneOrList().required(), Field("confirmed", Regex),
                                   Field("confirms_in_session", Boolean)}),
        Field("ping", Record)
            .of({Field("command", Text).required(), Field("command6", Text), Field("from_address", Text),
                 Field("from_interface", Text), Field("received", Regex).required(), Field("no_route", Regex)}),
    };
    for (const PatternKey &pattern : patternKeys())
        fields.push_back(Field(pattern.key, Regex).oneOrList());
    return fields;
}

Profile::ConfigMode modeOf(const YamlNode &values)
{
    return {values["enter"].texts(),
            values["commit"].texts(),
            values["leave"].texts(),
            values["abort"].texts(),
            QRegularExpression(values["confirmation"].text()),
            values["read_back"].text(),
            values["confirm"].texts(),
            QRegularExpression(values["confirmed"].text()),
            values["confirms_in_session"].boolean()};
}

ConfigAccess accessOf(const YamlNode &values)
{
    const YamlNode &configure = values["configure"];
    return {.syntax = configSyntaxFromKey(values["config"]["syntax"].text()),
            .showCommand = values["config"]["show"].text(),
            .saveCommand = configure["save"].text(),
            .savedAnswer = configure["saved"].text(),
            .savesByCommit = configure["commit"].exists() && !configure["save"].exists(),
            .rollback =
                values["timed_rollback"].exists() ? ConfigAccess::Rollback::BuiltIn : ConfigAccess::Rollback::None};
}

QStringList profileFolders()
{
    return {userProfileFolder(), ":/profiles"};
}

/// `below` holds the files that extend this one. They are passed over, so a user's `ios` may extend the built-in one.
Result<YamlNode> readValues(const QString &name, const QStringList &below)
{
    for (const QString &folder : profileFolders()) {
        const QString path = folder + '/' + name + ".yaml";
        if (name.contains('/') || below.contains(path) || !QFile::exists(path))
            continue;
        const auto text = LABGATE_GET(readText(path));
        Diagnostics problems;
        const YamlNode own = readRecord(parseYaml(text, problems), profileFields(), UnknownKeys::Refuse, {}, problems);
        if (problems.hasErrors())
            return badInput(problems.format(path));
        if (!own["extends"].exists())
            return own;
        auto values = readValues(own["extends"].text().toLower(), below + QStringList{path});
        if (!values)
            return values.error().withContext(path);
        for (const YamlEntry &entry : own.entries())
            *values = values->with(entry.key.text(), entry.value);
        return values;
    }
    return badInput(Tr::tr("There is no platform profile '%1'. The profiles are %2; your own go in %3.")
                        .arg(name, profileNames().join(", "), userProfileFolder()));
}

} // namespace

QString userProfileFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/labgate/profiles";
}

QStringList profileNames()
{
    QStringList names;
    for (const QString &folder : profileFolders()) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.yaml"}, QDir::Files))
            names << file.completeBaseName();
    }
    names.sort();
    return distinct(names);
}

Result<Profile> loadProfile(const QString &name)
{
    const auto read = LABGATE_GET(readValues(name.toLower(), {}));
    const YamlNode &values = read;
    if (!values["prompt"].exists() && values["programs"].items().empty())
        return badInput(Tr::tr("The profile %1 needs 'prompt' or 'programs'.").arg(name));
    Profile profile{.name = name.toLower(),
                    .programs = values["programs"].texts(),
                    .enterKey = values["enter_key"].text() == u"cr" ? '\r' : '\n',
                    .enable = values["enable"].text(),
                    .setUp = values["set_up"].texts(),
                    .leaveShell = values["leave_shell"].text(),
                    .configure = modeOf(values["configure"]),
                    .timedRollback = modeOf(values["timed_rollback"]),
                    .access = accessOf(values),
                    .ping = values["ping"]};
    for (const PatternKey &key : patternKeys()) {
        const QStringList choices = values[key.key].texts();
        QRegularExpression &pattern = profile.*key.member;
        pattern.setPattern(choices.isEmpty() ? QString("\\A(?!)") : key.frame.arg("(?:" + choices.join(")|(?:") + ')'));
        // An invalid pattern would match nothing, and so let through what it is there to stop.
        if (!pattern.isValid())
            return badInput(Tr::tr("The profile %1: %2: %3").arg(name, key.key, pattern.errorString()));
    }
    return profile;
}

} // namespace labgate
