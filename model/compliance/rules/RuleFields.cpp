#include "Rules.h"
#include "core/Tr.h"

namespace labgate::compliance {
namespace {

using enum FieldType;

Field nameField()
{
    return Field("name", Text, Tr::tr("Name")).required();
}

Field descriptionField()
{
    return {"description", LongText, Tr::tr("Description")};
}

Field fileField(const QString &help)
{
    return Field("file", Text, Tr::tr("File"), help).alias({"data_file"}).advanced();
}

Field names(const QString &key, const QString &label, const QString &help = {})
{
    return Field(key, Text, label, help).oneOrList();
}

Field statusField(const QString &key)
{
    return Field(key, Choice, Tr::tr("Status"))
        .among({"active", "offline", "planned", "staged", "failed", "inventory", "decommissioning"});
}

/// Which devices a serializer or a command is for.
std::vector<Field> bindingFields()
{
    return {names("platforms", Tr::tr("For platforms")), names("devices", Tr::tr("For devices")).advanced(),
            names("device_types", Tr::tr("For device types")).advanced(),
            names("manufacturers", Tr::tr("For manufacturers")).advanced()};
}

std::vector<Field> testFields()
{
    return {
        nameField(),
        descriptionField().required(),
        Field("severity", Choice, Tr::tr("Severity")).among({"LOW", "MIDDLE", "HIGH"}).byDefault("MIDDLE"),
        names("selectors", Tr::tr("Selectors"), Tr::tr("The test runs on the devices of any of these.")).required(),
        Field("expression", LongText, Tr::tr("Expression"), Tr::tr("One Python expression.")),
        fileField(Tr::tr("A file that holds the expression, in place of writing it here.")),
        names("must_contain", Tr::tr("Must contain"), Tr::tr("Each of these lines must be there.")),
        names("must_not_contain", Tr::tr("Must not contain"), Tr::tr("None of these lines may be there.")),
        Field(
            "match", Choice, Tr::tr("Match"),
            Tr::tr("start: a line begins with these words. line: it is exactly these words. regex: it holds a match."))
            .among({"start", "line", "regex"})
            .byDefault("start"),
        Field("within", Text, Tr::tr("Within"), Tr::tr("Look in each block that begins with such a line.")),
        Field("if_present", Boolean, Tr::tr("Only if there is such a block"),
              Tr::tr("Otherwise a device without the block fails 'must contain'."))
            .advanced(),
        Field("output", Name, Tr::tr("In the output of"), Tr::tr("A command's label; the config if left out."))
            .advanced(),
        names("tags", Tr::tr("Tags"), Tr::tr("For narrowing a run with --tag.")).advanced(),
        Field("enabled", Boolean, Tr::tr("Enabled")).byDefault(true).advanced(),
    };
}

std::vector<Field> selectorFields()
{
    return {
        nameField(),
        Field("name_filter", Regex, Tr::tr("Device name"), Tr::tr("A regular expression, searched for in the name.")),
        names("platform_filter", Tr::tr("Platforms")),
        names("role_filter", Tr::tr("Roles")),
        names("site_filter", Tr::tr("Sites")),
        names("tag_filter", Tr::tr("Tags")),
        names("manufacturer_filter", Tr::tr("Manufacturers")).advanced(),
        names("type_filter", Tr::tr("Device types")).advanced(),
        names("location_filter", Tr::tr("Locations")).advanced(),
        names("tenant_filter", Tr::tr("Tenants")).advanced(),
        statusField("status_filter").advanced(),
        Field("filter_operation", Choice, Tr::tr("Join filters with")).among({"AND", "OR"}).byDefault("AND"),
        Field("dynamic_pairs", Choice, Tr::tr("Pairs"),
              Tr::tr("NAME: names that differ only in the filter's first group. TAG: devices that share a tag."))
            .among({"NO", "NAME", "TAG"})
            .byDefault("NO"),
        Field("dp_tag_prefix", Text, Tr::tr("Pair tag prefix")),
        descriptionField().advanced(),
    };
}

std::vector<Field> nameSetFields()
{
    return {
        nameField(),
        descriptionField().required(),
        Field("global", Boolean, Tr::tr("For every test")).byDefault(false),
        names("tests", Tr::tr("For tests")),
        Field("definitions", LongText, Tr::tr("Definitions"), Tr::tr("Python functions and classes, and __all__.")),
        fileField(Tr::tr("A Python file, in place of writing the definitions here.")),
    };
}

std::vector<Field> serializerFields()
{
    return std::vector{nameField(),
                       Field("extraction_method", Choice, Tr::tr("Method"))
                           .alias({"method"})
                           .among({"INDENTED", "JSON", "YAML", "XML", "TEXTFSM", "TTP", "ROUTEROS", "TEXT"})
                           .required(),
                       Field("template", LongText, Tr::tr("Template"), Tr::tr("For TEXTFSM and TTP.")),
                       fileField(Tr::tr("A file that holds the template, in place of writing it here.")),
                       Field("parameters", Record, Tr::tr("Afterwards"))
                           .of({Field("jq_expression", LongText, Tr::tr("jq program"),
                                      Tr::tr("Its first output replaces the parsed data.")),
                                Field("drop_attributes", Boolean, Tr::tr("Drop XML attributes"))})} +
           bindingFields() + std::vector{descriptionField().advanced()};
}

std::vector<Field> commandFields()
{
    return std::vector{
               nameField(),
               Field("label", Name, Tr::tr("Label"), Tr::tr("Tests read the output as device.state.LABEL.")).required(),
               Field("type", Choice, Tr::tr("Type")).among({"CLI", "json_api"}).byDefault("CLI").advanced(),
               Field("parameters", Record, Tr::tr("What to send"))
                   .required()
                   .of({Field("cli_command", Text, Tr::tr("Command"), Tr::tr("It may only read.")),
                        Field("url_path", Text, Tr::tr("URL path"), Tr::tr("For json_api.")).advanced(),
                        Field("method", Text).ignored(), Field("body", Any).ignored()}),
               Field("serializer", Text, Tr::tr("Serializer"),
                     Tr::tr("One of yours, or json, yaml, xml, indented, routeros or text.")),
               Field("retrieves_config", Boolean, Tr::tr("Its output is the config")).byDefault(false)} +
           bindingFields() + std::vector{descriptionField().advanced()};
}

std::vector<Field> dataSourceFields()
{
    return {
        nameField(),
        Field("type", Choice, Tr::tr("Type")).among({"folder", "local", "git"}).ignored(),
        Field("path", Text, Tr::tr("Folder"), Tr::tr("Relative to the project; with a URL, to the repository.")),
        Field("url", Text, Tr::tr("Git URL")).alias({"source_url"}),
        Field("branch", Text, Tr::tr("Branch or tag")),
        Field("default", Boolean, Tr::tr("Use by default")).byDefault(false),
        Field("device_config_path", Text, Tr::tr("Config path"), Tr::tr("Such as {{ device.name }}.conf.")),
        Field("device_command_path", Text, Tr::tr("Output path"),
              Tr::tr("Such as {{ device.name }}/{{ command.label }}.txt.")),
        Field("testbed", Text, Tr::tr("Devices from testbed"), Tr::tr("Otherwise the files tell which there are.")),
        Field("platform", Text, Tr::tr("Platform"), Tr::tr("Of the devices that have no other.")),
        names("tenants", Tr::tr("For tenants"), Tr::tr("Their devices are read from here, not from the default."))
            .advanced(),
        Field("web_url", Text).ignored(),
        descriptionField().advanced(),
    };
}

std::vector<Field> waiverFields()
{
    return {
        Field("test", Text, Tr::tr("Test")).required(),
        names("devices", Tr::tr("Devices")).alias({"device"}).required(),
        Field("reason", LongText, Tr::tr("Reason")).required(),
        Field("until", Text, Tr::tr("Last day"), Tr::tr("As 2030-12-31. After it the failure counts again."))
            .required(),
    };
}

std::vector<Field> deviceFields()
{
    return {
        nameField(),
        Field("platform", Text, Tr::tr("Platform")),
        Field("role", Text, Tr::tr("Role")),
        Field("site", Text, Tr::tr("Site")),
        names("tags", Tr::tr("Tags")),
        Field("location", Text, Tr::tr("Location")).advanced(),
        Field("tenant", Text, Tr::tr("Tenant")).advanced(),
        Field("manufacturer", Text, Tr::tr("Manufacturer")).advanced(),
        Field("device_type", Text, Tr::tr("Device type")).advanced(),
        statusField("status").advanced(),
        Field("serial", Text, Tr::tr("Serial number")).advanced(),
        Field("config_context", Any, Tr::tr("Config context"), Tr::tr("What get_config_context() gives.")).advanced(),
        Field("custom_field_data", Any, Tr::tr("Custom fields")).alias({"cf"}).advanced(),
    };
}

} // namespace

QString sectionKey(Section section)
{
    static const QStringList keys{"tests",    "selectors",    "name_sets", "serializers",
                                  "commands", "data_sources", "waivers",   "devices"};
    return keys[int(section)];
}

QString sectionTitle(Section section)
{
    return QStringList{Tr::tr("Tests"),    Tr::tr("Selectors"),    Tr::tr("Name sets"), Tr::tr("Serializers"),
                       Tr::tr("Commands"), Tr::tr("Data sources"), Tr::tr("Waivers"),   Tr::tr("Device facts")}
        .at(int(section));
}

const std::vector<Field> &sectionFields(Section section)
{
    // Their labels are in the language of the thread.
    thread_local const std::array fields{testFields(),    selectorFields(),   nameSetFields(), serializerFields(),
                                         commandFields(), dataSourceFields(), waiverFields(),  deviceFields()};
    return fields[size_t(section)];
}

std::vector<Field> fieldsOf(Section section, const YamlNode &written)
{
    std::vector<Field> fields = sectionFields(section);
    if (written.anyCase("match").text().trimmed().toLower() != u"regex")
        return fields;
    for (Field &field : fields) {
        if (field.key == u"must_contain" || field.key == u"must_not_contain" || field.key == u"within")
            field.type = Regex;
    }
    return fields;
}

QString textKey(Section section)
{
    return section == Section::Tests         ? QString("expression")
           : section == Section::NameSets    ? QString("definitions")
           : section == Section::Serializers ? QString("template")
                                             : QString();
}

const QStringList &builtInSerializers()
{
    static const QStringList names{"indented", "json", "yaml", "xml", "routeros", "text"};
    return names;
}

} // namespace labgate::compliance
