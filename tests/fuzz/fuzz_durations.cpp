// `seconds` is written in jq, so coverage cannot guide this target. Its seeds do.

#include "Fuzz.h"
#include "core/system/Files.h"
#include "evaluate/sandbox/Jq.h"

using namespace labgate::sandbox;

void fuzz(const QByteArray &input)
{
    static const std::string program = labgate::readFile(LABGATE_HELPERS)->toStdString() + " seconds";
    const auto outputs = runJq(program, jqString(input.toStdString()), Outputs::All);
    REQUIRE(outputs.size() == 1);
    REQUIRE(outputs[0].kind() == JV_KIND_NULL || (outputs[0].kind() == JV_KIND_NUMBER && outputs[0].number() >= 0));
}
