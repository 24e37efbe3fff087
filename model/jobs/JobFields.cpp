#include "DataJob.h"

#include "core/Tr.h"
#include "state/readers/Topics.h"

namespace labgate {
namespace {

using enum FieldType;

std::vector<Field> readingFields()
{
    return {
        Field("state", Choice, Tr::tr("State"), Tr::tr("A topic that every platform has, in place of a command."))
            .among(state::wholeTopicNames()),
        Field("vrf", Text, Tr::tr("VRF"), Tr::tr("For a topic. All VRFs, if left out.")).advanced(),
        Field("command", Text, Tr::tr("Command"), Tr::tr("It must only read.")),
        Field("parse", Choice, Tr::tr("Output"), Tr::tr("json, unless there is a template."))
            .among({"json", "text", "textfsm", "reader"}),
        Field("template", LongText, Tr::tr("TextFSM template")),
        Field("block", Name, Tr::tr("Block"),
              Tr::tr("A knob with config lines, to hold against the config that is read."))
            .advanced(),
        Field("via", Text, Tr::tr("Ask instead"), Tr::tr("A controller that answers for the target.")).advanced(),
    };
}

Field gatherField()
{
    const std::vector<Field> own{
        Field("objects", LongText, Tr::tr("Objects"), Tr::tr("A jq program that gives the collection.")).byDefault("."),
        Field("with", Table, Tr::tr("Further readings"), Tr::tr("Each is a jq variable."))
            .of({Field("name", Name, Tr::tr("Name")), Field("reading", Record).of(readingFields())})
            .advanced(),
    };
    return Field("gather", Record, Tr::tr("Gather")).of(readingFields() + own);
}

Field steps(const QString &key, const QString &label)
{
    return Field(key, Record, label)
        .of({
            Field("exec", LongText, Tr::tr("Command")),
            Field("answers", Record, Tr::tr("Answers"),
                  Tr::tr("For the questions that the command may ask, in their order."))
                .of({Field("question", Regex, Tr::tr("Question")).required(),
                     Field("answer", Scalar, Tr::tr("Answer"), Tr::tr("Enter if left out."))})
                .list()
                .advanced(),
            Field("config", LongText, Tr::tr("Config lines")),
            Field("http", LongText, Tr::tr("HTTP request"), Tr::tr("METHOD /path, then the body.")),
            Field("wait", Text, Tr::tr("Wait"), Tr::tr("Seconds, or a knob.")).advanced(),
            Field("via", Text, Tr::tr("Send to"), Tr::tr("A controller that acts for the target.")).advanced(),
            Field("when", LongText, Tr::tr("Only when"), Tr::tr("A jq condition.")).advanced(),
            Field("disconnects", Boolean, Tr::tr("May drop the connection")).advanced(),
        })
        .oneOrList();
}

std::vector<Field> changeFields()
{
    return {
        Field("eligible", LongText, Tr::tr("Eligible"), Tr::tr("A jq condition on an object's record.")).required(),
        Field("precondition", Text, Tr::tr("Precondition"), Tr::tr("The same in words, for the preview.")),
        Field("obstacle", LongText, Tr::tr("Obstacle"),
              Tr::tr("A jq program that says why an object is not eligible.")),
        steps("apply", Tr::tr("Apply")).required(),
        Field("confirm", LongText, Tr::tr("Confirm"), Tr::tr("A jq condition on .before, .after and .elapsed."))
            .required(),
        steps("undo", Tr::tr("Undo")),
        Field("restored", LongText, Tr::tr("Restored"), Tr::tr("A jq condition on .before and .after.")),
        Field("learn", Text, Tr::tr("Fields to learn"), Tr::tr("All of a record if left out.")).list().advanced(),
        Field("repeat", Text, Tr::tr("Repeat"), Tr::tr("A number, or a knob.")).byDefault("1").advanced(),
        Field("action", Name, Tr::tr("Action"), Tr::tr("Its name in messages.")).byDefault("change").advanced(),
        Field("all_or_nothing", Boolean, Tr::tr("All or nothing"), Tr::tr("Change every device, or none.")),
        Field("order", Text, Tr::tr("Order of devices"), Tr::tr("These are changed first, in this order."))
            .list()
            .advanced(),
    };
}

Field perPlatformField(Archetype archetype)
{
    std::vector<Field> fields{Field("platforms", Text, Tr::tr("Platforms")).oneOrList().required(), gatherField()};
    if (archetype == Archetype::Change) {
        fields = fields + std::vector{steps("apply", Tr::tr("Apply")), steps("undo", Tr::tr("Undo")),
                                      Field("confirm", LongText, Tr::tr("Confirm"))};
    }
    return Field("per_platform", Record, Tr::tr("Per platform"), Tr::tr("What differs on some platforms."))
        .of(fields)
        .list()
        .advanced();
}

std::vector<Field> ownFields(Archetype archetype)
{
    switch (archetype) {
    case Archetype::Change:
        return changeFields();
    case Archetype::Gate:
        return {Field("matches", LongText, Tr::tr("Matches"), Tr::tr("A jq condition on .expected and .current.")),
                Field("await", Choice, Tr::tr("Wait until")).among({"present", "absent"}).byDefault("present")};
    case Archetype::Volatile:
        return {
            Field("series", Name, Tr::tr("Series"), Tr::tr("Jobs with the same name share their readings.")).required(),
            Field("operator", Choice, Tr::tr("Operator")).among({"gte", "gt", "lt", "lte", "any"}).byDefault("gte")};
    default:
        return {};
    }
}

} // namespace

std::vector<Field> jobFields(Archetype archetype)
{
    const std::vector<Field> first{
        Field("version", Integer).within(1, 1).ignored(),
        Field("archetype", Choice, Tr::tr("Archetype")).among({"static", "volatile", "gate", "change"}).required(),
        Field("description", LongText, Tr::tr("Description")),
        Field("platforms", Text, Tr::tr("Platforms"), Tr::tr("Values of os; all if left out.")).oneOrList(),
        gatherField().required(),
        Field("collection", Text, Tr::tr("Collection"), Tr::tr("Its key in the parameter file.")).byDefault("values"),
    };
    const std::vector<Field> last{
        perPlatformField(archetype),
        Field("knobs", Table, Tr::tr("Knobs"), Tr::tr("Defaults that the parameter file may override."))
            .of({Field("name", Name, Tr::tr("Name")), Field("value", Scalar, Tr::tr("Default"))}),
        Field("noun", Name, Tr::tr("Noun"), Tr::tr("An object's name in messages.")).byDefault("object").advanced(),
        Field("setup", LongText, Tr::tr("Set-up")).advanced(),
        Field("procedure", LongText, Tr::tr("Procedure")).advanced(),
        Field("pass_criteria", LongText, Tr::tr("Pass criteria")).advanced(),
    };
    return first + ownFields(archetype) + last;
}

} // namespace labgate
