#pragma once

#include "jobs/run/Operator.h"

#include <QPointer>

class QWidget;

namespace labgate {

/// Puts a run's questions to the user. Approval is a dialog. A hold and a failed gate are banners, so that the user can
/// look at the devices before answering.
class WindowOperator : public Operator
{
public:
    /// Banners go into the layout of `place`. The two functions are called on the window's thread, before a question.
    WindowOperator(QWidget *place, std::function<void()> attract, std::function<bool()> isTargetReal);

    /// From now on nobody answers, not even a question that no stop can end.
    void leave() { m_leaving.request_stop(); }

    bool isPresent() const override { return true; }
    bool approve(const Preview &preview, const std::stop_token &stop) override;
    bool release(const QString &message, const std::stop_token &stop) override;
    GateChoice gateFailed(const QString &testId, const QStringList &differences, const std::stop_token &stop) override;

private:
    template <typename Answer, typename Put>
    std::optional<Answer> ask(const std::stop_token &stop, const Put &put);
    /// The position of the answer.
    std::optional<int> choose(const QString &icon, const QString &text, const QStringList &answers,
                              const std::stop_token &stop);

    const QPointer<QWidget> m_place;
    const std::function<void()> m_attract;
    const std::function<bool()> m_isTargetReal;
    std::stop_source m_leaving;
};

} // namespace labgate
