#include "Plan.h"

#include "core/Tr.h"

namespace labgate {
namespace {

Field names(const QString &key, const QString &label, const QString &help)
{
    return Field(key, FieldType::Text, label, help).list();
}

Field description()
{
    return {"description", FieldType::LongText, Tr::tr("Description"), Tr::tr("Shown in the report.")};
}

std::vector<Field> naming()
{
    return {{"name", FieldType::Text, Tr::tr("Name"), Tr::tr("Shown in place of the ID.")}, description()};
}

Field tags()
{
    return names("tags", Tr::tr("Tags"), Tr::tr("Labels by which a run can be filtered."));
}

Field target()
{
    return Field("target", FieldType::Record, Tr::tr("Target"), Tr::tr("Narrows the devices. Without it, all."))
        .of({names("devices", Tr::tr("Devices"), Tr::tr("Only these. Cannot stand beside groups or os.")),
             names("groups", Tr::tr("Device groups"), Tr::tr("Only devices in any of these groups.")),
             names("os", Tr::tr("Operating systems"), Tr::tr("Only devices that run one of these.")),
             names("exclude_devices", Tr::tr("Except"), Tr::tr("Never these devices.")),
             {"optional", FieldType::Boolean, Tr::tr("Optional"),
              Tr::tr("These names may be missing from the network. A test that is left without a device is skipped.")}},
            UnknownKeys::Warn);
}

Field strategy(const QString &help)
{
    return Field("strategy", FieldType::OneOf, Tr::tr("Strategy"), help)
        .of({Field("serial", FieldType::Record, Tr::tr("One at a time")),
             Field("parallel", FieldType::Record, Tr::tr("At once"), Tr::tr("Changes too run side by side."))
                 .of({Field("maximum", FieldType::Integer, Tr::tr("At most"))
                          .within(1, std::numeric_limits<int>::max())})})
        .advanced();
}

} // namespace

const std::vector<Field> &planFields()
{
    static const std::vector<Field> fields =
        naming() + std::vector<Field>{Field("data_model", FieldType::Record, Tr::tr("Data model"))
                                          .of({Field("path", FieldType::Text, Tr::tr("Folder"),
                                                     Tr::tr("YAML files that jobs may read."))
                                                   .required()},
                                              UnknownKeys::Warn)
                                          .advanced(),
                                      {"test_cases", FieldType::Any},
                                      {"test_case_groups", FieldType::Any},
                                      {"scenarios", FieldType::Any}};
    return fields;
}

const std::vector<Field> &planTestFields()
{
    static const std::vector<Field> fields{
        Field("title", FieldType::Text, Tr::tr("Title")).required(),
        Field("job", FieldType::Text, Tr::tr("Job"), Tr::tr("A job file or an entry of the catalogue.")).required(),
        description(),
        tags(),
        target(),
        Field("priority", FieldType::Text, Tr::tr("Priority")).advanced(),
        Field("category", FieldType::Text, Tr::tr("Category")).advanced(),
        Field("is_automated", FieldType::Boolean).ignored(),
        Field("metadata", FieldType::Any).ignored()};
    return fields;
}

const std::vector<Field> &planGroupFields()
{
    static const std::vector<Field> fields =
        naming() +
        std::vector<Field>{
            names("tests", Tr::tr("Tests"), Tr::tr("The IDs of its own test cases.")),
            names("groups", Tr::tr("Nested groups"), Tr::tr("Groups whose tests it includes.")),
            names("exclude_tests", Tr::tr("Except"), Tr::tr("Tests of the nested groups to leave out.")),
            tags(),
            target(),
            strategy(Tr::tr("How its tests run. Without it, checks run at once and changes one at a time."))};
    return fields;
}

const std::vector<Field> &planScenarioFields()
{
    static const std::vector<Field> fields = naming() + std::vector<Field>{Field("phases", FieldType::Any).required()};
    return fields;
}

const std::vector<Field> &planPhaseFields()
{
    static const std::vector<Field> fields =
        naming() +
        std::vector<Field>{
            names("test_case_groups", Tr::tr("Groups"), Tr::tr("The groups of tests that it runs.")).required(),
            names("depends_on", Tr::tr("Depends on"), Tr::tr("Phases that must have ended well before it starts.")),
            target(),
            {"always", FieldType::Boolean, Tr::tr("Always run"), Tr::tr("Also after a failure or a cancel.")},
            {"if_failed", FieldType::Boolean, Tr::tr("Only after a failure"),
             Tr::tr("It runs only after a failure or a cancel.")},
            {"hold", FieldType::Scalar, Tr::tr("Hold"),
             Tr::tr("Wait for a person before it starts: true, or the message to show.")},
            Field("rollback_after", FieldType::Integer, Tr::tr("Roll back after"),
                  Tr::tr("Seconds until a device takes a change back by itself if Labgate cannot log in again; 0 for "
                         "never."))
                .within(0, 3600)
                .advanced(),
            strategy(Tr::tr("How its groups run. Without it, checks run at once and changes one at a time.")),
            Field("preserve_cache", FieldType::Boolean, Tr::tr("Keep earlier replies"),
                  Tr::tr("Reuse what devices answered in the phase before."))
                .advanced()};
    return fields;
}

} // namespace labgate
