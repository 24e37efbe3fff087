#pragma once

#include "jobs/run/Operator.h"

#include <QPointer>
#include <QSet>

#include <mutex>

namespace labgate {

class RunWatch;

/// Puts a run's questions to the user. Approval is a dialog. A hold and a failed gate are banners, so that the user can
/// look at the devices before answering.
class WindowOperator : public Operator
{
public:
    /// The function is called on the window's thread.
    WindowOperator(RunWatch *watch, std::function<bool()> isTargetReal);

    /// From now on nobody answers, not even a question that no stop can end.
    void leave() { m_leaving.request_stop(); }
    /// These gates end their wait at their next look.
    void stopWaiting(const QStringList &testIds);

    bool isPresent() const override { return true; }
    bool approve(const Preview &preview, const std::stop_token &stop) override;
    bool release(const QString &message, const std::stop_token &stop) override;
    bool watchGate(const GateProgress &progress) override;
    void gateEnded(const QString &testId) override;
    GateChoice gateFailed(const QString &testId, const QStringList &differences, const std::stop_token &stop) override;
    void offerUndo(const UndoMeanwhile &undo) override { m_undo = undo; }

private:
    template <typename Answer, typename Put>
    std::optional<Answer> ask(const std::stop_token &stop, const Put &put);
    /// The position of the answer. There is none if the user has undone everything instead.
    std::optional<int> choose(const QString &icon, const QString &text, const QStringList &answers,
                              const std::stop_token &stop);
    void tell(const std::function<void(RunWatch &)> &message);

    const QPointer<RunWatch> m_watch;
    const std::function<bool()> m_isTargetReal;
    UndoMeanwhile m_undo;
    std::stop_source m_leaving;
    std::mutex m_mutex;
    QSet<QString> m_unwanted;
};

} // namespace labgate
