#include "Tables.h"

#include "control/review/ReviewSession.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "review/compare/TextDiff.h"
#include "review/report/Evidence.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Listing.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Table.h"

#include <QStackedWidget>

namespace labgate {
namespace {

using namespace review;
using theme::Listing;
using theme::Table;
using theme::TableRow;
using theme::Tone;

QWidget *titled(const QString &title, QWidget *content)
{
    theme::Label *label = theme::heading(title);
    label->setContentsMargins(12, 10, 12, 10);
    return theme::pane({label, theme::rule(), {content, 1}});
}

void follow(ReviewSession &session, QWidget *page, const std::function<void(const Review &)> &show)
{
    QObject::connect(&session, &ReviewSession::reviewed, page, [&session, show] {
        if (session.review())
            show(*session.review());
    });
}

void showVerdicts(Table *table, std::vector<VerdictPair> verdicts)
{
    std::ranges::sort(verdicts, {}, [](const VerdictPair &one) {
        return std::tuple(!one.blocks(), one.before == one.after, one.name);
    });
    const auto cell = [](Outcome outcome) {
        return theme::Cell(outcome == Outcome::NotRun ? QString("—") : outcomeLabel(outcome),
                           theme::outcomeIcon(outcome));
    };
    std::vector<TableRow> rows;
    rows.reserve(verdicts.size());
    for (const VerdictPair &one : verdicts)
        rows.push_back({{one.name, one.isCompliance ? Tr::tr("Compliance") : Tr::tr("Check"), cell(one.before),
                         cell(one.after), one.message}});
    if (rows.empty())
        rows.push_back({{Tr::tr("The project has no checks.")}, Tone::Muted});
    table->setRows(std::move(rows));
}

} // namespace

QWidget *newVerdictsPage(ReviewSession &session)
{
    auto *verdicts = new Table("reviewVerdicts", Tr::tr("Verdicts"),
                               {Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Before"), Tr::tr("After"), Tr::tr("Why")}, 4);
    auto *untested =
        new Table("reviewUntested", Tr::tr("Untested"), {Tr::tr("Node"), Tr::tr("Clause"), Tr::tr("Why")}, 2);
    QWidget *page = theme::pane({{titled(Tr::tr("Checks and compliance tests"), verdicts), 1},
                                 theme::rule(),
                                 {titled(Tr::tr("What the lab could not test"), untested), 1}});
    follow(session, page, [=](const Review &review) {
        showVerdicts(verdicts, review.verdicts);
        std::vector<TableRow> rows;
        rows.reserve(review.untested.size());
        for (const Untested &clause : review.untested)
            rows.push_back({{{clause.node, theme::icon("warning", Tone::Error)}, clause.clause, clause.reason}});
        for (const QString &limit : review.limits)
            rows.push_back({{limit}});
        if (rows.empty())
            rows.push_back({{Tr::tr("No changed policy clause went unexercised.")}, Tone::Muted});
        untested->setRows(std::move(rows));
    });
    return page;
}

QWidget *newFailuresPage(ReviewSession &session, QAction *sweep)
{
    auto *invitation = new theme::EmptyState("fault", Tr::tr("What would a single failure break?"),
                                             Tr::tr("A sweep takes each link and router down in turn, before and after "
                                                    "the change, and shows the weaknesses that it adds or removes."));
    invitation->addButton(sweep);
    auto *table = new Table("reviewFailures", Tr::tr("Failures"),
                            {Tr::tr("Failure"), Tr::tr("Breaks before"), Tr::tr("Breaks after")}, 1);
    auto *page = new QStackedWidget;
    page->addWidget(invitation);
    page->addWidget(table);
    follow(session, page, [=](const Review &review) {
        constexpr qsizetype shown = 6;
        page->setCurrentIndex(review.sweep ? 1 : 0);
        std::vector<Failure> failures = review.sweep ? review.sweep->failures : std::vector<Failure>();
        const auto isHarmless = [](const Failure &one) { return !one.after || one.after->empty(); };
        std::ranges::sort(failures, {}, [&](const Failure &one) {
            return std::tuple(one.before == one.after, isHarmless(one), one.name);
        });
        std::vector<TableRow> rows;
        for (const Failure &failure : failures) {
            const bool isSame = failure.before == failure.after;
            const QIcon icon = theme::outcomeIcon(isHarmless(failure) ? Outcome::Passed : Outcome::Failed,
                                                  isSame ? theme::GlyphFill::Hollow : theme::GlyphFill::Solid);
            rows.push_back({{{failure.name, icon}, damageText(failure.before, shown), damageText(failure.after, shown)},
                            isSame ? Tone::Muted : Tone::Text});
        }
        table->setRows(std::move(rows));
    });
    return page;
}

QWidget *newCommandsPage(ReviewSession &session)
{
    auto *diff = new Listing("reviewDiff", Tr::tr("Config changes"));
    auto *commands = new Listing("reviewCommands", Tr::tr("Commands"));
    auto *rollback = new Listing("reviewRollback", Tr::tr("Rollback"));
    const auto part = [](Listing *listing) { return theme::Part(titled(listing->accessibleName(), listing), 1); };
    auto *page = new QWidget;
    theme::row({.in = page, .spacing = 0},
               {part(diff), theme::rule(Qt::Vertical), part(commands), theme::rule(Qt::Vertical), part(rollback)});
    follow(session, page, [=](const Review &review) {
        QHash<Listing *, QStringList> blocks;
        const auto add = [&](Listing *listing, const QString &title, const QString &text) {
            if (!text.isEmpty())
                blocks[listing] << Listing::heading + title + '\n' + maskSecrets(text);
        };
        for (const review::TextChange &text : review.proposal.texts)
            add(diff, text.title, text.diff);
        for (const DeviceChange &deviceChange :
             review.failure ? std::span<const DeviceChange>() : review.deviceChanges) {
            add(diff, Tr::tr("Running config of %1").arg(deviceChange.node),
                unifiedDiff(deviceChange.before, deviceChange.after));
            add(commands, deviceChange.node, shownCommands(deviceChange, review.timeline.pause));
            add(commands, Tr::tr("How they differ from your lines for %1").arg(deviceChange.node),
                deviceChange.moves().join('\n'));
            add(rollback, deviceChange.node, deviceChange.rollback);
        }
        for (Listing *listing : {diff, commands, rollback})
            listing->setPlainText(blocks.value(listing, {Tr::tr("None.")}).join('\n'));
    });
    return page;
}

} // namespace labgate
