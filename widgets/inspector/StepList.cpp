#include "StepList.h"

#include "control/lab/LabController.h"
#include "core/yaml/YamlWriter.h"
#include "document/TopologyDocument.h"
#include "document/edits/Written.h"
#include "widgets/checks/VerdictLook.h"
#include "widgets/theme/Parts.h"

namespace labgate {
namespace {

constexpr int mostRowsInView = 9;

QString textOf(const YamlNode &written, int step, const Scenario *scenario)
{
    std::vector<const Step *> read;
    for (size_t i = 0; scenario && i < scenario->steps.size(); ++i) {
        if (scenario->steps[i].index == step && scenario->steps[i].kind)
            read.push_back(&scenario->steps[i]);
    }
    if (read.size() == 1)
        return read.front()->summary();
    return flowYaml(written.toJson()).remove('{').remove('}');
}

} // namespace

StepList::StepList(const LabController &controller, QWidget *parent) : QListWidget(parent), m_controller(controller)
{
    theme::named(this, "steps", tr("Steps"));
    setUniformItemSizes(true);
    setIconSize({16, 16});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

int StepList::writtenStepOf(const std::optional<StepId> &id) const
{
    const Scenario *scenario = m_controller.document().lastGoodFile().scenario(m_id);
    const bool isHere =
        id && scenario && id->name == m_id && id->step > 0 && size_t(id->step) <= scenario->steps.size();
    return isHere ? scenario->steps[size_t(id->step - 1)].index : -1;
}

std::optional<Verdict> StepList::verdictOf(int step) const
{
    const Verdict *whole = m_controller.verdicts().find(ResultRole::Scenario, m_id);
    // Once the steps have changed, a position no longer tells which of them a verdict is for.
    if (!whole || whole->staleness == Staleness::DefinitionChanged)
        return std::nullopt;
    Verdict verdict{.origin = whole->origin, .staleness = whole->staleness};
    const std::vector<ResultNode> &results = whole->result.children;
    for (size_t i = 0; i < results.size(); ++i) {
        if (writtenStepOf(StepId{ResultRole::Step, m_id, int(i) + 1}) == step) {
            verdict.result.children.push_back(results[i]);
            verdict.result.duration += results[i].duration;
        }
    }
    verdict.result.outcome = verdict.result.outcomeOfChildren();
    if (verdict.result.children.size() == 1)
        verdict.result = ResultNode(verdict.result.children.front());
    return verdict.result.outcome == Outcome::NotRun ? std::nullopt : std::optional(verdict);
}

void StepList::showScenario(const QString &id, int selectedStep)
{
    const QSignalBlocker blocker(this);
    m_id = id;
    const GateFile &file = m_controller.document().lastGoodFile();
    const int position = int(NamedSection::scenarios().namesIn(file.root).indexOf(id));
    const YamlNode steps = position < 0 ? YamlNode() : writtenAt(file.root, {"scenarios", position, "steps"});
    const int stepCount = int(steps.items().size());
    while (count() > stepCount)
        delete takeItem(count() - 1);
    while (count() < stepCount)
        addItem(QString());

    const int paused = writtenStepOf(m_controller.pausedAt());
    const int running = writtenStepOf(m_controller.verdicts().running());
    for (int step = 0; step < stepCount; ++step) {
        const QString text = textOf(steps.items()[size_t(step)], step, file.scenario(id));
        const auto verdict = verdictOf(step);
        QListWidgetItem *row = item(step);
        row->setText(QString("%1  %2").arg(step + 1).arg(text));
        row->setToolTip(theme::plainToolTip(text));
        row->setIcon(step == paused    ? theme::icon("step", theme::Tone::Accent)
                     : step == running ? runningIcon()
                                       : iconOf(verdict ? &*verdict : nullptr));
        row->setData(Qt::AccessibleDescriptionRole,
                     step == paused ? tr("next") : outcomeLabel(verdict ? verdict->result.outcome : Outcome::NotRun));
    }
    setFixedHeight(std::clamp(stepCount, 1, mostRowsInView) * std::max(sizeHintForRow(0), 24) + 2 * frameWidth());
    setCurrentRow(selectedStep, QItemSelectionModel::ClearAndSelect);
    if (std::max(paused, running) >= 0)
        scrollToItem(item(std::max(paused, running)));
}

} // namespace labgate
