#include "ConfigFolder.h"

#include "config/reading/SavedConfig.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

namespace labgate::compliance {
namespace {

const QString everyDevice = "*";

std::optional<PathTemplate> templateAt(const YamlNode &written)
{
    const auto parsed = PathTemplate::parse(written.text());
    return written.exists() && parsed ? std::optional(*parsed) : std::nullopt;
}

/// A host name may hold dots, so only a known suffix is taken off.
QString stemOf(const QString &path)
{
    static const QRegularExpression suffix(R"((?i)\.(conf|cfg|config|txt|rsc|json|ya?ml|xml|ios|eos|frr)\z)");
    return path.section('/', -1).remove(suffix);
}

/// The platform that a config's file name, its start or its end tells of.
QString platformIn(const Output &config)
{
    if (config.origin.endsWith(u"frr.conf") || config.origin.endsWith(u".frr"))
        return "frr";
    // OpenBSD's daemons have files of the same names, which are written with braces or begin with `AS`.
    static const QRegularExpression daemon(
        R"((?:\b|_)(?:zebra|(?:bgp|ospf6?|isis|rip|ripng|static|bfd|ldp|pim6?|eigrp|babel|fabric|nhrp|pbr|path|vrrp)d)\.conf\z)");
    static const QRegularExpression openBsd(R"((?m)\{\s*$|^AS \S)");
    if (config.origin.contains(daemon) && !QString::fromUtf8(*config.text).contains(openBsd))
        return "frr";
    static const std::vector<std::pair<QString, QRegularExpression>> signs{
        {"frr", QRegularExpression(R"((?m)^frr (version|defaults) )")},
        {"eos", QRegularExpression(R"((?m)^! ?(device: .*EOS|RANCID-CONTENT-TYPE: arista)|^transceiver qsfp default)")},
        {"routeros", QRegularExpression(R"((?m)^# .* by RouterOS )")},
        {"iosxr", QRegularExpression(R"((?m)^!! IOS XR)")},
        {"nxos", QRegularExpression(R"((?m)^version \d+\.\d+\(\d)")},
        {"ios", QRegularExpression(R"((?m)^version 1\d\.\d+\s*$)")},
        // Backup tools often drop the heading.
        {"frr", QRegularExpression(R"((?m)^(no )?service integrated-vtysh-config)")},
        {"frr", QRegularExpression(R"((?m)^\s*no bgp ebgp-requires-policy\s*$)")},
        {"eos", QRegularExpression(R"((?m)^(no aaa root|service routing protocols model ))")},
        {"ios", QRegularExpression(R"((?m)^(boot-start-marker|line con 0|Current configuration : \d+ bytes)\s*$)")},
        {"junos", QRegularExpression(R"((?m)^(## Last (commit|changed): |set version \d|version \d\S+;))")}};
    constexpr qsizetype searched = 16'384;
    const QString ends =
        plainText(QString::fromUtf8(config.text->left(searched) + '\n' + config.text->right(searched)));
    for (const auto &[platform, sign] : signs) {
        if (ends.contains(sign))
            return platform;
    }
    return {};
}

} // namespace

ConfigFolder::ConfigFolder(const Rules &rules, const YamlNode &source, const QString &root, QDateTime savedAt)
    : m_rules(rules), m_root(QDir(root).absolutePath()), m_platform(source["platform"].text()),
      m_savedAt(std::move(savedAt)), m_configPath(templateAt(source["device_config_path"])),
      m_commandPath(templateAt(source["device_command_path"]))
{
    static const QRegularExpression other(
        R"((?i)(\A|/)(readme|licen[cs]e)(\.\w+)?\z|(\A|/)router\.db\z|\.md\z|~\z|\Apolling_info\.yaml\z)");
    QStringList paths;
    for (QDirIterator files(m_root, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString path = QDir(m_root).relativeFilePath(files.next()); !path.contains(other))
            paths << path;
    }
    paths.sort();
    indexByConvention(paths);
    if (m_configPath || m_commandPath)
        indexByTemplate(paths);

    // If the list of failed polls cannot be read, any device's files may be left over from an earlier one.
    const auto read = readPollingInfo(m_root);
    if (!read)
        m_unreachable[everyDevice] = read.error().message;
    const YamlNode info = read ? *read : YamlNode();
    if (const auto polled = QDateTime::fromString(info["polled_at"].text(), Qt::ISODate); polled.isValid())
        m_savedAt = polled.toUTC();
    for (const YamlNode &error : info["errors"].items()) {
        if (error["command"].isNull() || error["command"].text().isEmpty())
            m_unreachable[slugify(error["device"].text())] = maskSecrets(error["error"].text());
    }
}

void ConfigFolder::indexByConvention(const QStringList &paths)
{
    QHash<QString, QString> labels{{"config", "config"}, {"running-config", "config"}, {"frr", "config"}};
    for (const Rule &command : m_rules[Section::Commands])
        labels[command.values["label"].text()] = command.values["label"].text();
    const auto labelOf = [&](const QString &path) {
        return path.contains('/') ? labels.value(stemOf(path).toLower()) : QString();
    };
    QSet<QString> deviceFolders;
    for (const QString &path : paths) {
        if (!labelOf(path).isEmpty())
            deviceFolders << path.section('/', 0, -2);
    }
    for (const QString &path : paths) {
        const bool isInFolder = path.contains('/') && deviceFolders.contains(path.section('/', 0, -2));
        const QString label = isInFolder ? labelOf(path) : QString("config");
        if (label.isEmpty())
            continue;
        const QString name = isInFolder ? path.section('/', -2, -2) : stemOf(path);
        if (!m_paths.contains(name.toLower()))
            m_found[name] = {};
        m_paths[name.toLower()][label] << path;
    }
}

void ConfigFolder::indexByTemplate(const QStringList &paths)
{
    m_found.clear();
    for (const QString &path : paths) {
        const auto values = (m_configPath ? m_configPath : m_commandPath)->match(path);
        if (!values && m_configPath && !(m_commandPath && m_commandPath->match(path)))
            m_strays << path;
        if (!values || !values->contains("device.name"))
            continue;
        JsonObject &facts = m_found[values->value("device.name")];
        for (const auto &[variable, value] : values->asKeyValueRange()) {
            const QStringList keys = variable.split('.');
            if (keys.front() == u"device")
                facts[(keys.contains("manufacturer") ? QString("manufacturer") : keys[1]).toStdString()] = json(value);
        }
    }
}

std::vector<Member> ConfigFolder::devices() const
{
    std::vector<Member> all;
    for (const auto &[name, facts] : m_found.asKeyValueRange())
        all.emplace_back(Member{name}).describe(facts);
    return all;
}

QStringList ConfigFolder::notes() const
{
    constexpr qsizetype shown = 10;
    if (m_strays.isEmpty())
        return {};
    return {Tr::tr("Files that do not fit 'device_config_path', and were not read (%1): %2.")
                .arg(m_strays.size())
                .arg(m_strays.mid(0, shown).join(", ") + (m_strays.size() > shown ? QString(", ...") : QString()))};
}

QStringList ConfigFolder::pathsOf(const Member &device, const QString &label, const Json &command) const
{
    if (const auto &path = label == u"config" ? m_configPath : m_commandPath)
        return {path->render(templateValues(device.name, device.facts, command))};
    const QString key = m_paths.contains(device.name.toLower()) ? device.name.toLower() : slugify(device.name);
    return m_paths.value(key).value(label);
}

Output ConfigFolder::readOutput(Member &device, const QString &label, const Json &command) const
{
    const QStringList paths = pathsOf(device, label, command);
    if (paths.isEmpty())
        return {Error{Tr::tr("The data source has no file for '%1' of %2.").arg(label, device.name)}};
    if (paths.size() > 1)
        return {Error{Tr::tr("Several files could be '%1' of %2: %3.").arg(label, device.name, paths.join(", "))}};
    const QString path = m_root + '/' + paths.front();
    Output output{readWithin(path, m_root), paths.front()};
    if (!output.text)
        return output;
    const QDateTime saved = m_savedAt.isValid() ? m_savedAt : QFileInfo(path).lastModified().toUTC();
    device.collected = device.collected.isValid() ? std::min(device.collected, saved) : saved;
    // Validity saves a failed poll in the place of its output, where a parser would take it for empty data.
    if (output.text->startsWith("POLLING ERROR"))
        output.text = Error{paths.front() + ": " + maskSecrets(QString::fromUtf8(output.text->left(500)).simplified())};
    else if (output.text->contains('\0'))
        output.text = Error{Tr::tr("%1 is not UTF-8 text. Save the file as UTF-8.").arg(paths.front())};
    return output;
}

void ConfigFolder::read(Member &device) const
{
    device.unreachable = m_unreachable.value(slugify(device.name), m_unreachable.value(everyDevice));
    const Output config = readOutput(device, "config", {});
    device.outputs = {{"config", config}};
    const auto setPlatform = [&](const Output &output) {
        const QString platform = !m_platform.isEmpty() ? m_platform : output.text ? platformIn(output) : QString();
        if (device.aspect("platform").isEmpty() && !platform.isEmpty())
            device.describe(JsonObject{{"platform", json(platform)}});
    };
    setPlatform(config);
    for (const auto &[label, command] : commandsFor(m_rules, device).asKeyValueRange())
        device.outputs[label] = readOutput(device, label, command->values.toJson());
    setPlatform(outputOf(m_rules, device, "config"));
}

} // namespace labgate::compliance
