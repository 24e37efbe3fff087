#pragma once

#include "OutputPage.h"
#include "control/console/Console.h"

class QStackedWidget;
class QTabBar;

namespace labgate {

class CompletingEdit;
class JsonTree;
class StreamView;
class TerminalView;

namespace theme {
class FindBar;
class Label;
} // namespace theme

/// One node's terminal, its latest answer as a tree and as text, all that was sent to it, and its daemons' log.
class NodePane : public OutputPage
{
    Q_OBJECT

public:
    NodePane(QString node, LabController &controller, Console &console, QWidget *parent = nullptr);

    void run(const QString &command);
    /// Turns to the terminal, and starts it if need be.
    void openConsole();
    StreamView &transcript() const { return *m_transcript; }

    void openFind() override;
    QString selectedText() const override;
    QByteArray content() const override;

signals:
    /// The user picked a value or some text in an answer. The test has no name yet.
    void checkProposed(const labgate::JsonObject &test);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    enum View { Terminal, Tree, Text, Transcript, Log };

    void buildLayout();
    void showAnswer(const Result<ConsoleAnswer> &answer);
    void showHint();
    void startTerminal();
    void showConsoleState(const QString &failure = {});
    void pollLog();
    bool canPropose() const;
    StreamView *currentStream() const;

    QString m_node;
    LabController &m_controller;
    Console &m_console;
    CompletingEdit *m_command;
    QTabBar *m_tabs;
    QStackedWidget *m_views;
    TerminalView *m_terminal;
    JsonTree *m_tree;
    StreamView *m_text;
    StreamView *m_transcript;
    StreamView *m_log;
    theme::FindBar *m_find = nullptr;
    theme::Label *m_hint;
    QStringList m_history;
    qsizetype m_recalled = 0;
    int m_awaited = 0;
    int m_answered = 0;
    ConsoleAnswer m_answer;
    std::weak_ptr<DeviceSet> m_logSource;
    qint64 m_logOffset = 0;
    bool m_isPolling = false;
};

} // namespace labgate
