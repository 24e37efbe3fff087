#include "NodePane.h"

#include "JsonTree.h"
#include "StreamView.h"
#include "TerminalView.h"
#include "control/Drafts.h"
#include "control/lab/LabController.h"
#include "core/secrets/Masking.h"
#include "document/TopologyDocument.h"
#include "lab/Lab.h"
#include "widgets/forms/CompletingEdit.h"
#include "widgets/theme/FindBar.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace labgate {

using theme::Tone;

NodePane::NodePane(QString node, LabController &controller, Console &console, QWidget *parent)
    : OutputPage(parent), m_node(std::move(node)), m_controller(controller), m_console(console),
      m_command(new CompletingEdit),
      m_tabs(theme::tabBar(tr("View"), {tr("Console"), tr("Tree"), tr("Text"), tr("Transcript"), tr("Log")})),
      m_views(new QStackedWidget), m_terminal(new TerminalView), m_tree(new JsonTree),
      m_text(new StreamView(StreamView::Follow::Nothing)), m_transcript(new StreamView(StreamView::Follow::End)),
      m_log(new StreamView(StreamView::Follow::End)), m_hint(new theme::ElidedLabel)
{
    buildLayout();
    m_command->setSource([this](const QString &typed) { return m_console.completions(m_node, typed); });
    m_command->installEventFilter(this);
    connect(m_command, &QLineEdit::returnPressed, this, [this] { run(m_command->text()); });
    connect(m_command, &QLineEdit::editingFinished, this, &NodePane::showHint);
    connect(m_command, &QLineEdit::textChanged, this, &NodePane::showHint);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int view) {
        m_views->setCurrentIndex(view);
        showHint();
        pollLog();
        if (view == Terminal && m_controller.isLabUp())
            startTerminal();
    });
    connect(m_tree, &JsonTree::valuePicked, this, [this](const JsonArray &path, const Json &value) {
        if (canPropose())
            emit checkProposed(checkOfValue(m_node, m_answer.command.text, path, value));
    });
    connect(m_text, &StreamView::textPicked, this, [this](const QString &text) {
        if (canPropose() && !text.trimmed().isEmpty())
            emit checkProposed(checkOfText(m_node, m_answer.command.text, text.trimmed()));
    });
    auto *poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, &NodePane::pollLog);
    poll->start(500);
    connect(m_terminal, &TerminalView::startRequested, this, &NodePane::openConsole);
    connect(m_terminal, &TerminalView::findRequested, this, &NodePane::openFind);
    connect(&controller, &LabController::stateChanged, this, [this] { showConsoleState(); });
    showConsoleState();
    m_tabs->setTabEnabled(Tree, false);
    m_tabs->setTabEnabled(Text, false);
}

void NodePane::buildLayout()
{
    setObjectName("node:" + m_node);
    m_command->setObjectName("command");
    m_command->setFont(theme::monospaceFont());
    m_command->setAccessibleName(tr("Command for %1").arg(m_node));
    m_command->setPlaceholderText(tr("Ask %1, to click a value (↓ suggests)").arg(m_node));
    m_command->addAction(theme::icon("console", Tone::Muted), QLineEdit::LeadingPosition);
    theme::named(m_terminal, "console", tr("Console of %1").arg(m_node));
    theme::named(m_text, "answer", tr("Answer as text"));
    m_text->setPlaceholderText(tr("The command printed nothing."));
    theme::named(m_transcript, "transcript", tr("Transcript of %1").arg(m_node));
    m_transcript->setPlaceholderText(tr("Everything sent to %1, by checks or by you, shows here.").arg(m_node));
    theme::named(m_log, "log", tr("Log of %1").arg(m_node));
    m_log->setPlaceholderText(
        tr("The daemons of %1 have logged nothing. Only the lab's routers keep a log.").arg(m_node));
    m_hint->setObjectName("hint");
    m_hint->setFont(theme::scaledFont(0.92));
    for (QWidget *view : std::initializer_list<QWidget *>{m_terminal, m_tree, m_text, m_transcript, m_log})
        m_views->addWidget(view);
    m_find = new theme::FindBar(m_views, [this](const QString &text, theme::FindBar::Direction direction) {
        if (m_tabs->currentIndex() == Terminal)
            return m_terminal->find(text, direction);
        return currentStream() ? theme::textFinder(currentStream())(text, direction) : m_tree->find(text, direction);
    });

    QBoxLayout *row = theme::row({.margins = {8, 3, 4, 3}, .spacing = 10}, {{m_command, 5}, {m_hint, 4}, m_tabs});
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    theme::tightColumn(this, {row, theme::rule(), {m_views, 1}, m_find});
    setFocusProxy(m_command);
}

void NodePane::showEvent(QShowEvent *)
{
    if (m_tabs->currentIndex() == Terminal && m_controller.isLabUp() && !m_controller.isBusy())
        startTerminal();
}

void NodePane::openConsole()
{
    m_tabs->setCurrentIndex(Terminal);
    (m_controller.target() == TargetKind::Lab ? static_cast<QWidget *>(m_terminal) : m_command)->setFocus();
    m_command->clear();
    startTerminal();
}

void NodePane::startTerminal()
{
    if (m_terminal->terminal().isRunning() || m_terminal->terminal().isOpening())
        return;
    m_terminal->terminal().setOpening(true);
    showConsoleState();
    m_console.open(m_node, m_terminal->terminal(), [this](const Result<> &opened) {
        m_terminal->terminal().setOpening(false);
        showConsoleState(opened ? QString() : opened.error().message);
    });
}

void NodePane::showConsoleState(const QString &failure)
{
    const bool isReal = m_controller.target() == TargetKind::Testbed;
    // A terminal on the lab must not be taken for one on the device of the same name.
    if (isReal)
        m_terminal->terminal().end();
    m_terminal->setNotice(
        isReal ? tr("%1 is a real device, so its console is read-only. Type a show command above.").arg(m_node)
        : !failure.isEmpty()                 ? failure
        : m_terminal->terminal().isOpening() ? tr("Opening the console…")
        : m_controller.isLabUp()             ? tr("Press Enter to open the console.")
                                             : tr("Press Enter to boot the lab and open the console."));
}

void NodePane::run(const QString &command)
{
    if (command.trimmed().isEmpty())
        return;
    m_history.removeAll(command);
    m_history << command;
    m_recalled = m_history.size() - 1;
    m_command->setText(command);
    m_command->selectAll();
    const int request = ++m_awaited;
    showHint();
    m_console.send(m_node, command, this, [this, request](const Result<ConsoleAnswer> &answer) {
        if (request == m_awaited)
            showAnswer(answer);
    });
}

void NodePane::showAnswer(const Result<ConsoleAnswer> &answer)
{
    m_answered = m_awaited;
    m_answer = answer ? *answer : ConsoleAnswer();
    const QByteArray &output = m_answer.reply.output;
    const QByteArray head = headOf(output, StreamView::scrollbackLines, StreamView::scrollbackBytes / 2);
    m_tree->setJson(m_answer.json);
    m_text->reset();
    m_text->addOutput(head);
    if (output.size() > head.size() + 1)
        m_text->addLine(tr("… Save the answer to get all %1 of it.").arg(locale().formattedDataSize(output.size())),
                        Tone::Muted);
    m_text->addOutput(m_answer.reply.errors, Tone::Failed);
    if (m_answer.reply.status != 0)
        m_text->addLine(tr("The command ended with status %1.").arg(m_answer.reply.status), Tone::Failed);
    if (!answer)
        m_text->addLine(answer.error().message, Tone::Failed);
    m_tabs->setTabEnabled(Tree, m_answer.json != nullptr);
    m_tabs->setTabEnabled(Text, true);
    m_tabs->setCurrentIndex(m_answer.json ? Tree : Text);
    showHint();
}

bool NodePane::canPropose() const
{
    return !m_answer.command.text.isEmpty() && m_answer.command.objection.isEmpty() && m_answer.reply.accepted();
}

void NodePane::showHint()
{
    const Node *node = m_controller.document().lastGoodFile().topology.node(m_node);
    const QString typed = m_command->text().trimmed();
    // One word is most likely the start of something else.
    const bool changes = node && typed.contains(' ') && !consoleCommand(typed, *node).objection.isEmpty() &&
                         m_console.completions(m_node, typed).isEmpty();
    QString hint;
    if (m_answered != m_awaited)
        hint = tr("Waiting for the answer…");
    else if (changes && m_controller.target() == TargetKind::Testbed)
        hint = tr("Not read-only: will be refused");
    else if (canPropose() && (m_tabs->currentIndex() == Tree || m_tabs->currentIndex() == Text))
        hint = m_tabs->currentIndex() == Tree ? tr("Click a value to make a check") : tr("Select text to make a check");
    m_hint->setTone(changes && m_controller.target() == TargetKind::Testbed ? Tone::Error : Tone::Muted);
    m_hint->setText(hint);
}

void NodePane::pollLog()
{
    const auto live = m_controller.warmLab();
    if (!live || !m_log->isVisible() || std::exchange(m_isPolling, true))
        return;
    if (m_logSource.lock() != live->devices) {
        m_logSource = live->devices;
        m_logOffset = 0;
        m_log->reset();
    }
    m_controller.workers().start(
        Lane::Reads, [live, node = m_node, offset = m_logOffset] { return live->lab->log(node, offset); }, this,
        [this](const QByteArray &log) {
            const qsizetype wholeLines = log.lastIndexOf('\n') + 1;
            m_logOffset += wholeLines;
            m_log->addOutput(maskSecrets(log.first(wholeLines)));
            m_isPolling = false;
        });
}

bool NodePane::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Up ||
        m_history.isEmpty())
        return false;
    if (m_command->text() == m_history[m_recalled])
        m_recalled = (m_recalled + m_history.size() - 1) % m_history.size();
    m_command->setText(m_history[m_recalled]);
    return true;
}

StreamView *NodePane::currentStream() const
{
    return qobject_cast<StreamView *>(m_views->currentWidget());
}

void NodePane::openFind()
{
    m_find->open();
}

QString NodePane::selectedText() const
{
    if (m_tabs->currentIndex() == Terminal)
        return m_terminal->selectedText();
    if (currentStream())
        return currentStream()->selectedText();
    return m_tree->currentIndex().isValid() ? m_tree->currentText() : QString();
}

QByteArray NodePane::content() const
{
    if (m_tabs->currentIndex() == Terminal)
        return maskSecrets(m_terminal->text().toUtf8());
    return m_tabs->currentIndex() <= Text ? m_answer.reply.output : currentStream()->content();
}

} // namespace labgate
