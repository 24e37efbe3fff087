#pragma once

#include "VerdictBook.h"
#include "checks/gate/Gate.h"
#include "control/Task.h"
#include "control/Workers.h"
#include "control/console/NodeWatch.h"
#include "core/system/Delay.h"

#include <QTimer>

namespace labgate {

class StepGate;
struct Task;

enum class TargetKind { Lab, Testbed };
enum class Pace { Straight, StepByStep };

/// Owns the window's one warm lab, and runs the document's checks on it or on a testbed, one run at a time.
/// Everything here returns at once, and every signal comes on the window's thread.
class LabController : public QObject
{
    Q_OBJECT

public:
    explicit LabController(TopologyDocument &document, QObject *parent = nullptr);
    /// Stops whatever runs and ends the lab.
    ~LabController() override;

    TopologyDocument &document() const { return m_document; }
    const VerdictBook &verdicts() const { return m_verdicts; }
    Workers &workers() { return m_workers; }

    /// Whether a boot or a run is under way.
    bool isBusy() const { return m_work.activity != Activity::None; }
    /// Whether a command of the user's is waiting for its answer, or a fault for the lab to settle.
    bool hasErrands() const { return m_errands > 0; }
    bool isLabUp() const { return m_warm.lab != nullptr; }
    /// The lab has been edited or faulted since it booted.
    bool isExploratory() const { return m_warm.isExploratory; }
    /// The file describes another network than the one that is up. The next run boots it.
    bool isLabOutdated() const;
    bool hasFaults() const { return m_warm.hasFaults; }
    /// See LabClock. A lab that is up at another speed is outdated.
    int speed() const { return m_speed; }
    void setSpeed(int speed);
    bool isLabAtOtherSpeed() const;
    /// What to say of a lab that is up and could not be fast-forwarded; otherwise empty.
    QString realTimeNotice() const;
    /// The step that waits for nextStep().
    const std::optional<StepId> &pausedAt() const { return m_work.pausedAt; }

    TargetKind target() const { return m_target; }
    /// Refused while busy, and for a testbed that is not there.
    void setTarget(TargetKind target);
    bool hasTestbed() const { return m_testbed != nullptr; }
    /// Null for none. The target stays as it is: work meant for real devices never goes to the lab instead.
    void setTestbed(std::shared_ptr<DeviceSet> devices, bool isSavedOutput = false);
    bool isTestbedSavedOutput() const { return m_isTestbedSavedOutput; }

    /// Boots clean, runs the selection, saves the results and leaves the lab up.
    void runGate(const Selection &selection = {});
    /// On the warm lab, which is booted if there is none or the topology has changed. Saves nothing.
    void run(const Selection &selection, Pace pace = Pace::Straight);
    void runFailedAgain();
    void nextStep();
    void resume();
    /// Also ends the commands that are running. The lab stays up.
    void stop();

    /// Any other long work: see control/Task.h. While something else runs it is refused, and `done` says so.
    void perform(const Task &task);
    /// Whether what is under way is such a task, and whether that changes its target.
    bool isPerforming() const { return m_work.activity >= Activity::Task; }
    bool isChanging() const { return m_work.activity == Activity::ChangingTask; }

    /// In place of the one that is up.
    void boot();
    void shutDown();

    using TargetUser = std::function<void(const Result<LiveTarget> &)>;
    enum class Need {
        Target,        ///< The lab as it is, or the testbed.
        Lab,           ///< The lab as it is.
        CurrentTarget, ///< As Target, but not an outdated lab.
        CurrentLab,
    };
    /// Calls back once the target is there, booting a lab if that is needed.
    void withTarget(Need need, TargetUser user);
    /// Only if one is up.
    std::optional<LiveTarget> warmLab() const;
    /// Call before editing or faulting the lab.
    void markExploratory();
    /// The lab has been brought to what the file now describes.
    void markCurrent();
    /// That of the warm lab, or null.
    const std::shared_ptr<NodeWatch> &nodeWatch() const { return m_warm.watch; }
    /// Something was sent at a console, so the nodes that the watch follows are looked at soon.
    void noteConsoleInput();
    /// For a listener of aboutToRead(): what is being edited cannot be read, so no work begins.
    void refuseReading(const Error &cause) { m_unreadable = cause; }
    void countErrands(int change);

signals:
    /// Pending edits should go into the document now.
    void aboutToRead();
    void stateChanged();
    void eventArrived(const labgate::Event &event);
    /// A boot or a run; `checks` is how many tests and scenarios it has.
    void workBegan(const QString &title, int checks);
    void workEnded();
    /// The configs of the nodes that are followed, whenever they have been looked at and as their lab ends.
    void configsSeen(const std::shared_ptr<labgate::NodeWatch> &watch,
                     const std::vector<labgate::ConfigDrift> &configs);
    /// `savedIn` is the result folder of a gate.
    void runEnded(const labgate::ResultNode &run, const QString &savedIn);
    /// The lab is about to be ended or replaced, and warmLab() still gives it.
    void labEnding();
    /// Something could not be done.
    void failed(const QString &message);
    /// The file has errors, so nothing ran.
    void refused();

private:
    struct Ending;
    enum class Activity { None, BootOrChecks, Task, ChangingTask };
    /// What the user has left since the work began, so that nobody wants it any more.
    enum class Abandoned { Nothing, Lab, Project };

    /// What is under way.
    struct Progress {
        Activity activity = Activity::None;
        Abandoned abandoned = Abandoned::Nothing;
        std::stop_source stop;
        std::optional<StepId> pausedAt;
    };

    struct WarmLab {
        std::shared_ptr<Lab> lab;
        QByteArray fingerprint;
        std::shared_ptr<NodeWatch> watch;
        bool isExploratory = false;
        bool hasFaults = false;
        int looksLeft = 0;
    };

    using Work = std::function<Ending(const RunContext &)>;

    /// Null, with the reason reported, unless work on it can begin.
    std::shared_ptr<const GateFile> runnableFile();
    std::shared_ptr<const GateFile> runnableFile(const Selection &selection);
    Result<LiveTarget> targetFor(const Task &task);
    void bootFrom(const std::shared_ptr<const GateFile> &file);
    void begin(Activity activity, const QString &title, int checks, const Work &work);
    void adoptLab(const Ending &ending);
    void end(const Ending &ending);
    void follow(const Event &event);
    void dropLab();
    void watchLab();
    void lookAtConsoles();
    Result<> commitEdits();
    void forgetProject();

    TopologyDocument &m_document;
    VerdictBook m_verdicts;
    WarmLab m_warm;
    Progress m_work;
    std::shared_ptr<DeviceSet> m_testbed;
    int m_testbedNumber = 0;
    bool m_isTestbedSavedOutput = false;
    int m_errands = 0;
    int m_speed = LabClock::defaultSpeed;
    TargetKind m_target = TargetKind::Lab;
    VerdictOrigin m_origin = VerdictOrigin::Gate;
    std::stop_source m_errandStop;
    std::shared_ptr<StepGate> m_stepGate;
    std::vector<std::pair<Need, TargetUser>> m_waiting;
    /// Started again only when the last look at the lab has ended.
    QTimer m_watch;
    Delay m_consoleLook{200, [this] { lookAtConsoles(); }};
    std::optional<Error> m_unreadable;
    Workers m_workers;
};

} // namespace labgate
