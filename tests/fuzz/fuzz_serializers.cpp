#include "Fuzz.h"
#include "evaluate/sandbox/Jq.h"
#include "evaluate/sandbox/Parsers.h"

using namespace labgate::sandbox;

void fuzz(const QByteArray &input)
{
    const std::string_view text(input.constData(), size_t(input.size()));
    const auto attempt = [](const auto &parse) {
        try {
            toJson(toJq(parse()));
        } catch (const Problem &problem) {
            REQUIRE(*problem.what() != '\0');
        }
    };
    attempt([&] { return parseIndentedConfig(text, {}); });
    attempt([&] { return parseRouterOsExport(text); });
}
