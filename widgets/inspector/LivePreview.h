#pragma once

#include "checks/Suite.h"
#include "widgets/theme/Parts.h"

#include <QTimer>

namespace labgate {

class LabController;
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

private:
    void refresh();
    void tryNow();
    void runOn(const LiveTarget &live);
    void showResult(const ResultNode &result);
    void showWaiting(const QString &text);
    std::optional<Check> check() const;

    LabController &m_controller;
    YamlNode m_draft;
    QPushButton *m_try;
    QTimer m_pause;
    std::stop_source m_stop;
    bool m_awaitsTarget = false;
};

} // namespace labgate
