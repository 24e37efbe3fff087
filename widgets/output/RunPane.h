#pragma once

#include "OutputPage.h"
#include "results/Events.h"
#include "widgets/theme/Theme.h"

namespace labgate {

class LabController;
class StreamView;

namespace theme {
class FindBar;
}

/// Boot progress, commands, the start of each answer and verdicts, as they happen.
class RunPane : public OutputPage
{
    Q_OBJECT

public:
    explicit RunPane(LabController &controller, QWidget *parent = nullptr);

    void note(const QString &message, theme::Tone tone);

    void openFind() override;
    QString selectedText() const override;
    QByteArray content() const override;

signals:
    void definitionRequested(labgate::ResultRole role, const QString &name);

private:
    void follow(const Event &event);
    void showCommand(const event::CommandSent &sent);
    void showAnswer(const event::OutputArrived &answer);
    void showVerdict(const StepId &id, const ResultNode &result);
    void showEnding(const ResultNode &run, const QString &savedIn);

    LabController &m_controller;
    StreamView *m_view;
    theme::FindBar *m_find;
    QSet<QString> m_reported;
    /// The tests that have begun and not ended, and those that the latest heading names.
    QStringList m_running;
    QStringList m_headed;
};

} // namespace labgate
