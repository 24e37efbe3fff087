#include "ReadOnly.h"

#include "core/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace labgate {
namespace {

Result<> checkVtysh(const QStringList &words)
{
    const Error wrongForm = badInput(Tr::tr("Only 'vtysh' followed by -c \"show ...\" pairs is read-only."));
    if (words.size() < 3 || words.size() % 2 == 0)
        return wrongForm;
    for (qsizetype i = 1; i < words.size(); i += 2) {
        const QString line = words[i + 1].trimmed().toLower();
        if (words[i] != u"-c")
            return wrongForm;
        if (line != u"show" && !line.startsWith(u"show "))
            return badInput(Tr::tr("'%1' is not read-only: each -c must start with 'show'.").arg(words[i + 1]));
        if (line.endsWith('?'))
            return badInput(Tr::tr("A command that ends in '?' prints help instead of an answer."));
    }
    return {};
}

bool isOption(const QString &word)
{
    return word.startsWith('-');
}

/// The words after the program and those leading options that are allowed.
QStringList afterOptions(const QStringList &words, const QStringList &allowed)
{
    return {
        std::find_if_not(words.begin() + 1, words.end(), [&](const QString &word) { return allowed.contains(word); }),
        words.end()};
}

Result<> checkNft(const QStringList &words)
{
    const QStringList rest = afterOptions(
        words, {"-j", "--json", "-n", "--numeric", "-a", "--handle", "-s", "--stateless", "-t", "--terse"});
    if (rest.value(0) != u"list" || std::ranges::any_of(rest, isOption))
        return badInput(Tr::tr("Only 'nft list ...' is read-only, with -j, -n, -a, -s or -t before 'list'."));
    return {};
}

Result<> checkIp(const QStringList &words)
{
    static const QStringList objects{"a",    "addr",    "address", "l",        "link",     "r",
                                     "ro",   "route",   "n",       "neigh",    "neighbor", "neighbour",
                                     "rule", "nexthop", "maddr",   "maddress", "mroute",   "netconf"};
    // Verbs are not abbreviated: to ip, 'link s' is 'link set'.
    static const QStringList verbs{"show", "list", "get"};
    const QStringList rest = afterOptions(words, {"-4", "-6", "-M", "-j", "-json", "-p", "-pretty", "-br", "-brief",
                                                  "-d", "-details", "-s", "-stats", "-o", "-oneline"});
    if (!objects.contains(rest.value(0)) || (rest.size() > 1 && !verbs.contains(rest[1]))) {
        return badInput(Tr::tr("Only 'ip OBJECT show|list|get ...' is read-only, where OBJECT is address, link, route, "
                               "neigh, rule, nexthop, maddress, mroute or netconf."));
    }
    return {};
}

Result<> checkBridge(const QStringList &words)
{
    const QStringList rest =
        afterOptions(words, {"-j", "-json", "-p", "-pretty", "-d", "-details", "-s", "-compressvlans"});
    if (!QStringList{"link", "fdb", "vlan", "mdb"}.contains(rest.value(0)) || rest.value(1, "show") != u"show")
        return badInput(Tr::tr("Only 'bridge link|fdb|vlan|mdb show ...' is read-only."));
    return {};
}

/// Other options flood the network. A ping without an end gets five packets, as on a router.
Result<> limitProbe(QStringList &words)
{
    static const QRegularExpression harmless(
        R"(\A\S+( -[46nqD]+| -[cwWtsmQqp] ?\d+| -i ?(0?\.[2-9]|[1-9])\d*| -M ?(do|dont|want)| -I( ?[\w.:-]+)?| -[is] ?[a-z][\w.-]*| -s ?[\da-f.:]+| \w[\w.:%-]*)+\z)");
    static const QRegularExpression ending(R"( -[cw] ?\d)");
    const QString line = words.join(' ');
    if (!line.contains(harmless))
        return badInput(Tr::tr("'%1' is read-only only with options for its count, size, source and time limits.")
                            .arg(words.front()));
    if (words.front().startsWith(u"ping") && !line.contains(ending))
        words.insert(1, "-c5");
    return {};
}

} // namespace

bool isProbe(const QString &command)
{
    static const QRegularExpression verb(R"((?i)\A\s*(ping6?|traceroute6?|tracepath) )");
    return command.contains(verb);
}

Result<QStringList> splitCommand(const QString &command)
{
    QStringList words;
    std::optional<QString> word;
    QChar quote;
    for (const QChar character : command.trimmed() + ' ') {
        if (character.category() == QChar::Other_Control || character.category() == QChar::Separator_Line ||
            character.category() == QChar::Separator_Paragraph)
            return badInput(Tr::tr("A command must not hold a line break or another control character."));
        if (QStringView(u";|&$`<>(){}\\").contains(character))
            return badInput(Tr::tr("A command must not hold '%1': it runs without a shell.").arg(character));
        if (quote.isNull() && character == ' ') {
            if (word)
                words << *std::exchange(word, std::nullopt);
            continue;
        }
        if (!word)
            word.emplace();
        if (character == quote)
            quote = QChar();
        else if (quote.isNull() && (character == '"' || character == '\''))
            quote = character;
        else
            *word += character;
    }
    if (!quote.isNull())
        return badInput(Tr::tr("The quote %1 is never closed.").arg(quote));
    if (words.isEmpty())
        return badInput(Tr::tr("The command is empty."));
    return words;
}

Result<QStringList> readOnlyWords(const QString &command, ReadTools tools)
{
    auto words = LABGATE_GET(splitCommand(command));
    const QString &program = words.front();
    if (program == u"vtysh" && tools.vtysh) {
        LABGATE_TRY(checkVtysh(words));
    } else if (program == u"nft" && tools.nft) {
        LABGATE_TRY(checkNft(words));
    } else if (program == u"ip") {
        LABGATE_TRY(checkIp(words));
    } else if (program == u"bridge") {
        LABGATE_TRY(checkBridge(words));
    } else if (words == QStringList{"lldpctl"} || words == QStringList{"lldpctl", "-f", "keyvalue"}) {
        return words;
    } else if (tools.probes && isProbe(command)) {
        LABGATE_TRY(limitProbe(words));
    } else if (program == u"ss") {
        // Other options can close sockets or write files.
        static const QRegularExpression listing(R"(\Ass( -[Hlntua46]+)*\z)");
        if (!listing.match(words.join(' ')).hasMatch())
            return badInput(Tr::tr("'ss' is read-only with the options -l, -a, -t, -u, -n, -H, -4 and -6."));
    } else if (program == u"show" && tools.vtysh) {
        return badInput(Tr::tr("FRR's commands go through vtysh. Write: vtysh -c \"%1\"").arg(words.join(' ')));
    } else {
        QStringList allowed;
        if (tools.vtysh)
            allowed << "vtysh -c \"show ...\"";
        if (tools.nft)
            allowed << "nft list ...";
        allowed << "ip ... show";
        return badInput(Tr::tr("'%1' is not a read-only command for this node. Use %2.")
                            .arg(program, allowed.join(Tr::tr(" or "))));
    }
    return words;
}

QString vtyshCommand(const QString &line)
{
    // A quote in the line must not end it, and start another option.
    return "vtysh -c \"" + QString(line).replace('"', "\"'\"'\"") + '"';
}

QString frrComplaint(const QByteArray &output, bool wasWarning)
{
    // These say that nothing is there, which is an answer.
    static const QRegularExpression nothingThere("Network not in table|No BGP neighbors found");
    static const QRegularExpression complaint(
        R"re(\A\s*(?|(%.*)|(\w+ is not running)|(No BGP process is configured)|((?:Can't find|No such) .*))re"
        // FRR 10 lists each daemon without a value if none has the list that was asked for.
        R"re(|(\{(?:"\w+":,?)+\}))re"
        R"re(|\{\s*"(?:warning|error)"\s*:\s*"(.*?)"|\{\s*"(bgpNoSuchNeighbor)"|\w+:\s+\w+: ('route-map \S+' not found)))re");
    const QString head = QString::fromUtf8(output.left(1024)).trimmed();
    QString line = complaint.match(head).captured(1).trimmed();
    if (line.isEmpty() && wasWarning && !head.startsWith('{'))
        line = head.section('\n', 0, 0);
    return line.contains(nothingThere) ? QString() : line;
}

} // namespace labgate
