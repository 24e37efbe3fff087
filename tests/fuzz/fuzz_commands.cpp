#include "Fuzz.h"
#include "device/ReadOnly.h"

#include <QRegularExpression>

using namespace labgate;

void fuzz(const QByteArray &input)
{
    const QString command = QString::fromUtf8(input);
    frrComplaint(input);
    if (const auto wrapped = splitCommand(vtyshCommand(command)))
        REQUIRE(wrapped->size() == 3 && wrapped->back().trimmed() == command.trimmed());
    const auto words = readOnlyWords(command, {.vtysh = true, .nft = true});
    if (!words)
        return;
    static const QRegularExpression secondCommand("[;\n\r`]");
    REQUIRE(!words->join(' ').contains(secondCommand));
    REQUIRE(QStringList({"vtysh", "nft", "ip", "ss"}).contains(words->front()));
    for (qsizetype i = 2; words->front() == u"vtysh" && i < words->size(); i += 2)
        REQUIRE(words->at(i).trimmed().startsWith(u"show", Qt::CaseInsensitive));
}
