#include "LivePreview.h"

#include "LiveOutput.h"
#include "checks/JsonPath.h"
#include "control/lab/LabController.h"
#include "document/TopologyDocument.h"
#include "lab/Lab.h"
#include "widgets/theme/Icons.h"

#include <QPushButton>

namespace labgate {

using theme::Tone;

LivePreview::LivePreview(LabController &controller, QWidget *parent)
    : Banner(parent), m_controller(controller), m_try(new QPushButton(tr("Try"))), m_output(new LiveOutput)
{
    setObjectName("preview");
    m_try->setObjectName("try");
    addButton(m_try);
    m_pause.setSingleShot(true);
    m_pause.setInterval(80);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (const auto live = m_controller.warmLab())
            runOn(*live);
    });
    connect(m_try, &QPushButton::clicked, this, &LivePreview::tryNow);
    connect(&controller, &LabController::stateChanged, this, &LivePreview::refresh);
}

LivePreview::~LivePreview()
{
    m_stop.request_stop();
}

void LivePreview::setDraft(const YamlNode &draft)
{
    if (draft["command"].text() != m_draft["command"].text())
        m_answer.reset();
    m_draft = draft;
    m_awaitsTarget = false;
    refresh();
}

QWidget *LivePreview::output() const
{
    return m_output;
}

Form::Suggester LivePreview::withPaths(const Form::Suggester &suggester) const
{
    return [this, suggester](const Field &field, const QString &node, const QString &typed) {
        if (!isJsonPath(field))
            return suggester(field, node, typed);
        return m_answer ? jsonPathCompletions(*m_answer, typed) : QStringList();
    };
}

std::optional<Check> LivePreview::check() const
{
    if (auto whole = checkOf(m_draft); whole || !m_draft["command"].exists())
        return whole;
    JsonObject values = m_draft.toJson().as_object();
    values["assertion"] = JsonObject{{"matches", "."}};
    return checkOf(YamlNode::fromJson(values));
}

std::optional<Check> LivePreview::checkOf(const YamlNode &draft) const
{
    if (!draft.exists())
        return std::nullopt;
    const TopologyDocument &document = m_controller.document();
    Diagnostics problems;
    Check read = readCheck(draft, document.lastGoodFile().topology, document.kinds(), problems);
    return read.kind && !problems.hasErrors() ? std::optional(std::move(read)) : std::nullopt;
}

void LivePreview::showWaiting(const QString &text)
{
    setMessage(Tone::Muted, theme::outcomeIcon(Outcome::NotRun), text);
}

void LivePreview::refresh()
{
    if (m_awaitsTarget)
        return;
    std::exchange(m_stop, {}).request_stop();
    m_pause.stop();
    const auto drafted = check();
    if (!drafted) {
        m_output->hide();
        return showWaiting({});
    }
    const QString obstacle = m_controller.isBusy() ? tr("Waiting for the run to end.")
                             : m_controller.target() == TargetKind::Testbed
                                 ? tr("Real devices are read only when you ask.")
                             : !m_controller.isLabUp()      ? tr("No lab is up to try it on.")
                             : m_controller.isLabOutdated() ? tr("The lab is behind the file.")
                             : drafted->kind->isProbe       ? tr("A probe sends packets only when you ask.")
                                                            : QString();
    m_try->setVisible(!obstacle.isEmpty() && !m_controller.isBusy());
    showWaiting(obstacle.isEmpty() ? tr("Checking…") : obstacle);
    if (obstacle.isEmpty())
        m_pause.start();
    else
        m_output->hide();
}

void LivePreview::tryNow()
{
    m_awaitsTarget = true;
    showWaiting(tr("Checking…"));
    m_controller.withTarget(LabController::Need::CurrentTarget,
                            [this, alive = QPointer(this)](const Result<LiveTarget> &live) {
                                if (!alive || !std::exchange(m_awaitsTarget, false))
                                    return;
                                if (live)
                                    runOn(*live);
                                else
                                    showResult({.outcome = Outcome::Error, .message = live.error().message});
                            });
}

void LivePreview::runOn(const LiveTarget &live)
{
    std::exchange(m_stop, {}).request_stop();
    const auto drafted = check();
    if (!drafted)
        return;
    const auto answer = std::make_shared<Json>();
    m_controller.workers().start(
        Lane::Reads,
        [live, drafted, answer, file = m_controller.document().snapshot(), source = m_stop] {
            const std::stop_callback labEnds(live.stop, [source] { source.request_stop(); });
            const RunContext context{source.get_token()};
            if (const auto settled = live.lab ? live.lab->settle(context) : std::vector<Session>(); !settled)
                return ResultNode{.outcome = Outcome::Error, .message = settled.error().message};
            // A result keeps only a part of the answer.
            QByteArray output;
            const auto keepFirst = [&output](const Event &event) {
                if (const auto *arrived = std::get_if<event::OutputArrived>(&event); arrived && output.isEmpty())
                    output = arrived->output;
            };
            ResultNode result =
                observeOnce(*drafted, live.on(*file),
                            drafted->values["command"].exists() ? RunContext{context.stop, keepFirst} : context);
            if (auto parsed = parseJson(output))
                *answer = *std::move(parsed);
            return result;
        },
        this,
        [this, answer, source = m_stop](const ResultNode &result) {
            if (source != m_stop)
                return;
            m_answer = answer;
            showResult(result);
        });
}

void LivePreview::showResult(const ResultNode &result)
{
    m_output->showAnswer(m_draft["command"].exists() && !result.evidence.empty() ? result.evidence.front() : Evidence(),
                         m_draft["assertion"]);
    if (result.outcome != Outcome::Error && !checkOf(m_draft))
        return showWaiting(tr("Now say what must be true of this output."));
    const QString detail =
        (result.outcome == Outcome::Failed && !result.observed.isEmpty() ? result.observed : result.message)
            .simplified()
            .left(200);
    QString text = result.outcome == Outcome::Passed   ? tr("Holds right now")
                   : result.outcome == Outcome::Failed ? tr("Does not hold right now: %1").arg(detail)
                                                       : tr("Cannot be observed: %1").arg(detail);
    if (m_controller.isExploratory() && m_controller.target() == TargetKind::Lab)
        text = tr("%1 (exploratory)").arg(text);
    setMessage(theme::toneOf(result.outcome), theme::outcomeIcon(result.outcome), text);
}

} // namespace labgate
