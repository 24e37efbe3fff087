#include "SaveCheck.h"

#include "ConfigReading.h"
#include "core/Tr.h"
#include "device/ReadOnly.h"

#include <QRegularExpression>
#include <QSet>

namespace labgate {
namespace {

constexpr int firstVersionWithMgmtd = 9;

struct SavedFiles {
    /// FRR starts from frr.conf if there is one, and otherwise from a file for each daemon.
    bool isIntegrated = false;
    QString text;
};

Error unsaved(const QString &message, QStringList daemons)
{
    daemons.removeDuplicates();
    daemons.sort();
    return {message.arg(daemons.join(", "))};
}

class SaveCheck
{
public:
    SaveCheck(Device &device, FrrWrite write) : m_device(device), m_write(write) {}

    Result<> run(const JournalEntries &entries)
    {
        if (const Result<> read = readRouter(); !read)
            return read.error().withContext(Tr::tr("Nothing was saved, because FRR's daemons could not be checked"));
        if (writesIntegratedFile())
            LABGATE_TRY(m_saved ? checkAgainstFiles() : checkWithoutFiles(entries));
        return checkChanges(entries);
    }

private:
    Result<> readRouter()
    {
        // A vtysh that stays open notices a daemon's end only when it next asks that daemon, and then complains once.
        auto reading = readConfig(m_device, m_context);
        if (reading && reading->hasFailed)
            reading = readConfig(m_device, m_context);
        LABGATE_TRY(reading);
        if (!reading->tree)
            return Error{reading->text};
        for (const ConfigLine &line : configLines(reading->text)) {
            m_running << line.words.join(' ');
            if (line.words.mid(0, 2) == QStringList{"frr", "version"})
                m_version = line.words.value(2).section('.', 0, 0).toInt();
        }
        m_answering = runningDaemons(m_device, m_context);
        if (m_answering.isEmpty())
            return Error{Tr::tr("'show daemons' lists none.")};
        return readSavedFiles();
    }

    /// Nothing if the login may not run the command, as when its shell is vtysh.
    Result<std::optional<QString>> outputOf(const QString &command) const
    {
        const auto reply = m_device.read(command, m_context);
        if (!reply && reply.error().kind != ErrorKind::Invalid)
            return reply.error();
        return reply && reply->accepted() ? std::optional(QString::fromUtf8(reply->output)) : std::nullopt;
    }

    /// In vtysh, `show startup-config` prints nothing, so only a Unix shell can show what is saved.
    Result<> readSavedFiles()
    {
        static const QRegularExpression daemonFile(R"(\A(zebra|\w+d(-\d+)?)\.conf\z)");
        const auto listing = LABGATE_GET(outputOf("ls /etc/frr"));
        if (!listing)
            return {};
        const QStringList names = listing->split('\n');
        SavedFiles files{names.contains(u"frr.conf")};
        // A first frr.conf takes the place of the daemons' own files.
        const bool replacesOwnFiles = m_write == FrrWrite::Integrated || isSetTo("service integrated-vtysh-config");
        for (const QString &name : names) {
            if (files.isIntegrated ? name != u"frr.conf" : !replacesOwnFiles || !name.contains(daemonFile))
                continue;
            const auto text = LABGATE_GET(outputOf("cat /etc/frr/" + name));
            if (!text)
                return {};
            files.text += *text + '\n';
        }
        m_saved = files;
        return {};
    }

    bool isSetTo(const QString &line) const { return m_running.contains(line); }

    /// Otherwise each daemon that answers writes a file of its own, and the other files stay.
    bool writesIntegratedFile() const
    {
        if (m_write == FrrWrite::Integrated || isSetTo("service integrated-vtysh-config"))
            return true;
        return !isSetTo("no service integrated-vtysh-config") && (!m_saved || m_saved->isIntegrated);
    }

    bool answers(const QString &daemon) const
    {
        if (!daemon.startsWith(u"ospfd-"))
            return m_answering.contains(daemon);
        // `show daemons` does not tell OSPF's instances apart.
        const auto reply = m_device.read(vtyshCommand("show ip ospf " + daemon.section('-', 1)), m_context);
        return reply && reply->accepted();
    }

    /// The daemon for want of which FRR may leave the line out, or nothing.
    QString silentOwnerOf(const ConfigLine &line) const
    {
        const QStringList owners = frrOwnersOf(line);
        if (!owners.isEmpty() && std::ranges::none_of(owners, [this](const QString &owner) { return answers(owner); }))
            return owners.front();
        if (owners.isEmpty() && !answers("zebra"))
            return "zebra";
        // mgmtd prints the config of a set of daemons that grows with each version.
        return m_version >= firstVersionWithMgmtd && !answers("mgmtd") ? QString("mgmtd") : QString();
    }

    /// A line that the running config lacks although its daemon answers has been removed on purpose.
    QStringList daemonsHiding(const QString &config) const
    {
        static const QRegularExpression noSetting(R"(\A(end|exit\S*|frr version .*|line vty)\z)");
        QStringList down;
        const std::vector<ConfigLine> lines = configLines(config);
        for (size_t i = 0; i < lines.size();) {
            const QString text = lines[i].words.join(' ');
            const bool isMissing = !m_running.contains(text) && !text.contains(noSetting);
            if (const QString owner = isMissing ? silentOwnerOf(lines[i]) : QString(); !owner.isEmpty())
                down << owner;
            // All that stands under `router` is that daemon's, whatever it looks like.
            i = lines[i].words.front() == u"router" ? blockEnd(lines, i) : i + 1;
        }
        return down;
    }

    Result<> checkAgainstFiles() const
    {
        const QStringList down = daemonsHiding(m_saved->text);
        if (down.isEmpty())
            return {};
        return unsaved(Tr::tr("Nothing was saved, because that would erase the saved config of daemons that do not "
                              "answer: %1. Start them, or take their lines out of the files in /etc/frr."),
                       down);
    }

    /// Only watchfrr and the journal then tell which daemons are meant to run.
    Result<> checkWithoutFiles(const JournalEntries &entries) const
    {
        static const QRegularExpression state(R"((?m)^  ([\w-]+) +(\w+))");
        const auto report = LABGATE_GET(outputOf(vtyshCommand("show watchfrr")));
        const QString states = report.value_or(QString());
        if (!states.contains(state)) {
            return Error{Tr::tr("Nothing was saved, because Labgate cannot tell whether a daemon with a saved config "
                                "is down. Either watchfrr must run, or the login must be able to read the files in "
                                "/etc/frr.")};
        }
        QStringList down;
        for (const QRegularExpressionMatch &match : state.globalMatch(states)) {
            if (match.captured(2) != u"Up" || !answers(match.captured(1)))
                down << match.captured(1);
        }
        for (const JournalEntry *entry : entries)
            std::ranges::remove_copy_if(entry->daemons, std::back_inserter(down),
                                        [this](const QString &daemon) { return answers(daemon); });
        if (down.isEmpty())
            return {};
        return unsaved(
            Tr::tr("Nothing was saved, because that could erase the saved config of daemons that do not answer: %1."),
            down);
    }

    /// The journal would call a change saved that went down with its daemon and is in no file.
    Result<> checkChanges(const JournalEntries &entries) const
    {
        QStringList down;
        for (const JournalEntry *entry : entries) {
            const ConfigChange &change = entry->difference;
            down += daemonsHiding(ConfigTree{change.syntax, change.before + change.after}.text());
        }
        if (down.isEmpty())
            return {};
        return unsaved(Tr::tr("Nothing was saved, because the change is in daemons that do not answer: %1."), down);
    }

    Device &m_device;
    const FrrWrite m_write;
    /// It has no stop token, because a run that was cancelled still sends its undo.
    const RunContext m_context{};
    QSet<QString> m_running;
    int m_version = 0;
    QStringList m_answering;
    /// Nothing if the files cannot be read.
    std::optional<SavedFiles> m_saved;
};

} // namespace

Result<> checkSave(const ChangeSession &session, const ChangeStep &step)
{
    const auto device = LABGATE_GET(session.network.device(step.device));
    const bool isRealFrr = session.network.isReal(step.device) && device->configAccess().syntax == ConfigSyntax::Frr;
    const FrrWrite write = isRealFrr ? frrWriteIn(step.change) : FrrWrite::None;
    if (write == FrrWrite::None)
        return {};
    return SaveCheck(*device, write).run(session.journal.entries([&](const JournalEntry &entry) {
        return entry.device == step.device;
    }));
}

QStringList frrOwnersOf(ConfigLine line)
{
    // A lab starts bgpd always, and other daemons in case of doubt, so daemonsOf() does not settle these lines.
    static const std::vector<std::pair<QRegularExpression, QStringList>> exceptions{
        {QRegularExpression(R"(\A(router bgp?|bgp|rpki|dump bgp|debug (bgp|rpki))\b)"), {"bgpd"}},
        {QRegularExpression(R"(\A(set|match) (as-path|\S*community|\S*comm-list|local-preference|origin|weight)"
                            R"(|aggregator|atomic-aggregate|originator-id|peer|evpn|rpki|label-index|aigp-metric)\b)"),
         {"bgpd"}},
        {QRegularExpression(R"(\Aset metric-type\b)"), {"ospfd", "ospf6d"}},
        {QRegularExpression(R"(\A(set metric|ip multicast rpf-lookup-mode|description)\b)"), {}},
        {QRegularExpression(R"(\Akey chain\b)"), {"ripd", "eigrpd", "ospf6d", "mgmtd"}},
        {QRegularExpression(R"(\Anexthop-group\b)"), {"pbrd", "sharpd"}},
        {QRegularExpression(R"(\Aip mroute \S+/)"), {"staticd"}},
        {QRegularExpression(R"(\Aip mroute\b)"), {"pimd"}},
        {QRegularExpression(R"(\A(bfd\z|debug bfd\b))"), {"bfdd"}},
    };
    static const QRegularExpression instance(R"(\Arouter ospf (\d+)\b)");

    if (line.words.size() > 1 && line.words.front() == u"no")
        line.words.removeFirst();
    const QString text = line.words.join(' ');
    if (const auto match = instance.match(text); match.hasMatch())
        return {"ospfd-" + match.captured(1)};
    for (const auto &[pattern, daemons] : exceptions) {
        if (text.contains(pattern))
            return daemons;
    }
    // A line that only asks for BFD is kept by the daemon that asks.
    QStringList daemons = daemonsOf(line);
    daemons.removeAll("bfdd");
    return daemons;
}

Result<ChangeSteps> withSavesApart(const ChangeSteps &steps, ChangeNetwork &network)
{
    ChangeSteps apart;
    for (const ChangeStep &step : steps) {
        apart.push_back(step);
        if (!step.isConfig() || !network.isReal(step.device))
            continue;
        QStringList lines = step.change.lines();
        const auto saves =
            lines.removeIf([](const QString &line) { return isOnlyASave({Change::Kind::Command, line}); });
        const auto save = LABGATE_GET(saves > 0 ? saveStepFor(network, step.device) : std::optional<ChangeStep>());
        if (!save)
            continue;
        apart.back().change.text = lines.join('\n');
        if (lines.isEmpty())
            apart.pop_back();
        apart.push_back(*save);
    }
    return apart;
}

} // namespace labgate
