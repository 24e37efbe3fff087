#include "CheckInspector.h"

#include "BoundForm.h"
#include "CheckKindBox.h"
#include "LivePreview.h"
#include "ResultView.h"
#include "control/lab/LabController.h"
#include "widgets/checks/VerdictLook.h"
#include "widgets/forms/RecordEditors.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

namespace labgate {
namespace {

Check checkOf(const YamlNode &written, const TopologyDocument &document, Diagnostics &&problems = {})
{
    return readCheck(written, document.lastGoodFile().topology, document.kinds(), problems);
}

} // namespace

CheckInspector::CheckInspector(LabController &controller, const ChecksPane::Actions &actions,
                               const Form::Suggester &suggester)
    : m_controller(controller),
      m_form(new BoundForm(
          controller.document(),
          [&controller](const YamlNode &written) { return describerOf(checkOf(written, controller.document()).kind); },
          {}, addNotice())),
      m_kind(new CheckKindBox(controller.document().kinds(), *m_form)), m_editor(labelledRow(tr("Kind"), m_kind)),
      m_packNote(theme::paragraph({}, theme::Tone::Muted)), m_result(new ResultView),
      m_preview(new LivePreview(controller))
{
    setObjectName("checkInspector");
    const TopologyDocument &document = controller.document();
    m_form->setSuggester(m_preview->withPaths(suggester));
    m_form->setValidator([&document](const YamlNode &draft, Diagnostics &problems) {
        validateCheck(draft, document.lastGoodFile().topology, document.kinds(), problems);
    });
    for (QAction *action : {actions.runSelected, actions.showInYaml, actions.remove})
        addHeadingButton(theme::actionButton(action));
    QBoxLayout *definition = addBody(tr("Definition"));
    definition->addWidget(m_packNote);
    definition->addWidget(m_editor);
    definition->addWidget(m_form);
    addBody(tr("Result"))->addWidget(m_result);
    foot()->addWidget(m_preview->output());
    foot()->addWidget(m_preview);
    setFocusProxy(tabs());

    connect(m_form, &BoundForm::valueChanged, this, &CheckInspector::followForm);
    connect(tabs(), &QTabBar::currentChanged, this, &CheckInspector::followForm);
    connect(&controller.verdicts(), &VerdictBook::changed, this, &CheckInspector::showVerdict);
    connect(&document, &TopologyDocument::changed, this, &CheckInspector::showVerdict);
}

void CheckInspector::inspect(const QString &name)
{
    const ItemAddress address{"tests", "name", name};
    const bool isNew = m_name != name && m_form->address() != address;
    m_name = name;
    const Check *check = m_controller.document().lastGoodFile().check(name);
    const bool isFromPack = check && check->index < 0;
    m_packNote->setText(isFromPack ? tr("This check comes from the pack '%1', and is changed there.").arg(check->pack)
                                   : QString());
    m_packNote->setVisible(isFromPack);
    m_editor->setVisible(!isFromPack);
    m_form->setVisible(!isFromPack);
    m_form->bind(isFromPack ? std::nullopt : std::optional(address));
    if (isNew) {
        m_hadVerdict = m_controller.verdicts().find(ResultRole::Test, name) != nullptr;
        tabs()->setCurrentIndex(m_hadVerdict ? Outcome : Definition);
    }
    showVerdict();
    followForm();
}

void CheckInspector::showDefinition()
{
    tabs()->setCurrentIndex(Definition);
}

void CheckInspector::flush()
{
    m_form->flush();
}

void CheckInspector::leave()
{
    m_name.clear();
    m_form->bind({});
    m_preview->setDraft({});
}

void CheckInspector::followForm()
{
    const YamlNode draft = m_form->address() ? m_form->draft() : YamlNode();
    if (draft.exists())
        m_kind->setKind(checkOf(draft, m_controller.document()).kind);
    m_preview->setDraft(tabs()->currentIndex() == Definition ? draft : YamlNode());
}

void CheckInspector::showVerdict()
{
    if (m_name.isEmpty())
        return;
    const Verdict *verdict = m_controller.verdicts().find(ResultRole::Test, m_name);
    const Check *check = m_controller.document().lastGoodFile().check(m_name);
    const QString kind = check && check->kind ? check->kind->title : tr("Check");
    const QString node = check ? someOf(check->nodes()) : QString();
    setHeading(iconOf(verdict), m_name, node.isEmpty() ? kind : kind + " · " + node);
    m_kind->setEnabled(m_controller.document().isParsed());
    m_result->setVerdict(verdict, tr("No verdict yet. Run the check to see what it expects and what it observes."));
    // Someone who is typing is not interrupted.
    if (!std::exchange(m_hadVerdict, verdict != nullptr) && verdict && !m_form->isAncestorOf(window()->focusWidget()))
        tabs()->setCurrentIndex(Outcome);
}

} // namespace labgate
