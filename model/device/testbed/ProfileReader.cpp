#include "ProfileReader.h"

#include "core/FieldReader.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "core/YamlReader.h"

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
        {"decoration", &Profile::decoration, line},
        {"log_message", &Profile::logMessage, "(?m)(?:%1).*"},
        {"errors", &Profile::error, R"((?m)^\h*(?:%1).*)"},
        {"nothing_there", &Profile::nothingThere, start},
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
    std::vector<Field> fields{
        Field("version", Integer).within(1, 1).required(),
        Field("extends", Name),
        Field("programs", Name).list(),
        Field("enable", Text),
        Field("set_up", Text).list(),
        Field("configure", Record)
            .of({Field("enter", Text).oneOrList().required(), Field("commit", Text).oneOrList(),
                 Field("leave", Text).oneOrList().required(), Field("abort", Text).oneOrList()}),
        Field("ping", Record)
            .of({Field("command", Text).required(), Field("command6", Text), Field("from_address", Text),
                 Field("from_interface", Text), Field("received", Regex).required(), Field("no_route", Regex)}),
    };
    for (const PatternKey &pattern : patternKeys())
        fields.push_back(Field(pattern.key, Regex).oneOrList());
    return fields;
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
        const auto text = readText(path);
        LABGATE_TRY(text);
        Diagnostics problems;
        const YamlNode own = readRecord(parseYaml(*text, problems), profileFields(), UnknownKeys::Refuse, {}, problems);
        if (problems.hasErrors())
            return Error{problems.format(path), ErrorKind::Invalid};
        if (!own["extends"].exists())
            return own;
        auto values = readValues(own["extends"].text().toLower(), below + QStringList{path});
        if (!values)
            return values.error().withContext(path);
        for (const YamlEntry &entry : own.entries())
            *values = values->with(entry.key.text(), entry.value);
        return values;
    }
    return Error{Tr::tr("There is no platform profile '%1'. The profiles are %2; your own go in %3.")
                     .arg(name, profileNames().join(", "), userProfileFolder()),
                 ErrorKind::Invalid};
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
    names.removeDuplicates();
    return names;
}

Result<Profile> loadProfile(const QString &name)
{
    const auto read = readValues(name.toLower(), {});
    LABGATE_TRY(read);
    const YamlNode &values = *read;
    const YamlNode &configure = values["configure"];
    if (!values["prompt"].exists() && values["programs"].items().empty())
        return Error{Tr::tr("The profile %1 needs 'prompt' or 'programs'.").arg(name), ErrorKind::Invalid};
    Profile profile{.name = name.toLower(),
                    .programs = values["programs"].texts(),
                    .enable = values["enable"].text(),
                    .setUp = values["set_up"].texts(),
                    .enterConfig = configure["enter"].texts(),
                    .commitConfig = configure["commit"].texts(),
                    .leaveConfig = configure["leave"].texts(),
                    .abortConfig = configure[configure["abort"].exists() ? QString("abort") : QString("leave")].texts(),
                    .ping = values["ping"]};
    for (const PatternKey &key : patternKeys()) {
        const QStringList choices = values[key.key].texts();
        QRegularExpression &pattern = profile.*key.member;
        pattern.setPattern(choices.isEmpty() ? QString("\\A(?!)") : key.frame.arg("(?:" + choices.join(")|(?:") + ')'));
        // An invalid pattern would match nothing, and so let through what it is there to stop.
        if (!pattern.isValid())
            return Error{Tr::tr("The profile %1: %2: %3").arg(name, key.key, pattern.errorString()),
                         ErrorKind::Invalid};
    }
    return profile;
}

} // namespace labgate
