#include "RuleInspector.h"

#include "ComplianceLook.h"
#include "TestPane.h"
#include "widgets/forms/RecordEditors.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/DocumentForm.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace labgate::compliance {

using theme::Tone;

RuleInspector::RuleInspector(const Desk &desk)
    : RulePane(desk), m_title(theme::heading({})), m_notice(new theme::Banner), m_name(new QLineEdit),
      m_nameRow(labelledRow(tr("Name"), m_name)), m_form(new DocumentForm)
{
    theme::named(m_name, "ruleName", tr("Name"));
    m_notice->setObjectName("ruleNotice");
    m_form->setSuggester(
        [this](const Field &field, const QString &, const QString &) { return suggestionsFor(field); });
    QBoxLayout *column = theme::scrollingColumn(this);
    column->addWidget(m_title);
    column->addWidget(m_nameRow);
    column->addWidget(m_form);
    // Below the form, so that the inputs do not move when a problem comes or goes.
    QBoxLayout *foot = theme::column({.margins = {6, 0, 6, 6}}, {m_notice});
    static_cast<QBoxLayout *>(layout())->addLayout(foot);
    connect(m_name, &QLineEdit::editingFinished, this, &RuleInspector::rename);
    connect(m_form, &DocumentForm::refused, this, &RulePane::refused);
}

void RuleInspector::present(const RulePlace &place)
{
    const auto rules = m_desk.project.rules();
    const Rule *rule = place.in(*rules);
    const auto file = rule ? m_desk.project.ruleFile(place.file) : nullptr;
    if (std::exchange(m_place, place) != place || !m_name->isModified()) {
        m_name->setText(rule ? rule->name : QString());
        m_name->setCursorPosition(m_name->hasFocus() ? m_name->cursorPosition() : 0);
    }
    m_title->setText(rule ? singularOf(place.section) : tr("Choose a rule to edit it"));
    m_title->setTone(rule ? Tone::Text : Tone::Muted);
    m_nameRow->setVisible(rule && place.section != Section::Waivers);
    QStringList apart{"name", textKey(place.section)};
    if (rule && place.section == Section::Tests)
        apart += TestPane::lineKeys() + (TestPane::isOfLines(*rule) ? QStringList{"file"} : QStringList());
    const auto fields = [section = place.section](const YamlNode &) { return sectionFields(section); };
    if (std::exchange(m_apart, apart) != apart)
        m_form->bind(nullptr, {}, fields, {}, {});
    m_form->bind(file ? *file : nullptr, rule ? m_desk.project.pathOf(place) : YamlPath(), fields, apart,
                 rule ? rule->name : QString());
    showProblems(*rules);
}

void RuleInspector::showProblems(const Rules &checked)
{
    QStringList lines;
    if (const Rule *rule = m_place.in(checked)) {
        for (const Diagnostic &problem : checked.problemsIn(*rule)) {
            // The form shows these beside their fields.
            if (!m_form->errors().contains(problem.message))
                lines << problem.message;
        }
    }
    m_notice->setMessage(Tone::Failed, lines.mid(0, 3).join('\n'));
}

void RuleInspector::commit()
{
    m_form->flush();
    rename();
}

void RuleInspector::focusFirstInput()
{
    if (m_place.section == Section::Waivers)
        return m_form->focusFirstGap();
    m_name->setFocus();
    m_name->selectAll();
}

void RuleInspector::rename()
{
    if (!m_name->isModified())
        return;
    m_name->setModified(false);
    m_form->flush();
    if (const auto renamed = m_desk.project.rename(m_place, m_name->text().trimmed()); !renamed) {
        emit refused(renamed.error().message);
        present(m_place);
    }
}

QStringList RuleInspector::suggestionsFor(const Field &field) const
{
    const auto rules = m_desk.project.rules();
    const auto fleet = m_desk.auditor.fleet();
    const QString &key = field.key;
    if (key == u"selectors")
        return rules->names(Section::Selectors);
    if (key == u"test" || key == u"tests")
        return rules->names(Section::Tests);
    if (key == u"serializer")
        return rules->names(Section::Serializers) + builtInSerializers();
    if (key == u"devices")
        return fleet->names();
    // "site", "site_filter" and "platforms" all take the names of an aspect.
    const QString stem = key == u"type_filter" ? QString("device_type") : key.section("_filter", 0, 0);
    const QString aspect = stem.endsWith('s') ? stem.chopped(1) : stem;
    QSet<QString> names;
    for (const Member &device : fleet->devices) {
        if (aspectKeys().contains(aspect))
            names << device.aspect(aspect);
        for (const JsonView tag : (key == u"tag_filter" ? JsonView(device.facts)["tags"] : JsonView()).items())
            names << tag["slug"].text();
    }
    names.remove({});
    QStringList sorted = names.values();
    sorted.sort(Qt::CaseInsensitive);
    return sorted;
}

} // namespace labgate::compliance
