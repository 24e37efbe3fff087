#pragma once

#include "checks/Suite.h"
#include "widgets/forms/Form.h"
#include "widgets/theme/Parts.h"

#include <QTimer>

namespace labgate {

class LabController;
class LiveOutput;
struct LiveTarget;

/// Says whether the test in a form holds on the warm lab, and again whenever either changes. It sends packets,
/// boots a lab or reaches real devices only when asked to.
class LivePreview : public theme::Banner
{
    Q_OBJECT

public:
    explicit LivePreview(LabController &controller, QWidget *parent = nullptr);
    ~LivePreview() override;

    /// A missing node hides the preview.
    void setDraft(const YamlNode &draft);
    /// What an exec test's command prints. The caller gives it a place.
    QWidget *output() const;
    /// Adds the completion of a JSON path from that output.
    Form::Suggester withPaths(const Form::Suggester &suggester) const;

private:
    void refresh();
    void tryNow();
    void runOn(const LiveTarget &live);
    void showResult(const ResultNode &result);
    void showWaiting(const QString &text);
    std::optional<Check> checkOf(const YamlNode &draft) const;
    /// The draft's or, while only its assertion is wanting, one that merely runs its command.
    std::optional<Check> check() const;

    LabController &m_controller;
    YamlNode m_draft;
    /// The whole of the command's latest answer; null unless that is JSON.
    std::shared_ptr<const Json> m_answer;
    QPushButton *m_try;
    LiveOutput *m_output;
    QTimer m_pause;
    std::stop_source m_stop;
    bool m_awaitsTarget = false;
};

} // namespace labgate
