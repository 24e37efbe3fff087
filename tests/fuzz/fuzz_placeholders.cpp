// The first line is a text with placeholders; the rest is the value of each.

#include "Fuzz.h"
#include "device/testbed/Testbed.h"
#include "jobs/Placeholders.h"

using namespace labgate;

void fuzz(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input).section('\n', 0, 0);
    const QString given = QString::fromUtf8(input).section('\n', 1);
    const Json values = JsonObject{{"id", json(given)}, {"saved", {{"to", json(given)}}}};
    const auto lookUp = [&](const QString &name) { return JsonView(values)[name]; };
    for (const Destination destination : {Destination::Command, Destination::Config, Destination::Http}) {
        if (!checkPlaceholders(text, destination, [&](const QString &name) { return lookUp(name).exists(); }))
            continue;
        const auto filled = fillPlaceholders(text, destination, lookUp);
        if (!filled || text.contains(u":lines"))
            continue;
        REQUIRE(!filled->contains('\n') && filled->count('\r') == text.count('\r'));
        REQUIRE(text.contains(u":text") || filled->count(' ') == text.count(' '));
    }
    QProcessEnvironment environment;
    environment.insert("A", given);
    if (const auto substituted = substituteVariables(text, environment); !text.contains(u"${"))
        REQUIRE(substituted && *substituted == text);
}
