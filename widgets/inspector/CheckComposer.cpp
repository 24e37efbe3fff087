#include "CheckComposer.h"

#include "CheckKindBox.h"
#include "LivePreview.h"
#include "control/Drafts.h"
#include "control/SuiteEdits.h"
#include "control/lab/LabController.h"
#include "widgets/forms/RecordEditors.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace labgate {

using theme::Tone;

CheckComposer::CheckComposer(LabController &controller, const Form::Suggester &suggester)
    : m_controller(controller), m_form(new Form), m_kind(new CheckKindBox(controller.document().kinds(), *m_form)),
      m_notice(addNotice()), m_preview(new LivePreview(controller)), m_add(new QPushButton(tr("Add"))),
      m_addAndRun(new QPushButton(tr("Add and run"))), m_back(new QPushButton(tr("Back to my draft")))
{
    setObjectName("composer");
    setFocusProxy(m_kind);
    setHeading(theme::icon("add", Tone::Accent), tr("New check"), tr("Not in the file yet"));
    const TopologyDocument &document = controller.document();
    m_form->setSuggester(m_preview->withPaths(suggester));
    m_form->setValidator([&document](const YamlNode &draft, Diagnostics &problems) {
        const GateFile &file = document.lastGoodFile();
        const YamlNode &name = draft["name"];
        validateCheck(name.exists() ? draft : draft.with("name", YamlNode::fromJson("draft")), file.topology,
                      document.kinds(), problems);
        if (file.check(name.text()))
            problems.error(name.span(), tr("The name '%1' is taken.").arg(name.text()));
    });
    QBoxLayout *body = addBody();
    m_back->hide();
    body->addWidget(m_back);
    body->addWidget(labelledRow(tr("Kind"), m_kind));
    body->addWidget(m_form);

    auto *cancel = theme::named(new QPushButton(tr("Cancel")), "cancel");
    m_add->setObjectName("add");
    m_addAndRun->setObjectName("addAndRun");
    m_addAndRun->setDefault(true);
    m_addAndRun->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    QBoxLayout *buttons = theme::row({}, {cancel, theme::Gap{}, m_add, m_addAndRun});
    foot()->addWidget(m_preview->output());
    foot()->addWidget(m_preview);
    foot()->addLayout(buttons);

    new QShortcut(Qt::CTRL | Qt::Key_Return, this, m_addAndRun, &QPushButton::click);
    connect(m_back, &QPushButton::clicked, this, [this] {
        load(m_replaced);
        m_isEdited = true;
        m_back->hide();
    });
    connect(this, &CheckComposer::finished, m_back, &QWidget::hide);
    connect(m_add, &QPushButton::clicked, this, &CheckComposer::add);
    connect(m_addAndRun, &QPushButton::clicked, this, [this] {
        if (add())
            m_controller.run({.names = {m_controller.document().selection().check}});
    });
    connect(cancel, &QPushButton::clicked, this, [this] {
        m_isEdited = false;
        emit finished();
    });
    connect(m_form, &Form::edited, this, [this] {
        m_isEdited = true;
        followForm();
    });
    connect(&document, &TopologyDocument::opened, this, [this] {
        m_isEdited = false;
        m_back->hide();
    });
    connect(&document, &TopologyDocument::changed, this, [this] {
        if (isVisible())
            followForm();
    });
}

void CheckComposer::start(const QString &node)
{
    if (m_isEdited)
        followForm();
    else
        load(node.isEmpty() ? JsonObject{{"kind", "exec"}} : JsonObject{{"kind", "exec"}, {"src", json(node)}});
    m_form->focusFirstGap({"name"});
}

void CheckComposer::propose(const JsonObject &test)
{
    if (std::exchange(m_isEdited, false)) {
        m_replaced = m_form->value();
        m_back->show();
    }
    load(test);
}

void CheckComposer::leave()
{
    m_preview->setDraft({});
}

void CheckComposer::load(const JsonObject &test)
{
    const CheckKind *kind =
        m_controller.document().kinds().check(JsonView(test.at(test.contains("type") ? "type" : "kind")).text());
    m_kind->setKind(kind);
    m_form->load(describerOf(kind), YamlNode::fromJson(test));
    followForm();
}

JsonObject CheckComposer::test() const
{
    // Written in the order of the form, whatever the order of typing.
    const JsonObject values = m_form->value();
    JsonObject test{{"name", nullptr}};
    const CheckKind *kind = m_controller.document().kinds().check(m_kind->currentData().toString());
    for (const auto &[key, value] : kind->identity())
        test[key] = value;
    for (const Field &field : kind->allFields()) {
        if (const Json *value = values.if_contains(field.key.toStdString()))
            test[field.key.toStdString()] = *value;
    }
    test.insert(values.begin(), values.end());
    if (test["name"].is_null())
        test["name"] = json(nameFor(test, m_controller.document().lastGoodFile()));
    return test;
}

void CheckComposer::followForm()
{
    m_form->setScope(m_controller.document().lastGoodFile().topology.scope);
    m_form->validate();
    const bool isRight = m_form->errors().isEmpty();
    const JsonObject values = test();
    if (auto *name = m_form->findChild<QLineEdit *>("name"))
        name->setPlaceholderText(isRight ? JsonView(values.at("name")).text() : tr("automatic"));
    m_add->setEnabled(isRight);
    m_addAndRun->setEnabled(isRight);
    m_notice->setMessage(Tone::Muted, m_form->generalErrors().join('\n'));
    m_preview->setDraft(YamlNode::fromJson(values));
}

bool CheckComposer::add()
{
    if (const auto added = m_controller.document().apply(addChecks({test()})); !added) {
        m_notice->setMessage(Tone::Failed, added.error().message);
        return false;
    }
    m_isEdited = false;
    emit finished();
    return true;
}

} // namespace labgate
