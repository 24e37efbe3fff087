#include "ClabCommands.h"

#include "ClabFile.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "topology/configs/NodeSetup.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

/// For the usual forms of `ifconfig` and `route`; empty for all else.
QString asIpCommand(const QStringList &words)
{
    static const QRegularExpression ifconfig(
        R"(\Aifconfig ([\w.-]+)(?::\w+)? (?:inet6? )?(?:add )?(\S+)(?: netmask (\S+))?(?: broadcast \S+)?(?: up)?\z)");
    static const QRegularExpression route(
        R"(\Aroute add (?:-net |-host )?(\S+)(?: netmask (\S+))? gw (\S+)((?: (?:dev|metric) \S+)*)\z)");
    const auto prefixIn = [](const QRegularExpressionMatch &match, int at) {
        const auto prefix = match.hasCaptured(at + 1) ? withNetmask(match.captured(at), match.captured(at + 1))
                                                      : IpPrefix::parse(match.captured(at));
        return prefix ? prefix->toString() : QString();
    };
    const QString line = words.join(' ');
    if (const auto match = ifconfig.match(line); match.hasMatch() && !prefixIn(match, 2).isEmpty()) {
        IpPrefix address = *IpPrefix::parse(prefixIn(match, 2));
        // Without a mask, ifconfig goes by the address's class.
        if (const auto first = uchar(address.address.bytes().front());
            !match.hasCaptured(3) && !line.contains('/') && !address.address.isIpv6())
            address.length = first < 128 ? 8 : first < 192 ? 16 : 24;
        return QString("ip address add %1 dev %2").arg(address.toString(), match.captured(1));
    }
    const auto match = route.match(line);
    const QString target = match.captured(1) == u"default" ? QString("default") : prefixIn(match, 1);
    return target.isEmpty() ? QString() : "ip route add " + target + " via " + match.captured(3) + match.captured(4);
}

/// Enough to tell the command by. Its other words may hold a secret, in a form that no rule could know.
QString headOf(const QString &command)
{
    static const QRegularExpression head(R"(\A(?:echo|printf|[^\s=]+(?: (?:[a-z]+|/[\w./-]*)(?= |\z)){0,2}))");
    const QString whole = command.simplified();
    const QString shown = head.match(whole).captured();
    return shown == whole ? whole : shown + " …";
}

const QRegularExpression &flowOfControl()
{
    static const QRegularExpression flow(
        R"((?:^|[;&\n])\s*(?:if|for|while|until|case|function|exit|\w+\s*\(\))(?:\s|\{|$)|<<)");
    return flow;
}

class StartupReader
{
public:
    StartupReader(const ClabNode &node, const ClabFile &file) : m_folder(file.folder)
    {
        for (const QString &bind : node.values["binds"].texts()) {
            if (bind.contains(':'))
                m_binds.insert(QDir::cleanPath(bind.section(':', 1, 1)), bind);
        }
        for (const YamlEntry &entry : node.values["sysctls"].entries())
            startup.sysctls.insert(entry.key.text(), entry.value.text());
        findFrrFiles();
        for (const QString &command : node.values["cmd"].texts() + node.values["exec"].texts())
            readCommand(command.trimmed(), 0);
        readOuterScripts(file.containerPrefix + node.name);
        carrySysctls();
        for (const QString &bind : node.values["binds"].texts()) {
            if (!m_used.contains(bind))
                startup.unusedBinds << bind;
        }
    }

    explicit StartupReader(const QString &script)
    {
        if (!readScript(script, 0))
            startup.unusedCommands << Tr::tr(
                "(all of them, since the script has a loop, a condition, a here-document or an exit)");
        carrySysctls();
    }

    ClabStartup startup;

private:
    /// The file on this machine that the container sees at this path; empty if there is none.
    QString bound(const QString &inside)
    {
        for (QString target = QDir::cleanPath('/' + inside); target.size() > 1; target = target.section('/', 0, -2)) {
            if (!m_binds.contains(target))
                continue;
            QString source = m_binds[target].section(':', 0, 0);
            if (source.startsWith("~/"))
                source.replace(0, 1, QDir::homePath());
            const QString path =
                QDir::cleanPath(m_folder.filePath(source) + QDir::cleanPath('/' + inside).mid(target.size()));
            if (!QFileInfo(path).isFile())
                return {};
            m_used << m_binds[target];
            return path;
        }
        return {};
    }

    /// People often finish a lab's set-up from outside. Other scripts beside it may stage a failure, so names decide.
    void readOuterScripts(const QString &container)
    {
        const QRegularExpression exec(R"((?m)^(?:sudo\s+)?docker\s+exec\s+(?:-[a-z]+\s+)*)" +
                                      QRegularExpression::escape(container) + R"( +(.+))");
        for (const QString &name :
             m_folder.entryList({"*setup*.sh", "*config*.sh", "*init*.sh", "*start*.sh", "run.sh"}, QDir::Files)) {
            const Result<QString> text = readText(m_folder.filePath(name));
            const QString script = text ? unixText(*text) : QString();
            if (!script.contains(exec) || script.contains(flowOfControl()))
                continue;
            startup.outerScripts << name;
            for (const QRegularExpressionMatch &match : exec.globalMatch(script))
                readCommand(match.captured(1).section(" #", 0, 0).trimmed(), 0);
        }
    }

    /// The lab sees to forwarding, reverse-path filters and MPLS by itself, and has no management port.
    void carrySysctls()
    {
        static const QRegularExpression labsOwn(R"(ip_forward|\.forwarding|rp_filter|\Anet\.mpls\.|\.eth0\.)");
        for (const QString &key : startup.sysctls.keys()) {
            const QString command = "sysctl -w " + key + '=' + startup.sysctls[key];
            if (!key.contains(labsOwn) && SetupCommand::parse(command)) {
                startup.setup << command;
                startup.sysctls.remove(key);
            }
        }
    }

    void findFrrFiles()
    {
        startup.daemonsFile = bound("/etc/frr/daemons");
        bound("/etc/frr/vtysh.conf");
        if (const QString whole = bound("/etc/frr/frr.conf"); !whole.isEmpty()) {
            startup.frrConfigs << whole;
            return;
        }
        for (const QString &daemon : frrDaemons())
            startup.frrConfigs << bound("/etc/frr/" + daemon + ".conf");
        startup.frrConfigs.removeAll({});
    }

    /// Follows a script only if it is a plain row of commands. With a loop or a condition, which run is not known.
    bool readScript(const QString &script, int depth)
    {
        static const QRegularExpression comment(R"((?:^|\s)#.*)", QRegularExpression::MultilineOption);
        static const QRegularExpression separator(R"(\n|;|&&)");
        const QString text = unixText(script).remove(comment).remove("\\\n");
        if (depth > 3 || text.contains(flowOfControl()))
            return false;
        for (const QString &command : text.split(separator, Qt::SkipEmptyParts)) {
            if (!command.trimmed().isEmpty())
                readCommand(command.trimmed(), depth + 1);
        }
        return true;
    }

    bool readScriptFile(const QString &inside, int depth)
    {
        const QString path = bound(inside);
        const auto text = path.isEmpty() ? Error{} : readText(path);
        return text && readScript(*text, depth);
    }

    void readCommand(const QString &command, int depth)
    {
        static const QRegularExpression inShell(R"re(\A(?:\S*/)?(?:ba|a|da)?sh\s+-\w*c\s+(["'])((?s:.*))\1\z)re");
        static const QRegularExpression lead(R"(\A(?:sudo\s+)?(?:/usr)?(?:/s?bin/)?)");
        static const QRegularExpression quieted(R"((?:\s+(?:\|\|\s*(?:true|:)|[12&]?>\s*/dev/null|2>&1))+\z)");
        if (const auto match = inShell.match(command); match.hasMatch()) {
            if (!readScript(match.captured(2), depth))
                startup.unusedCommands << headOf(command);
            return;
        }
        const auto words = splitCommand(QString(command).remove(lead).remove(quieted).simplified());
        if (!words || !follow(*words, depth))
            startup.unusedCommands << headOf(command);
    }

    bool follow(const QStringList &words, int depth)
    {
        const QString &program = words.front();
        if (program == u"ip" || program == u"bridge") {
            const bool isPlain = std::ranges::none_of(words, [](const QString &word) { return word.contains(' '); });
            const auto command = SetupCommand::parse(words.join(' '));
            if (isPlain && command)
                startup.setup << words.join(' ');
            return isPlain && command;
        }
        if (const QString command = asIpCommand(words); !command.isEmpty())
            return follow(command.split(' '), depth);
        if (program == u"sysctl") {
            for (const QString &setting : words.filter("="))
                startup.sysctls.insert(setting.section('=', 0, 0), setting.section('=', 1));
            return !words.filter("=").isEmpty();
        }
        if (words.size() == 3 && program == u"nft" && words[1] == u"-f" && startup.ruleset.isEmpty())
            return !(startup.ruleset = bound(words[2])).isEmpty();
        if (words.size() == 2 && QStringList{"sh", "bash", "ash", "dash", "source", "."}.contains(program))
            return readScriptFile(words[1], depth);
        // The lab loads the config by itself, and has no shell to set options of.
        static const QRegularExpression startsFrr(
            R"(\A(?:set [-+]\w+(?: pipefail)?|\S*frrinit.sh (?:re)?start|vtysh -b|systemctl (?:re)?start (?:frr|quagga)|(?:service |/etc/init.d/)(?:frr|quagga|zebra) (?:re)?start)\z)");
        return words.join(' ').contains(startsFrr) ||
               (words.size() == 1 && program.contains('/') && readScriptFile(program, depth));
    }

    QDir m_folder;
    QHash<QString, QString> m_binds;
    QSet<QString> m_used;
};

} // namespace

ClabStartup startupOf(const ClabNode &node, const ClabFile &file)
{
    return StartupReader(node, file).startup;
}

ClabStartup startupOfScript(const QString &script)
{
    return StartupReader(script).startup;
}

std::optional<IpPrefix> withNetmask(const QString &address, const QString &mask)
{
    constexpr int bits = 32;
    const IpAddress ones = *IpAddress::parse("255.255.255.255");
    for (int length = 0; length <= bits; ++length) {
        if (ones.masked(length).toString() == mask)
            return IpPrefix::parse(address + '/' + QString::number(length));
    }
    return IpPrefix::parse(address + '/' + mask);
}

} // namespace labgate
