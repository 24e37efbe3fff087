#include "ImportDialog.h"

#include "DraftViews.h"
#include "GraphPreview.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>

#include <QMenu>
#include <algorithm>

namespace labgate {
namespace {

using theme::Tone;

enum Tab { Questions, Guesses, LeftOut, Limits };

QString shortened(const QString &path)
{
    return path.startsWith(QDir::homePath() + '/') ? '~' + path.mid(QDir::homePath().size()) : path;
}

QString expanded(const QString &path)
{
    return QDir(path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path).absolutePath();
}

/// Enter in an answer's field ends that answer, not the dialog.
class EnterCatcher : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
        if (key != Qt::Key_Return && key != Qt::Key_Enter)
            return false;
        event->accept();
        return true;
    }
};

} // namespace

struct ImportDialog::Preview {
    Draft draft;
    std::optional<GateFile> file;
};

ImportDialog::ImportDialog(ImportJob job, QWidget *parent)
    : QDialog(parent), m_job(std::move(job)), m_summary(theme::paragraph(tr("Reading…"), Tone::Muted)),
      m_graph(new GraphPreview), m_questions(new QuestionList), m_guesses(new NoteView("guesses")),
      m_leftOut(new NoteView("leftOut")), m_limits(new LimitList), m_limitState(theme::paragraph()),
      m_folder(new QLineEdit(shortened(m_job.folder))), m_problem(new theme::Banner)
{
    setObjectName("importDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_job.title);
    auto *source = new theme::ElidedLabel(shortened(m_job.source));
    source->setFont(theme::scaledFont(1.15, QFont::DemiBold));
    m_summary->setObjectName("importSummary");
    m_problem->setObjectName("importProblem");
    QBoxLayout *head = theme::column({.spacing = 2}, {source, m_summary});
    QBoxLayout *body = theme::row({.spacing = 16}, {{m_graph, 11}, {buildTabs(), 10}});
    theme::column({.in = this, .margins = {18, 16, 18, 16}, .spacing = 12},
                  {head, {body, 1}, m_problem, buildFooter()});
    m_graph->setVisible(m_job.makesLab);
    resize((m_job.makesLab ? QSize(1180, 720) : QSize(720, 520)).boundedTo(screen()->availableSize()));
    updateButtons();

    connect(m_questions, &QuestionList::answered, this, &ImportDialog::answer);
    connect(m_graph, &GraphPreview::linkDrawn, this, &ImportDialog::link);
    m_workers.start(
        Lane::Reads, [load = m_job.load, context = restart(m_drafting)] { return load(context); }, this,
        [this](const Result<Drafter> &drafter) {
            if (!drafter) {
                m_summary->setText(tr("It cannot be read."));
                return setProblem(drafter.error().message);
            }
            m_drafter = *drafter;
            redraft();
        });
}

ImportDialog::~ImportDialog()
{
    m_questions->disconnect(this);
    m_drafting.request_stop();
    m_trying.request_stop();
    m_workers.close();
}

RunContext ImportDialog::restart(std::stop_source &stop)
{
    stop.request_stop();
    stop = {};
    return {stop.get_token(), {}};
}

QWidget *ImportDialog::buildTabs()
{
    m_tabs = theme::named(theme::tabBar(tr("What to know"), QStringList(4)), "importTabs");
    m_pages = new QStackedWidget;
    for (QWidget *page : QList<QWidget *>{m_questions, m_guesses, m_leftOut, buildLimitsPage()}) {
        m_tabs->setTabVisible(m_pages->count(), false);
        m_pages->addWidget(page);
    }
    m_questions->installEventFilter(new EnterCatcher(this));
    m_pages->hide();
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    return theme::pane({m_tabs, theme::rule(), {m_pages, 1}, theme::Gap{}});
}

QWidget *ImportDialog::buildLimitsPage()
{
    m_limitState->setObjectName("limitState");
    m_limitState->setText(
        tr("A trial boot, which takes a few seconds, finds the lines that this FRR or this kernel cannot honour."));
    m_try = new QPushButton(tr("Try the lab"));

    m_limits->hide();

    connect(m_try, &QPushButton::clicked, this, &ImportDialog::tryLab);
    auto *page = new QWidget;
    QBoxLayout *column =
        theme::column({.in = page, .margins = {4, 12, 0, 0}, .spacing = 10}, {m_limitState, {m_limits, 100}});
    m_try->setAutoDefault(false);
    column->addWidget(m_try, 0, Qt::AlignLeft);
    column->addStretch();
    return page;
}

QLayout *ImportDialog::buildFooter()
{
    theme::named(m_folder, "importFolder", tr("Write to"));
    m_folder->setToolTip(tr("No file in this folder is overwritten."));
    QAction *browse = m_folder->addAction(theme::icon("open", Tone::Muted), QLineEdit::TrailingPosition);
    browse->setText(tr("Browse"));
    connect(browse, &QAction::triggered, this, [this] {
        theme::chooseFile(this, theme::FileChoice::Folder, tr("Write to"), QFileInfo(expanded(m_folder->text())).path(),
                          {}, [this](const QString &folder) { m_folder->setText(folder); });
    });
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_write = theme::named(buttons->addButton(m_job.verb, QDialogButtonBox::AcceptRole), "importWrite");
    m_writeAndBoot = buttons->addButton(tr("Import and boot"), QDialogButtonBox::AcceptRole);
    m_writeAndBoot->setObjectName("importBoot");
    m_writeAndBoot->setVisible(m_job.makesLab);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_write->setAutoDefault(false);
    (m_job.makesLab ? m_writeAndBoot : m_write)->setDefault(true);
    connect(m_write, &QPushButton::clicked, this, [this] { write(false); });
    connect(m_writeAndBoot, &QPushButton::clicked, this, [this] { write(true); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_folder, &QLineEdit::textChanged, this, &ImportDialog::updateButtons);
    return theme::row({.spacing = 10},
                      {new theme::Label(tr("Write to"), Tone::Muted), {m_folder, 1}, theme::Gap{14}, buttons});
}

void ImportDialog::setProblem(const QString &text)
{
    constexpr int mostLines = 6;
    m_problem->setMessage(Tone::Failed,
                          text.count('\n') < mostLines ? text : text.section('\n', 0, mostLines - 1) + "\n…");
}

void ImportDialog::setTab(int index, const QString &title, qsizetype count, bool needsAttention)
{
    m_tabs->setTabText(index, count > 0 ? tr("%1 (%2)").arg(title).arg(count) : title);
    m_tabs->setTabIcon(index, needsAttention ? theme::icon("warning", Tone::Error) : QIcon());
    m_tabs->setTabVisible(index, count > 0 || (index == Limits && m_job.makesLab));
}

void ImportDialog::updateButtons()
{
    const bool canWrite = m_isDrafted && !m_isWriting && !m_isTrying && !m_folder->text().trimmed().isEmpty();
    m_write->setEnabled(canWrite);
    m_writeAndBoot->setEnabled(canWrite && m_limits->isAllExcluded());
}

void ImportDialog::answer(const QString &id, const QString &text)
{
    m_choices.answers.insert(id, text);
    redraft();
    if (m_triesLab)
        tryLab();
}

void ImportDialog::showLoosePorts(const Draft &draft)
{
    m_loosePorts.clear();
    GraphMarks marks;
    for (const ImportQuestion &question : draft.questions) {
        if (!question.isOpen() || question.choices.filter(":").isEmpty())
            continue;
        m_loosePorts.push_back(question);
        GraphMark &mark = marks.nodes[question.id.section(':', 0, 0)];
        mark.tone = Tone::Error;
        mark.details << question.id.section(':', 1);
        mark.label = mark.details.join(", ") + " ?";
    }
    m_graph->showMarks(marks);
    QSet<QString> linkable = setOf(marks.nodes.keys());
    for (const ImportQuestion &question : m_loosePorts)
        linkable += setOf(mapped(question.choices, [](const QString &far) { return far.section(':', 0, 0); }));
    m_graph->setLinkable(linkable);
    if (!m_loosePorts.empty())
        m_summary->setText(tr("%1. Drag from one marked router to another to link them.").arg(m_summary->text()));
}

void ImportDialog::link(const QString &from, const QString &to)
{
    auto *menu = theme::named(new QMenu(this), "cableMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto &[near, far] : {std::pair(from, to), std::pair(to, from)}) {
        const bool isAsked = !menu->isEmpty();
        for (const ImportQuestion &port : m_loosePorts) {
            for (const QString &end : !isAsked && port.id.startsWith(near + ':') ? port.choices : QStringList()) {
                if (end.startsWith(far + ':'))
                    menu->addAction(port.id + " – " + end, this,
                                    [this, id = port.id, end] { m_questions->setAnswer(id, end); });
            }
        }
    }
    if (menu->actions().size() > 1)
        return menu->popup(QCursor::pos());
    menu->deleteLater();
    if (menu->isEmpty())
        setProblem(tr("No open port of %1 fits one of %2.").arg(from, to));
    else
        menu->actions().front()->trigger();
}

void ImportDialog::redraft()
{
    const RunContext context = restart(m_drafting);
    const auto work = [drafter = m_drafter, choices = m_choices, makesLab = m_job.makesLab,
                       context]() -> Result<Preview> {
        auto draft = LABGATE_GET(context.stop.stop_requested() ? cancelled() : drafter(choices));
        if (!makesLab)
            return Preview{std::move(draft), {}};
        auto file = LABGATE_GET(tryDraft(draft, nullptr, context));
        return Preview{std::move(draft), std::move(file)};
    };
    m_workers.start(Lane::Changes, work, this, [this, stop = context.stop](const Result<Preview> &preview) {
        if (stop.stop_requested())
            return;
        m_isDrafted =
            preview && std::ranges::all_of(preview->draft.questions, &QString::isEmpty, &ImportQuestion::problem);
        setProblem(preview ? QString() : preview.error().message);
        if (preview)
            showDraft(*preview);
        updateButtons();
    });
}

void ImportDialog::showDraft(const Preview &preview)
{
    using Kind = ImportNote::Kind;
    const Draft &draft = preview.draft;
    const auto open = std::ranges::count_if(draft.questions, &ImportQuestion::isOpen);
    m_summary->setText(open == 0 ? draft.summary
                                 : tr("%1. Questions without an answer: %2").arg(draft.summary).arg(open));
    if (preview.file) {
        m_graph->showFile(*preview.file);
        showLoosePorts(draft);
    }
    if (preview.file && !m_triesLab && m_job.triesAtOnce &&
        preview.file->topology.nodes.size() <= mostNodesTriedUnasked)
        tryLab();
    m_questions->showQuestions(draft.questions);
    setTab(Questions, m_job.makesLab ? tr("Questions") : tr("Choices"), std::ssize(draft.questions), open > 0);
    setTab(Guesses, tr("Guesses"), m_guesses->showNotes(draft.notes, {Kind::Guess}));
    setTab(LeftOut, tr("Notes"), m_leftOut->showNotes(draft.notes, {Kind::LeftOut, Kind::Advice}));
    setTab(Limits, tr("Lab limits"), m_limits->topLevelItemCount(), !m_limits->isAllExcluded());
    for (int index = 0; !m_hasChosenTab && index < m_tabs->count(); ++index) {
        m_hasChosenTab = m_tabs->isTabVisible(index);
        m_tabs->setCurrentIndex(index);
        m_pages->setCurrentIndex(index);
        m_pages->setVisible(m_hasChosenTab);
    }
}

void ImportDialog::tryLab()
{
    m_triesLab = true;
    m_try->hide();
    m_limitState->setText(tr("Booting the lab on trial…"));
    const RunContext context = restart(m_trying);
    m_isTrying = true;
    updateButtons();
    const auto work = [drafter = m_drafter, choices = ImportChoices{m_choices.answers}, context] {
        return findAllLimits(drafter, choices, context);
    };
    m_workers.start(Lane::Reads, work, this, [this, stop = context.stop](const Result<LabLimits> &limits) {
        if (stop.stop_requested())
            return;
        m_isTrying = false;
        updateButtons();
        if (!limits) {
            m_limitState->setText(tr("The lab could not be tried: %1").arg(limits.error().message));
            m_try->show();
            return setTab(Limits, tr("Lab limits"), 0, true);
        }
        m_limits->showLimits(*limits);
        m_choices.beyondLab = exclusionNames(*limits);
        showLimitState();
        redraft();
    });
}

void ImportDialog::showLimitState()
{
    const int count = m_limits->topLevelItemCount();
    m_limits->setVisible(count > 0);
    m_limitState->setText(count == 0 ? tr("The lab booted on trial, and honours every line.")
                                     : tr("This FRR or this kernel cannot honour these lines, so the lab leaves them "
                                          "out. The files stay as they are, and every result says what was excluded."));
    setTab(Limits, tr("Lab limits"), count, !m_limits->isAllExcluded());
    updateButtons();
}

void ImportDialog::write(bool boots)
{
    m_questions->commit();
    m_isWriting = true;
    updateButtons();
    const QString folder = expanded(m_folder->text().trimmed());
    const auto work = [own = m_job.write, drafter = m_drafter, choices = m_choices, folder,
                       stop = m_trying.get_token()]() -> Result<Draft> {
        if (own)
            return own(choices, folder, {stop, {}});
        auto draft = LABGATE_GET(drafter(choices));
        for (const ImportQuestion &question : draft.questions) {
            if (!question.problem.isEmpty())
                return Error{question.id + ": " + question.problem};
        }
        LABGATE_TRY(writeDraft(draft, folder));
        return draft;
    };
    m_workers.start(Lane::Changes, work, this, [this, folder, boots](const Result<Draft> &draft) {
        m_isWriting = false;
        updateButtons();
        if (!draft)
            return setProblem(draft.error().message);
        accept();
        emit written(folder, *draft, boots);
    });
}

} // namespace labgate
