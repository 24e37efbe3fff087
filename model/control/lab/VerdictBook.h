#pragma once

#include "checks/Suite.h"
#include "checks/gate/Gate.h"

#include <QObject>

namespace labgate {

class TopologyDocument;

enum class VerdictOrigin {
    Gate,        ///< A lab booted for this run.
    WarmLab,     ///< A lab that was already up, and that nobody had touched.
    Exploratory, ///< A lab that had been edited or faulted.
    Testbed,
};

enum class Staleness { Fresh, DefinitionChanged, TopologyChanged, TargetChanged };

struct Verdict {
    ResultNode result;
    VerdictOrigin origin = VerdictOrigin::Gate;
    Staleness staleness = Staleness::Fresh;
    /// For a run: what failed besides the file's own tests and scenarios, such as a BGP session that is down.
    std::vector<ResultNode> findings;

    bool isStale() const { return staleness != Staleness::Fresh; }
};

/// Equal for topologies that boot equal labs.
QByteArray fingerprintOf(const Topology &topology);

/// The latest verdict of each test and scenario, and whether it still speaks for the document as it is now.
/// Undoing an edit makes a verdict fresh again.
class VerdictBook : public QObject
{
    Q_OBJECT

public:
    explicit VerdictBook(const TopologyDocument &document, QObject *parent = nullptr);
    ~VerdictBook() override;

    /// Null if there is none. The pointer lasts until the next change.
    const Verdict *find(ResultRole role, const QString &name) const;
    /// The latest run as a whole, with only the outcomes of its parts. Any change to the file's meaning makes it stale.
    const Verdict *lastRun() const { return find(ResultRole::Run, {}); }
    /// The test, scenario or step that is running.
    const std::optional<StepId> &running() const { return m_running; }
    /// Those that failed or were errors and are still in the file.
    QStringList failed(ResultRole role) const;
    QHash<QString, Outcome> freshOutcomes() const;
    /// Of the document's topology.
    const QByteArray &fingerprint() const;

    /// A run of these tests and scenarios of the document begins, and their verdicts are withdrawn.
    void begin(const QStringList &tests, const QStringList &scenarios);
    void follow(const Event &event, VerdictOrigin origin);
    void finish(const ResultNode &run, VerdictOrigin origin);
    /// 0 is the lab; each testbed has a number of its own.
    void setTarget(int target);
    void clear();

signals:
    void changed();

private:
    class Definitions;
    struct Entry {
        mutable Verdict verdict;
        QByteArray definition;
        QByteArray topology;
        int target = 0;
    };
    using Key = std::pair<ResultRole, QString>;

    Verdict &record(ResultRole role, const QString &name, VerdictOrigin origin);
    const Definitions &present() const;

    const TopologyDocument &m_document;
    std::map<Key, Entry> m_entries;
    std::optional<StepId> m_running;
    std::shared_ptr<Definitions> m_ran;
    mutable std::shared_ptr<Definitions> m_present;
    int m_target = 0;
};

/// The names of the tests and scenarios that a selection runs.
struct Chosen {
    QStringList tests;
    QStringList scenarios;

    int count() const { return int(tests.size() + scenarios.size()); }
};

Chosen chosenBy(const Selection &selection, const GateFile &file);

/// "Gate failed in 1.4 s", and then, if there are any, the counts: "1 failed, 11 passed".
QStringList summaryOfRun(const Verdict &run);
/// "Failed on the warm lab in 40 ms"
QString summaryOfVerdict(const Verdict &verdict);
/// Why the verdict is stale or exploratory, or nothing if it is neither.
QString caveatOf(const Verdict &verdict);

} // namespace labgate
