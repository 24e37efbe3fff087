#include "EntryPage.h"

#include "control/testbed/TestbedFile.h"
#include "widgets/forms/Fold.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QToolButton>

namespace labgate {

using Kind = EntryForm::Kind;

EntryPage::EntryPage(TestbedFile &file, QWidget *parent) : QScrollArea(parent), m_file(file)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&file, &TestbedFile::changed, this, &EntryPage::followFile);
}

void EntryPage::setOwner(const std::optional<YamlPath> &owner)
{
    if (owner == m_owner)
        return;
    m_owner = owner;
    rebuild();
}

void EntryPage::commit()
{
    for (EntryForm *form : QList(m_forms)) {
        if (m_forms.contains(form))
            form->commit();
    }
}

void EntryPage::focusName()
{
    if (!m_forms.isEmpty())
        m_forms.front()->findChild<Form *>()->focusFirstGap();
}

QList<YamlPath> EntryPage::wantedForms() const
{
    const YamlNode owner = m_owner ? yamlAt(m_file.testbed().root, *m_owner) : YamlNode();
    QList<YamlPath> paths;
    if (owner.exists() && !m_owner->isEmpty()) {
        paths << *m_owner;
        for (const YamlEntry &entry : owner["connections"].entries())
            paths << *m_owner + YamlPath{"connections", entry.key.text()};
    }
    for (const YamlEntry &entry : owner["credentials"].entries())
        paths << *m_owner + YamlPath{"credentials", entry.key.text()};
    return paths;
}

void EntryPage::followFile()
{
    if (!std::ranges::equal(wantedForms(), m_forms, {}, {}, &EntryForm::path))
        return rebuild();
    for (EntryForm *form : std::as_const(m_forms))
        form->followFile();
}

void EntryPage::rebuild()
{
    // This may run within a signal of one of the old forms.
    for (EntryForm *form : std::exchange(m_forms, {}))
        form->findChild<Form *>()->disconnect(form);
    if (QWidget *old = takeWidget())
        old->deleteLater();
    auto *page = new QWidget;
    QBoxLayout *column = theme::column({.in = page, .margins = {14, 12, 14, 14}, .spacing = 10});
    if (m_owner && m_owner->isEmpty()) {
        column->addWidget(
            theme::paragraph(tr("A connection uses the credential named default unless it names another. "
                                "Passwords are asked for when a device wants one, and kept in the keychain."),
                             theme::Tone::Muted));
        addTable(*column, Kind::Credential);
    } else if (!wantedForms().isEmpty()) {
        column->addWidget(addForm(Kind::Device, *m_owner));
        connect(m_forms.front(), &EntryForm::renaming, this, &EntryPage::deviceRenaming);
        addTable(*column, Kind::Connection);
        addTable(*column, Kind::Credential);
    }
    column->addStretch();
    setWidget(page);
}

EntryForm *EntryPage::addForm(Kind kind, const YamlPath &path)
{
    return m_forms.emplace_back(new EntryForm(m_file, kind, path));
}

void EntryPage::addTable(QBoxLayout &column, Kind kind)
{
    const bool isConnection = kind == Kind::Connection;
    const YamlPath table = *m_owner + YamlPath{isConnection ? QString("connections") : QString("credentials")};
    auto *add = theme::iconButton("add", isConnection ? tr("Add a connection") : tr("Add a credential"));
    add->setObjectName("add:" + table.last().key);
    QBoxLayout *title = theme::row({}, {{theme::heading(isConnection         ? tr("Connections")
                                                        : m_owner->isEmpty() ? tr("Credentials")
                                                                             : tr("Its own credentials")),
                                         1},
                                        add});
    column.addWidget(theme::rule());
    column.addLayout(title);
    connect(add, &QToolButton::clicked, this, [this, table, isConnection, description = add->toolTip()] {
        const QString key =
            unusedKey(yamlAt(m_file.testbed().root, table), isConnection ? QString("ssh") : QString("default"));
        apply(description, YamlEdit::set(table + YamlPath{key},
                                         isConnection ? JsonObject{{"protocol", "ssh"}, {"host", json(table[1].key)}}
                                                      : JsonObject{{"username", "admin"}}));
    });

    const YamlNode entries = yamlAt(m_file.testbed().root, table);
    for (const YamlEntry &entry : entries.entries()) {
        const YamlPath path = table + YamlPath{entry.key.text()};
        const QString removal = tr("Remove %1").arg(entry.key.text());
        auto *fold = new Fold(entry.key.text());
        auto *remove = theme::iconButton("delete", removal);
        fold->addButton(remove);
        fold->body()->addWidget(addForm(kind, path));
        fold->setOpen(true);
        column.addWidget(fold);
        connect(remove, &QToolButton::clicked, this, [this, path, removal] { apply(removal, YamlEdit::remove(path)); });
    }
}

void EntryPage::apply(const QString &description, const YamlEdit &edit)
{
    commit();
    if (const auto applied = m_file.apply(description, {edit}); !applied)
        emit failed(applied.error().message);
}

} // namespace labgate
