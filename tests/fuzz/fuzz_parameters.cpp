#include "Fuzz.h"
#include "jobs/parameters/Parameters.h"

using namespace labgate;

void fuzz(const QByteArray &input)
{
    const auto parameters = parseParameters(input);
    if (!parameters)
        return;
    const auto again = parseParameters(formatParameters(*parameters));
    REQUIRE(again);
    const auto keysOf = [](const Json &object) {
        std::vector<std::string> keys;
        for (const auto &member : object.get_object())
            keys.emplace_back(member.key());
        return keys;
    };
    REQUIRE(keysOf(*again) == keysOf(*parameters));
}
