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

Result<std::vector<Cable>> cablesInList(const QString &text)
{
    static const QRegularExpression gap(R"(\s*(?:<?-+>|--|[,;|])\s*|\s+)");
    static const QRegularExpression endpoint(R"(\A[\w.-]+:[\w./-]+\z)");
    static const QRegularExpression digit(R"(\d)");
    std::vector<Cable> cables;
    int number = 0;

    for (const QString &line : text.split('\n')) {
        ++number;
        const QStringList words = line.section('#', 0, 0).remove('"').split(gap, Qt::SkipEmptyParts);
        // Further columns are remarks.
        const bool isInFour = words.size() >= 4 && !words[0].contains(':');
        const Cable cable = isInFour ? Cable{words[0] + ':' + words[1], words[2] + ':' + words[3]} : words.mid(0, 2);
        const bool isHeading = cables.empty() && !words.value(0).contains(endpoint) &&
                               !(isInFour && words[1].contains(digit) && words[3].contains(digit));
        if (words.isEmpty() || isHeading)
            continue;
        if (cable.size() != 2 || cable.filter(endpoint).size() != 2)
            return badInput(Tr::tr("%1: This line does not name two ports, as 'r1:eth1 r2:eth1' does.").arg(number));
        cables.push_back(cable);
    }
    return cables;
}

std::vector<Cable> cablesInLldp(const QString &node, const QString &text)
{
    std::vector<Cable> cables;
    // lldpd names a port by its MAC address unless it is told otherwise, and then describes it by its name.
    const auto add = [&](const QString &own, const QString &system, const QString &name, const QString &description) {
        const QString port = name.isEmpty() ? description : name;
        if (!own.isEmpty() && !system.isEmpty() && !port.isEmpty() && !port.contains(' '))
            cables.push_back({node + ':' + own, system + ':' + port});
    };
    const auto inLines = [&](const QString &block, const QString &pattern) {
        return QRegularExpression(pattern).match(block).captured(1);
    };
    if (const auto parsed = parseJson(text.toUtf8())) {
        const JsonView interfaces = JsonView(*parsed)["lldp"]["interface"];
        for (const JsonView some : interfaces.isArray() ? interfaces.items() : std::vector{interfaces}) {
            for (const auto &[own, neighbor] : some.members()) {
                const JsonView id = neighbor["port"]["id"];
                const auto chassis = neighbor["chassis"].members();
                add(own, chassis.size() == 1 ? chassis.front().first : QString(),
                    id["type"].text() == u"mac" ? QString() : id["value"].text(), neighbor["port"]["descr"].text());
            }
        }
        return cables;
    }
    static const QRegularExpression opening(R"(^(?=Interface:\s|lldp\.\S+\.via=))",
                                            QRegularExpression::MultilineOption);
    for (const QString &block : text.split(opening)) {
        add(inLines(block, R"(\A(?|Interface:\s+([^,\s]+)|lldp\.(\S+)\.via=))"),
            inLines(block, R"((?:SysName:\s+|\.chassis\.name=)(\S+))"),
            inLines(block, R"((?:PortID:\s+(?:ifname|local) |\.port\.(?:ifname|local)=)(\S+))"),
            inLines(block, R"((?:PortDescr:\s+|\.port\.descr=)(\S+) *(?:\n|\z))"));
    }
    return cables;
}

} // namespace labgate
