#pragma once

#include "widgets/theme/Parts.h"

#include <QTimer>

namespace labgate::graph {

/// A message that floats at the top of a view, so that the drawing does not move when it comes and goes.
class Notice : public theme::Banner
{
public:
    explicit Notice(QWidget *view);

    /// Stays until it is replaced. An empty text removes it.
    void setStanding(theme::Tone tone, const QString &text);
    /// Covers the standing one for some seconds.
    void flash(theme::Tone tone, const QString &text);
    void endFlash();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void present(theme::Tone tone, const QString &text);
    void place();

    theme::Tone m_standingTone = theme::Tone::Muted;
    QString m_standingText;
    QTimer m_flashing;
};

} // namespace labgate::graph
