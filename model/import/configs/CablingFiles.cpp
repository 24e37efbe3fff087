#include "SideFiles.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace labgate {

Result<std::vector<Cable>> cablesInDot(const QString &text)
{
    static const QString id = R"re(("[^"\n]*"|[\w.]+(?:-[\w.]+)*))re";
    static const QString end = id + R"((?:\s*:\s*)" + id + ")?";
    // Comments, attributes and other names are matched too, so that nothing inside them is taken for an edge.
    static const QRegularExpression token(R"(/\*(?s:.*?)\*/|//.*|#.*|\[(?:"[^"]*"|[^\]"])*+\]|)" + end +
                                          R"((?=\s*-[->]\s*)" + end + ")|" + id);
    std::vector<Cable> cables;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        if (!match.hasCaptured(1))
            continue;
        Cable cable;
        for (const int node : {1, 3}) {
            const QString port = match.hasCaptured(node + 1) ? ':' + match.captured(node + 1) : QString();
            cable << QString(match.captured(node) + port).remove('"');
        }
        if (cable.filter(":").size() < 2) {
            return badInput(
                Tr::tr("%1: This edge does not name both ports, as \"r1\":\"eth1\" -- \"r2\":\"eth1\" does.")
                    .arg(QStringView(text).left(match.capturedStart()).count('\n') + 1));
        }
        cables.push_back(cable);
    }
    return cables;
}

std::vector<Cable> cablesInKatharaLab(const QString &text)
{
    // A slash may add the port's MAC address.
    static const QRegularExpression port(R"re(^\s*([\w.-]+)\[(\d+)\]\s*=\s*["']?([^\s"'/]+))re",
                                         QRegularExpression::MultilineOption);
    QMap<QString, Cable> domains;
    for (const QRegularExpressionMatch &match : port.globalMatch(text))
        domains[match.captured(3)] << match.captured(1) + ":eth" + match.captured(2);
    return {domains.begin(), domains.end()};
}

} // namespace labgate
