#pragma once

#include "widgets/theme/Theme.h"

#include <QPlainTextEdit>
#include <QTimer>

#include <deque>

namespace labgate {

/// Read-only text that can arrive faster than it can be shown. Like a terminal, it keeps only the latest of it.
/// Text goes into the editor a few milliseconds' worth at a time, and only while the view can be seen.
class StreamView : public QPlainTextEdit
{
    Q_OBJECT

public:
    static constexpr int scrollbackLines = 20'000;
    static constexpr qsizetype scrollbackBytes = qsizetype(2) * 1024 * 1024;

    enum class Follow { End, Nothing };

    explicit StreamView(Follow follow, QWidget *parent = nullptr);

    /// Starts on a new line. With a `link`, a click on the text asks for that.
    void addOutput(const QByteArray &output, theme::Tone tone = theme::Tone::Text, const QString &link = {});
    void addLine(const QString &line, theme::Tone tone = theme::Tone::Text, const QString &link = {});
    void reset();
    /// Also what is not shown yet.
    QByteArray content() const;
    QString selectedText() const;
    bool isCaughtUp() const { return m_pending.empty(); }

signals:
    void linkActivated(const QString &link);
    /// With the mouse, or by Enter after selecting with the keyboard.
    void textPicked(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Piece {
        QByteArray text;
        theme::Tone tone;
        QString link;
        qsizetype shown = 0;
    };

    void feed();
    void insert(QTextCursor &cursor, const QString &text, theme::Tone tone, const QString &link);
    void activate(const QString &link);

    Follow m_follow;
    std::deque<Piece> m_pending;
    qsizetype m_pendingBytes = 0;
    qsizetype m_skippedBytes = 0;
    QTimer m_timer;
};

/// At most so many lines and bytes from the start of the output, without a final line break.
QByteArray headOf(const QByteArray &output, int lines, qsizetype bytes);

} // namespace labgate
