#include "FieldEditor.h"

#include "Fold.h"
#include "RecordEditors.h"
#include "core/Tr.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QToolButton>

namespace labgate {
namespace {

/// "r2 · 65002": the values by which a folded item is known.
QString summaryOf(const YamlNode &item)
{
    QStringList words;
    for (const YamlEntry &entry : item.entries()) {
        if (entry.value.isScalar())
            words << (entry.value.text() == u"true" ? entry.key.text() : entry.value.text());
    }
    return words.isEmpty() ? Tr::tr("New entry") : words.join(QString(" · "));
}

/// Rows that the user adds and removes.
class RowsEditor : public FieldEditor
{
public:
    RowsEditor(const Field &field, const YamlNode &written, const FormPlace &place)
        : FieldEditor(field, place), m_written(adopt(written))
    {
        QToolButton *add = theme::iconButton("add", Tr::tr("Add"));
        add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        add->setAccessibleName(Tr::tr("Add to %1").arg(labelOf(field)));
        add->setToolTip(theme::plainToolTip(field.help));
        add->setObjectName(place.path + ":add");
        column()->addWidget(add, 0, Qt::AlignLeft);
        setFocusProxy(add);
        connect(add, &QToolButton::clicked, this, [this] {
            addEmptyRow();
            emit this->place().context->reshaped();
            m_rows.back().widget->show();
            (m_rows.back().key ? m_rows.back().key : m_rows.back().value)->setFocus();
            reportEdit();
        });
    }

protected:
    struct Row {
        QWidget *widget;
        FieldEditor *key;
        FieldEditor *value;
    };

    virtual void addEmptyRow() = 0;

    void addRow(FieldEditor *key, FieldEditor *value)
    {
        auto *widget = new QWidget;
        auto *line = new QHBoxLayout;
        QBoxLayout *stack = theme::column({.in = widget, .spacing = 4}, {line});
        QToolButton *remove = theme::named(theme::iconButton("close", Tr::tr("Remove")), place().path + ":remove");
        if (key)
            line->addWidget(key, 2, Qt::AlignTop);
        if (key && value->isWide())
            stack->addWidget(value);
        else
            line->addWidget(value, 3, Qt::AlignTop);
        if (auto *section = key ? nullptr : dynamic_cast<SectionEditor *>(value))
            section->fold().addButton(remove);
        else
            line->addWidget(remove, 0, Qt::AlignTop);
        column()->insertWidget(int(m_rows.size()), widget);
        m_rows.push_back({widget, key, value});
        connect(remove, &QToolButton::clicked, this, [this, widget] {
            std::erase_if(m_rows, [widget](const Row &row) { return row.widget == widget; });
            setFocus();
            discard(widget);
            reportChoice();
        });
    }

    const YamlNode &written() const { return m_written; }
    const std::vector<Row> &rows() const { return m_rows; }

private:
    YamlNode m_written;
    std::vector<Row> m_rows;
};

class ListEditor : public RowsEditor
{
public:
    ListEditor(const Field &field, const YamlNode &written, const FormPlace &place)
        : RowsEditor(field, written, place), m_item(field)
    {
        m_item.shape = FieldShape::One;
        m_item.defaultValue = nullptr;
        for (const YamlNode &item : written.items())
            addItem(item, written.items().size() == 1);
        if (!written.isList() && !written.isNull())
            addItem(written, true);
        if (rows().empty() && field.isRequired && m_item.children.empty())
            addItem({}, true);
    }

    YamlNode value() const override
    {
        std::vector<YamlNode> items;
        for (const Row &row : rows()) {
            if (const YamlNode item = row.value->value(); item.exists())
                items.push_back(item);
        }
        if (items.empty())
            return written().isNull() || (written().isList() && written().items().empty()) ? written() : YamlNode();
        if (items.size() == 1 && field().shape == FieldShape::OneOrList && written().items().size() != 1)
            return items.front();
        return YamlNode::list(std::move(items), span());
    }

    bool isWide() const override { return !m_item.children.empty(); }

private:
    void addEmptyRow() override { addItem(startingValue(m_item), true); }

    void addItem(const YamlNode &item, bool isOpen)
    {
        if (m_item.type != FieldType::Record || !item.isMap())
            return addRow(nullptr, makeEditor(m_item, item, place()));
        auto *section = new SectionEditor(m_item, item, place());
        const auto retitle = [section] { section->fold().setTitle(summaryOf(section->value())); };
        retitle();
        connect(place().context.get(), &FormContext::edited, section, retitle);
        section->fold().setOpen(isOpen);
        addRow(nullptr, section);
    }

    Field m_item;
};

class TableEditor : public RowsEditor
{
public:
    TableEditor(const Field &field, const YamlNode &written, const FormPlace &place) : RowsEditor(field, written, place)
    {
        for (const YamlEntry &entry : written.entries())
            addEntry(entry.key, entry.value);
    }

    YamlNode value() const override
    {
        std::vector<YamlEntry> entries;
        for (const Row &row : rows()) {
            const YamlNode value = row.value->value();
            if (const YamlNode key = row.key->value(); key.exists())
                entries.push_back(
                    {key, value.exists() ? value : YamlNode::scalar({}, YamlNode::Style::Plain, row.value->span())});
        }
        if (entries.empty())
            return written().entries().empty() ? written() : YamlNode();
        return YamlNode::map(std::move(entries), span());
    }

    QString flaw() const override
    {
        QSet<QString> keys;
        for (const Row &row : rows()) {
            const QString key = row.key->value().text();
            if (!key.isEmpty() && keys.contains(key))
                return Tr::tr("'%1' is listed twice.").arg(key);
            keys << key;
        }
        return {};
    }

    bool isWide() const override { return true; }

private:
    void addEmptyRow() override { addEntry({}, startingValue(field().children.back())); }

    void addEntry(const YamlNode &key, const YamlNode &value)
    {
        addRow(makeEditor(field().children.front(), key, place().below("key")),
               makeEditor(Field(field().children.back()).required(), value, place().below("value")));
    }
};

} // namespace

FieldEditor *makeListEditor(const Field &field, const YamlNode &written, const FormPlace &place)
{
    return new ListEditor(field, written, place);
}

FieldEditor *makeTableEditor(const Field &field, const YamlNode &written, const FormPlace &place)
{
    return new TableEditor(field, written, place);
}

} // namespace labgate
