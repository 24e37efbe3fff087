#include "ReviewMode.h"

#include "ChangePage.h"
#include "DifferencesPage.h"
#include "Tables.h"
#include "TimelinePage.h"
#include "changes/RecordedRuns.h"
#include "control/lab/LabController.h"
#include "control/review/ReviewSession.h"
#include "core/secrets/Masking.h"
#include "document/TopologyDocument.h"
#include "plans/files/ChangeFolders.h"
#include "widgets/config/DifferenceDialog.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QUrl>

namespace labgate {
namespace {

using namespace review;
using theme::Tone;

/// The first six are also the tabs.
enum Page { Edits, Differences, Steps, Verdicts, Failures, Listings, NotReviewed, BrokeOff, NoTopology };

} // namespace

ReviewMode::ReviewMode(Workspace &workspace)
    : Mode(workspace, "review", tr("Review")),
      m_session(new ReviewSession(workspace.controller(),
                                  {[&workspace](TextDocument &file) { workspace.track(file); },
                                   [&workspace](TextDocument &file) { return workspace.save(file); }},
                                  this)),
      m_tabs(theme::tabBar(tr("Parts of the review"),
                           {tr("Change"), {}, tr("Timeline"), {}, tr("Failures"), tr("Commands")})),
      m_banner(new theme::Banner), m_pages(new QStackedWidget)
{
    makeActions();
    auto *notReviewed = new theme::EmptyState("review", tr("Not reviewed yet"),
                                              tr("A review boots the network, applies your change to it, and shows "
                                                 "everything that is different afterwards."));
    notReviewed->addButton(m_run);
    m_pages->addWidget(m_change = new ChangePage(*m_session, m_run));
    m_pages->addWidget(m_differences = new DifferencesPage(*m_session, *this));
    auto *timeline = new TimelinePage(*m_session, *this);
    m_pages->addWidget(timeline);
    m_pages->addWidget(newVerdictsPage(*m_session));
    m_pages->addWidget(newFailuresPage(*m_session, m_sweep));
    m_pages->addWidget(newCommandsPage(*m_session));
    m_pages->addWidget(notReviewed);
    m_pages->addWidget(
        new theme::EmptyState("warning", tr("The review broke off"), tr("Mend the cause, and review again.")));
    m_pages->addWidget(new theme::EmptyState("lab", tr("A review needs a topology"),
                                             tr("Draw or import one in Lab mode, and come back to change it.")));
    m_tabs->setObjectName("reviewTabs");
    m_banner->setObjectName("reviewStanding");
    m_next = theme::named(new QPushButton(m_openPlan->text()), "openAsPlan");
    m_banner->addButton(m_next);
    connect(m_next, &QPushButton::clicked, m_openPlan, &QAction::trigger);

    QBoxLayout *bannerRoom = theme::column({.margins = {0, 0, 0, 4}}, {m_banner});
    QBoxLayout *bar =
        theme::row({.margins = {4, 4, 8, 0}, .spacing = 16}, {{m_tabs, 0, Qt::AlignBottom}, {bannerRoom, 1}});
    theme::tightColumn(this, {bar, theme::rule(), {m_pages, 1}});

    setCommands({.run = m_run,
                 .tools = {m_sweep, m_evidence, m_signOff},
                 .menu = {{m_run, m_sweep},
                          m_differences->markActions(),
                          {m_signOff, m_evidence, m_copySummary},
                          {m_openPlan, m_baseline}}});
    setUndoStack(&m_session->undoStack());
    setGraphMarks({});
    connect(m_tabs, &QTabBar::currentChanged, this, &ReviewMode::showPage);
    connect(timeline, &TimelinePage::differenceWanted, this, [this](const Difference *difference) {
        m_tabs->setCurrentIndex(Differences);
        m_differences->choose(*difference);
    });
    followSession();
    connect(&workspace.controller(), &LabController::stateChanged, this, &ReviewMode::showStanding);
    connect(m_session, &ReviewSession::reviewed, this, [this] {
        const Review *review = m_session->review();
        if (!review || review->failure)
            m_tabs->setCurrentIndex(Edits);
        else if (m_tabs->currentIndex() == Edits)
            m_tabs->setCurrentIndex(Differences);
    });
    showStanding();
}

ReviewMode::~ReviewMode()
{
    // The editors must not outlive the session's documents.
    m_session->disconnect();
    delete m_pages;
}

void ReviewMode::makeActions()
{
    m_run = theme::newAction(this, "review.run", tr("Review"), "run");
    m_sweep = theme::newAction(this, "review.sweep", tr("Sweep failures"), "fault");
    m_signOff = theme::newAction(this, "review.signOff", tr("Sign off…"), "review");
    m_evidence = theme::newAction(this, "review.evidence", tr("Open evidence"), "report");
    m_copySummary = theme::newAction(this, "review.copySummary", tr("Copy summary for a pull request"), "copy");
    m_openPlan = theme::newAction(this, "review.openPlan", tr("Open as plan"), "plan");
    m_baseline = theme::newAction(this, "review.baseline", tr("Make this the baseline…"), "baseline");
    // Queued, since a mode's action first turns to that mode.
    connect(
        m_openPlan, &QAction::triggered, this,
        [this] { emit workspace().changePlanRequested(m_session -> signedFolder()); }, Qt::QueuedConnection);
    connect(m_baseline, &QAction::triggered, this, [this] { askAboutBaseline(m_session->signedFolder()); });
    m_run->setToolTip(tr("Save, apply the change to a lab, and show what it alters"));
    m_sweep->setToolTip(tr("Review, and also take each link and router down in turn"));
    connect(m_run, &QAction::triggered, this, [this] { startReview({}); });
    connect(m_sweep, &QAction::triggered, this, [this] { startReview({.sweeps = true}); });
    connect(m_signOff, &QAction::triggered, this, &ReviewMode::askForSignOff);
    connect(m_evidence, &QAction::triggered, this, [this] {
        commit();
        m_session->writeEvidence([](const QString &folder, const QString &) {
            QDesktopServices::openUrl(QUrl::fromLocalFile(folder + "/review.html"));
        });
    });
    connect(m_copySummary, &QAction::triggered, this, [this] {
        commit();
        m_session->writeEvidence(
            [](const QString &, const QString &summary) { QGuiApplication::clipboard()->setText(summary); });
    });
}

void ReviewMode::followSession()
{
    NoticeArea *notices = &workspace().notices();
    connect(m_session, &ReviewSession::standingChanged, this, &ReviewMode::showStanding);
    connect(m_session, &ReviewSession::failed, notices, &NoticeArea::postError);
    connect(m_session, &ReviewSession::checksAdded, this, [=, this](const QStringList &names) {
        notices->post("review", theme::Tone::Passed,
                      tr("Added to %1: %2.").arg(workspace().topology().path().section('/', -1), fewOf(names)));
    });
    connect(m_session, &ReviewSession::signedOff, this, [this] { m_next->setFocus(); });
    connect(&workspace(), &Workspace::baselineRequested, this, &ReviewMode::askAboutBaseline);
    connect(&workspace(), &Workspace::nodesRenamed, this, [=, this](const QMap<QString, QString> &names) {
        if (!m_session->marksFile().isOpen())
            m_session->open();
        if (const Result<> renamed = m_session->renameCandidates(names); !renamed)
            notices->postError(renamed.error().message);
    });
}

void ReviewMode::startReview(const ReviewOptions &options)
{
    NoticeArea &notices = workspace().notices();
    notices.withdraw("review");
    if (const Result<> prepared = m_session->prepare(); !prepared)
        return notices.post("review", theme::Tone::Accent, prepared.error().message);
    if (!workspace().saveAll())
        return;
    const auto doubt = m_session->mergeDoubt();
    if (!doubt)
        return m_session->run(options);
    const auto replace = [=, this] {
        m_session->setWay(ReviewSession::Way::WholeConfigs);
        startReview(options);
    };
    const auto merge = [=, this] {
        m_session->mergeAnyway();
        startReview(options);
    };
    if (doubt->areWholeConfigs)
        notices.post("review", theme::Tone::Accent, doubt->text,
                     {{tr("Replace the config"), replace}, {tr("Merge it in"), merge}});
    else
        notices.post("review", theme::Tone::Accent, doubt->text, {{tr("Merge it in"), merge}});
}

void ReviewMode::openProject(const QString & /*file*/)
{
    m_session->open();
}

void ReviewMode::commit()
{
    m_differences->commit();
}

void ReviewMode::showEvent(QShowEvent *event)
{
    Mode::showEvent(event);
    if (workspace().topology().isOpen() && !m_session->marksFile().isOpen())
        m_session->open();
    m_change->refresh();
    showStanding();
}

void ReviewMode::showPage()
{
    const Review *review = m_session->review();
    const auto tab = Page(m_tabs->currentIndex());
    m_pages->setCurrentIndex(!workspace().topology().isOpen() ? NoTopology
                             : tab == Edits                   ? Edits
                             : !review                        ? NotReviewed
                             : review->failure                ? BrokeOff
                                                              : tab);
}

void ReviewMode::showStanding()
{
    const Review *review = m_session->review();
    const Marks &marks = m_session->marks();
    const bool isStale = m_session->isStale();
    for (QAction *action : {m_run, m_sweep})
        action->setEnabled(workspace().topology().isOpen() && !workspace().controller().isBusy());
    for (QAction *action : {m_evidence, m_copySummary})
        action->setEnabled(review && !isStale);
    const bool isSigned = !m_session->signedFolder().isEmpty();
    for (QAction *action : {m_openPlan, m_baseline})
        action->setEnabled(isSigned && m_run->isEnabled());
    m_next->setVisible(isSigned && !isStale &&
                       (!review || standingOf(*review, marks).signature == Standing::Signature::Valid));
    m_next->setEnabled(m_openPlan->isEnabled());
    m_signOff->setEnabled(m_session->canSignOff() && m_run->isEnabled());
    const auto counted = [](const QString &title, size_t count) {
        return count == 0 ? title : title + QString(" (%1)").arg(count);
    };
    m_tabs->setTabText(Differences, counted(tr("Differences"), review ? review->differences.size() : 0));
    m_tabs->setTabText(Verdicts, review && !review->untested.empty()
                                     ? tr("Checks (%1 untested)").arg(review->untested.size())
                                     : tr("Checks"));
    showPage();

    const Standing standing = review ? standingOf(*review, marks) : Standing();
    const auto say = [this](Outcome outcome, const QString &text) {
        m_banner->setMessage(outcome == Outcome::NotRun ? Tone::Muted : theme::toneOf(outcome),
                             theme::outcomeIcon(outcome), text.trimmed());
    };
    if (const std::vector<Diagnostic> problems = m_session->marksFile().problems(); !problems.empty())
        say(Outcome::Error, problems.front().format(m_session->marksFile().path().section('/', -1)));
    else if (!review)
        say(Outcome::NotRun, marks.signOff
                                 ? tr("Review to see whether the sign-off by %1 still holds.").arg(marks.signOff->by)
                                 : tr("Edit a config, then review what that alters."));
    else if (isStale)
        say(Outcome::NotRun, marks.signOff ? tr("The files have changed, so the sign-off is void. Review again.")
                                           : tr("The files have changed since this review. Review again."));
    else if (review->failure)
        say(Outcome::Error, review->failure->message.section('\n', 0, 5).remove(workspace().folder() + '/'));
    else if (standing.signature == Standing::Signature::Valid)
        say(Outcome::Passed, standing.signatureText);
    else if (standing.outcome == Outcome::Failed && standing.rollsBack &&
             standing.unintended + standing.blockingChecks == 0)
        m_banner->setMessage(Tone::Accent, QString(standing.text + ' ' + standing.signatureText).trimmed());
    else
        say(standing.outcome, standing.text + ' ' + standing.signatureText);
}

void ReviewMode::askForSignOff()
{
    commit();
    const Review &review = *m_session->review();
    QStringList blocks;
    for (const DeviceChange &deviceChange : review.deviceChanges) {
        if (!deviceChange.commands.isEmpty())
            blocks << "▸ " + deviceChange.node + '\n' + maskSecrets(shownCommands(deviceChange, review.timeline.pause));
    }
    auto *dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Sign off"));
    auto *commands = new QPlainTextEdit(blocks.join('\n'));
    commands->setAccessibleName(tr("Commands"));
    commands->setReadOnly(true);
    commands->setFont(theme::monospaceFont());
    auto *name = new QLineEdit(QSettings().value("review/signer", qEnvironmentVariable("USER")).toString());
    theme::named(name, "reviewSigner", tr("Your name"));
    name->setPlaceholderText(tr("Your name"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *sign = theme::named(buttons->addButton(tr("Sign off"), QDialogButtonBox::AcceptRole), "reviewSign");
    const auto enable = [=] { sign->setEnabled(!name->text().trimmed().isEmpty()); };
    enable();
    connect(name, &QLineEdit::textChanged, dialog, enable);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, name] {
        QSettings().setValue("review/signer", name->text());
        m_session->signOff(name->text());
    });

    auto *layout = new QVBoxLayout(dialog);
    layout->setSpacing(10);
    layout->addWidget(theme::paragraph(
        blocks.isEmpty()
            ? tr("The change sends nothing to any device. The sign-off is void once its files change.")
            : tr("Signing off writes a change job with these commands and their rollback. It sends nothing "
                 "now, and refuses to run on a device that has drifted.")));
    layout->addWidget(commands, 1);
    commands->setVisible(!blocks.isEmpty());
    if (const size_t gaps = review.untested.size() + size_t(review.limits.size()); gaps > 0)
        layout->addWidget(theme::paragraph(
            tr("Points that the lab could not test: %1. They are listed under Checks.").arg(gaps), Tone::Error));
    layout->addWidget(name);
    layout->addWidget(buttons);
    name->setFocus();
    dialog->resize(560, blocks.isEmpty() ? 160 : 420);
    dialog->open();
}

void ReviewMode::askAboutBaseline(const QString &folder)
{
    if (!workspace().saveAll())
        return;
    if (!m_session->marksFile().isOpen())
        m_session->open();
    const auto baseline = m_session->newBaseline(folder, workspace().configFiles());
    if (!baseline)
        return workspace().notices().postError(baseline.error().message);
    std::vector<TextDifference> differences;
    for (const auto &[node, before, after] : baseline->configs)
        differences.push_back({node, before, after});
    const auto adopt = [this, baseline = *baseline] {
        if (const Result<> adopted = m_session->adoptBaseline(baseline, workspace().configFiles()); !adopted)
            return workspace().notices().postError(adopted.error().message);
        emit workspace().baselineMade(baseline.folder);
    };
    const bool isShipped =
        std::ranges::any_of(recordedRuns(workspace().folder(), RunSelection::All), [&](const RecordedRun &run) {
            return !run.isOfLab && run.keeps(shippingScenario(folder));
        });
    askAboutDifferences(
        window(), tr("Make this change the baseline?"),
        !isShipped ? tr("No run of its plan on this machine has left the change on real devices. Go on only if "
                        "they have it by other means, or the lab will be unlike the real network.")
                   : tr("The project's configs take on the change, so that the lab is like the real network again. "
                        "Nothing is sent to a device."),
        differences, {{tr("Make it the baseline"), adopt}});
}

} // namespace labgate
