#include "Rules.h"

#include "LinePattern.h"
#include "compliance/inventory/PathTemplate.h"
#include "core/Tr.h"

#include <QDate>
#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace labgate::compliance {
namespace {

constexpr qsizetype longestName = 255;

QString refusalOf(const QString &word)
{
    const QString name = word.trimmed().toLower();
    if (name == u"s3" || name == u"amazon-s3" || name.startsWith(u"s3:") || name.startsWith(u"aws_"))
        return Tr::tr("S3 is not supported. A data source is a folder or a Git URL.");
    if (name.startsWith(u"backup"))
        return Tr::tr("Backups are not supported. Copy the folder that 'labgate compliance poll --out' writes.");
    if (name.startsWith(u"schedule"))
        return Tr::tr("Schedules are not supported. Start 'labgate compliance run' from cron or CI.");
    if (name.startsWith(u"webhook"))
        return Tr::tr("Webhooks are not supported. Use the exit code and the JSON report.");
    if (name.contains("telnet"))
        return Tr::tr("Telnet is not supported. Use SSH.");
    if (name.contains("netconf"))
        return Tr::tr("NETCONF is not supported. Use a CLI or json_api command.");
    if (name == u"device_polling" || name.startsWith(u"poller"))
        return Tr::tr("A testbed takes the place of pollers: 'labgate compliance poll --testbed FILE'.");
    if (name == u"data_source")
        return Tr::tr("Rules are not read from a data source. Give 'file', relative to this file.");
    return {};
}

/// A poller is refused anyway, but one that uses Telnet or NETCONF would not work as a testbed either.
void refuseTransports(const YamlNode &written, Diagnostics &problems)
{
    for (const YamlNode &poller : written.items()) {
        for (const YamlNode &word : {poller["connection_type"], poller["public_credentials"]["device_type"]}) {
            if (const QString refusal = refusalOf(word.text()); !refusal.isEmpty())
                problems.error(word.span(), refusal);
        }
    }
}

/// Checks of one entry. A key that was written wrongly has been reported, and is absent here.
class Checker
{
public:
    Checker(const Rule &rule, Diagnostics &problems) : m_values(rule.values), m_problems(problems) {}

    void test() const
    {
        const bool isLineTest = has("must_contain") || has("must_not_contain");
        demand(int(has("expression")) + int(has("file")) + int(isLineTest) == 1, "name",
               Tr::tr("A test needs exactly one of: 'expression', 'file', or lines under 'must_contain' and "
                      "'must_not_contain'."));
        const QStringList lines = m_values["must_contain"].texts() + m_values["must_not_contain"].texts();
        demand(!isLineTest || !lines.isEmpty(), "name", Tr::tr("The test names no line, so it would check nothing."));
        for (const QString &key : QStringList{"within", "if_present", "output"})
            demand(isLineTest || !has(key), key,
                   Tr::tr("'%1' goes with 'must_contain' or 'must_not_contain'.").arg(key));
        for (const QString &key : QStringList{"must_contain", "must_not_contain", "within"}) {
            const YamlNode &written = m_values[key];
            for (const YamlNode &line : written.isScalar() ? std::span(&written, 1) : written.items()) {
                const QString problem =
                    LinePattern::problemOf(line.text(), LinePattern::modeOf(m_values["match"].text()));
                if (!problem.isEmpty())
                    m_problems.error(line.span(), problem);
            }
        }
    }

    void selector() const
    {
        const QString pairing = m_values["dynamic_pairs"].text();
        demand(pairing != u"NAME" || QRegularExpression(m_values["name_filter"].text()).captureCount() > 0,
               "dynamic_pairs", Tr::tr("Pairs by NAME need a 'name_filter' with a group, such as core\\d+-([ab])."));
        demand(pairing != u"TAG" || has("dp_tag_prefix"), "dynamic_pairs",
               Tr::tr("Pairs by TAG need 'dp_tag_prefix'."));
        demand(pairing == u"TAG" || !has("dp_tag_prefix"), "dp_tag_prefix",
               Tr::tr("'dp_tag_prefix' goes with 'dynamic_pairs: TAG'."));
    }

    void nameSet() const
    {
        demand(has("definitions") != has("file"), "name",
               Tr::tr("A name set needs exactly one of 'definitions' and 'file'."));
    }

    void serializer() const
    {
        const QString method = m_values["extraction_method"].text();
        const int templates = int(has("template")) + int(has("file"));
        if (method == u"TTP" || method == u"TEXTFSM")
            demand(templates == 1, "extraction_method",
                   Tr::tr("%1 needs exactly one of 'template' and 'file'.").arg(method));
        else
            demand(templates == 0, "extraction_method", Tr::tr("%1 takes no template.").arg(method));
        demand(method == u"XML" || !m_values["parameters"]["drop_attributes"].boolean(), "parameters",
               Tr::tr("'drop_attributes' is for XML."));
    }

    void command() const
    {
        static const QRegularExpression label(R"(\A(?!config\z)[a-z][a-z0-9_]*\z)");
        demand(m_values["label"].text().contains(label), "label",
               Tr::tr("A label is made of a-z, 0-9 and '_', starts with a letter, and is not 'config'."));
        const YamlNode &parameters = m_values["parameters"];
        const bool isHttp = m_values["type"].text() == u"json_api";
        demand(parameters["url_path"].exists() == isHttp && parameters["cli_command"].exists() != isHttp, "parameters",
               Tr::tr("A CLI command has 'cli_command', and one of 'type: json_api' has 'url_path'."));
        demand(!parameters["body"].exists() &&
                   (!parameters["method"].exists() || parameters["method"].text().toUpper() == u"GET"),
               "parameters", Tr::tr("Polling only reads, so it sends GET without a body."));
        report(PathTemplate::parse(parameters["url_path"].text()), "parameters");
        demand(has("serializer") || m_values["retrieves_config"].boolean(), "name",
               Tr::tr("The command needs a 'serializer': one of yours, or %1.").arg(builtInSerializers().join(", ")));
    }

    void dataSource() const
    {
        demand(has("path") || has("url"), "name", Tr::tr("A data source needs a 'path' or a Git 'url'."));
        demand(has("url") || !has("branch"), "branch", Tr::tr("'branch' goes with a Git 'url'."));
        demand(QUrl(m_values["url"].text()).password().isEmpty(), "url",
               Tr::tr("Leave the password out of the URL; Git asks its credential helper."));
        for (const QString &key : QStringList{"device_config_path", "device_command_path"})
            report(PathTemplate::parse(m_values[key].text()), key);
    }

    void waiver() const
    {
        const QString until = m_values["until"].text();
        demand(until.size() == 10 && QDate::fromString(until, Qt::ISODate).isValid(), "until",
               Tr::tr("'%1' is not a date such as 2030-12-31.").arg(until));
    }

    void device() const
    {
        for (const QString &key : QStringList{"config_context", "custom_field_data"})
            demand(!has(key) || m_values[key].isMap(), key, Tr::tr("'%1' must be a mapping.").arg(key));
    }

private:
    bool has(const QString &key) const { return m_values[key].exists(); }

    void demand(bool holds, const QString &key, const QString &message) const
    {
        if (!holds)
            m_problems.error((has(key) ? m_values[key] : m_values).span(), message);
    }

    void report(const auto &result, const QString &key) const
    {
        if (!result)
            demand(false, key, result.error().message);
    }

    const YamlNode &m_values;
    Diagnostics &m_problems;
};

void checkRefers(Rules &rules, Section from, const QString &key, const QStringList &known, const QString &message)
{
    const QSet<QString> names = setOf(known);
    for (const Rule &rule : rules[from]) {
        const YamlNode &written = rule.values[key];
        for (const YamlNode &name : written.isScalar() ? std::span(&written, 1) : written.items()) {
            if (!names.contains(name.text()))
                rules.problemsOf(rule).error(name.span(), message.arg(name.text()) + didYouMean(name.text(), known));
        }
    }
}

/// Reports each rule that claims something which an earlier one of its section has claimed.
void checkUnique(Rules &rules, Section section, const std::function<QStringList(const Rule &)> &claimsOf)
{
    QHash<QString, const Rule *> claimed;
    for (const Rule &rule : rules[section]) {
        for (const QString &claim : claimsOf(rule)) {
            const Rule *&first = claimed[claim];
            if (first && first != &rule) {
                rules.problemsOf(rule).error(
                    rule.values.span(),
                    Tr::tr("%1 is already taken, at %2:%3.").arg(claim, first->file).arg(first->values.span().line));
            }
            first = first ? first : &rule;
        }
    }
}

QStringList bindingsOf(const Rule &rule, const QStringList &keys)
{
    QStringList bindings;
    for (const QString &key : keys) {
        for (const QString &name : rule.values[key].texts())
            bindings << QString("'%1: %2'").arg(key, name.toLower());
    }
    return bindings;
}

} // namespace

YamlNode withoutRefused(const YamlNode &written, Diagnostics &problems)
{
    if (!written.isMap())
        return written;
    std::vector<YamlEntry> kept;
    for (const YamlEntry &entry : written.entries()) {
        const QString key = entry.key.text().toLower();
        const bool isS3Url = key.endsWith(u"url") && entry.value.text().startsWith(u"s3:", Qt::CaseInsensitive);
        const YamlNode &word = key == u"type" || key == u"connection_type" || isS3Url ? entry.value : entry.key;
        const QString refusal = refusalOf(word.text());
        if (refusal.isEmpty()) {
            kept.push_back(entry);
            continue;
        }
        problems.error(word.span(), refusal);
        refuseTransports(entry.value, problems);
    }
    return YamlNode::map(std::move(kept), written.span());
}

void checkRule(const Rule &rule, Diagnostics &problems)
{
    static constexpr std::array checks{&Checker::test,    &Checker::selector,   &Checker::nameSet, &Checker::serializer,
                                       &Checker::command, &Checker::dataSource, &Checker::waiver,  &Checker::device};
    (Checker(rule, problems).*checks[size_t(rule.section)])();
    if (rule.values["name"].text().size() > longestName)
        problems.error(rule.values["name"].span(), Tr::tr("A name has at most %1 characters.").arg(longestName));
}

void checkReferences(Rules &rules)
{
    using enum Section;
    for (const Section section : allSections) {
        if (section != Waivers)
            checkUnique(rules, section,
                        [](const Rule &rule) { return QStringList{Tr::tr("The name '%1'").arg(rule.name)}; });
    }
    const QStringList bindingKeys{"devices", "device_types", "platforms", "manufacturers"};
    checkUnique(rules, Serializers, [&](const Rule &rule) { return bindingsOf(rule, bindingKeys); });
    checkUnique(rules, Commands, [&](const Rule &rule) {
        const QStringList bindings = bindingsOf(rule, bindingKeys);
        QStringList claims;
        for (const QString &binding : bindings.isEmpty() ? QStringList{Tr::tr("all devices")} : bindings) {
            claims << Tr::tr("The label '%1' for %2").arg(rule.values["label"].text(), binding);
            if (rule.values["retrieves_config"].boolean())
                claims << Tr::tr("'retrieves_config' for %1").arg(binding);
        }
        return claims;
    });
    checkUnique(rules, DataSources, [](const Rule &rule) {
        return bindingsOf(rule, {"tenants"}) +
               (rule.values["default"].boolean() ? QStringList{"'default: true'"} : QStringList());
    });

    QStringList labels{"config"};
    for (const Rule &command : rules[Commands])
        labels << command.values["label"].text();
    checkRefers(rules, Tests, "selectors", rules.names(Selectors), Tr::tr("There is no selector '%1'."));
    checkRefers(rules, Tests, "output", labels, Tr::tr("No command has the label '%1'."));
    checkRefers(rules, NameSets, "tests", rules.names(Tests), Tr::tr("There is no test '%1'."));
    checkRefers(rules, Waivers, "test", rules.names(Tests), Tr::tr("There is no test '%1'."));
    checkRefers(rules, Commands, "serializer", rules.names(Serializers) + builtInSerializers(),
                Tr::tr("There is no serializer '%1'."));
}

} // namespace labgate::compliance
