#include "RecordEditors.h"

#include "Fold.h"
#include "core/Tr.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QComboBox>

namespace labgate {
namespace {

QWidget *rowOf(const QString &text, QWidget *input, QBoxLayout::Direction direction)
{
    auto *row = new QWidget;
    auto *layout = new QBoxLayout(direction, row);
    auto *label = new theme::Label(text, theme::Tone::Muted);
    label->setWordWrap(true);
    layout->setContentsMargins({});
    layout->setSpacing(direction == QBoxLayout::LeftToRight ? 6 : 4);
    if (direction == QBoxLayout::LeftToRight) {
        label->setFixedWidth(label->fontMetrics().averageCharWidth() * 13);
        label->setMinimumHeight(28);
    }
    layout->addWidget(label, 0, Qt::AlignTop);
    layout->addWidget(input, 1, Qt::AlignTop);
    return row;
}

QWidget *rowOf(FieldEditor *editor)
{
    if (editor->showsLabel())
        return editor;
    QWidget *row =
        rowOf(labelOf(editor->field()), editor, editor->isWide() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    row->setToolTip(theme::plainToolTip(editor->field().help));
    return row;
}

class RecordEditor : public FieldEditor
{
public:
    RecordEditor(const Field &field, const YamlNode &written, const FormPlace &place)
        : FieldEditor(field, place), m_written(adopt(written))
    {
        column()->setSpacing(8);
        Fold *advanced = nullptr;
        for (const Field &child : field.children) {
            if (child.isIgnored)
                continue;
            const YamlEntry *entry = entryOf(child);
            FormPlace inner = place.below(child.key);
            inner.record = this;
            FieldEditor *editor = makeEditor(child, entry ? entry->value : YamlNode(), inner);
            m_rows.push_back({entry, editor});
            if (!child.isAdvanced || entry) {
                column()->addWidget(rowOf(editor));
                continue;
            }
            if (!advanced) {
                advanced = theme::named(new Fold(Tr::tr("Advanced"), Fold::Indent::None), place.path + ":advanced");
                advanced->body()->setSpacing(8);
            }
            advanced->body()->addWidget(rowOf(editor));
        }
        if (advanced)
            column()->addWidget(advanced);
        if (!m_rows.empty())
            setFocusProxy(m_rows.front().editor);
    }

    YamlNode value() const override
    {
        std::vector<YamlEntry> entries;
        for (const YamlEntry &entry : m_written.entries()) {
            const auto row = std::ranges::find(m_rows, &entry, &Row::entry);
            if (const YamlNode value = row == m_rows.end() ? entry.value : row->editor->value(); value.exists())
                entries.push_back({entry.key, value});
        }
        for (const Row &row : m_rows) {
            if (const YamlNode value = row.entry ? YamlNode() : row.editor->value(); value.exists())
                entries.push_back({YamlNode::scalar(row.editor->field().key, YamlNode::Style::Plain, span()), value});
        }
        if (entries.empty())
            return m_written.entries().empty() ? m_written : YamlNode();
        return YamlNode::map(std::move(entries), span());
    }

    bool isWide() const override { return true; }

private:
    struct Row {
        const YamlEntry *entry;
        FieldEditor *editor;
    };

    const YamlEntry *entryOf(const Field &child) const
    {
        for (const YamlEntry &entry : m_written.entries()) {
            if (const Field *meant = fieldOf(field().children, entry.key); meant && meant->key == child.key)
                return &entry;
        }
        return nullptr;
    }

    YamlNode m_written;
    std::vector<Row> m_rows;
};

class OneOfEditor : public FieldEditor
{
public:
    OneOfEditor(const Field &field, const YamlNode &written, const FormPlace &place)
        : FieldEditor(field, place), m_choice(new QComboBox), m_written(adopt(written))
    {
        m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const Field &child : field.children) {
            m_choice->addItem(labelOf(child), child.key);
            m_choice->setItemData(m_choice->count() - 1, theme::plainToolTip(child.help), Qt::ToolTipRole);
        }
        addInput(m_choice);
        column()->setSpacing(8);
        column()->addWidget(labelledRow(labelOf(field), m_choice));
        if (written.entries().empty()) {
            showChoice(startingValue(field.children.front()));
        } else {
            const YamlEntry &entry = written.entries().front();
            m_choice->setCurrentIndex(m_choice->findData(fieldOf(field.children, entry.key)->key));
            showChoice(entry.value);
        }
        connect(m_choice, &QComboBox::currentIndexChanged, this, &OneOfEditor::changeChoice);
    }

    YamlNode value() const override
    {
        const YamlNode inner = m_inner->value();
        const bool isOnlyOffered = m_written.entries().empty() && inner.toJson() == startingValue(chosen()).toJson();
        if ((!inner.exists() || isOnlyOffered) && !m_isChosen)
            return m_written.entries().empty() ? m_written : YamlNode();
        const bool keepsKey = !m_isChosen && !m_written.entries().empty();
        const YamlNode key =
            keepsKey ? m_written.entries().front().key : YamlNode::scalar(chosen().key, YamlNode::Style::Plain, span());
        return YamlNode::map(
            {{key, inner.exists() ? inner : YamlNode::scalar({}, YamlNode::Style::Plain, m_inner->span())}}, span());
    }

    bool isWide() const override { return true; }
    bool showsLabel() const override { return true; }

private:
    const Field &chosen() const { return field().children[size_t(m_choice->currentIndex())]; }

    void showChoice(const YamlNode &written)
    {
        const Field operand = Field(chosen()).required();
        const bool isRows = operand.type == FieldType::Record && operand.shape == FieldShape::One &&
                            (written.isMap() || written.isNull());
        m_inner = (isRows ? makeRecordEditor : makeEditor)(operand, written, place().below(operand.key));
        column()->insertWidget(1, m_inner);
    }

    /// What was typed stays wherever the new choice has room for it.
    void changeChoice()
    {
        const YamlNode former = m_inner->value();
        YamlNode carried = former.isScalar() && chosen().children.empty() ? former : startingValue(chosen());
        for (const YamlEntry &entry : former.entries()) {
            if (fieldOf(chosen().children, entry.key))
                carried = carried.with(entry.key.text(), entry.value);
        }
        m_isChosen = true;
        discard(m_inner);
        showChoice(carried);
        emit place().context -> reshaped();
        reportChoice();
    }

    QComboBox *m_choice;
    YamlNode m_written;
    FieldEditor *m_inner = nullptr;
    bool m_isChosen = false;
};

} // namespace

FieldEditor *makeRecordEditor(const Field &field, const YamlNode &written, const FormPlace &place)
{
    return new RecordEditor(field, written, place);
}

FieldEditor *makeOneOfEditor(const Field &field, const YamlNode &written, const FormPlace &place)
{
    const auto entries = written.entries();
    if (entries.size() > 1 || (entries.size() == 1 && !fieldOf(field.children, entries.front().key)))
        return makeYamlEditor(field, written, place);
    return new OneOfEditor(field, written, place);
}

SectionEditor::SectionEditor(const Field &field, const YamlNode &written, const FormPlace &place)
    : FieldEditor(field, place), m_written(adopt(written)), m_fold(new Fold(labelOf(field)))
{
    addInput(m_fold);
    connect(m_fold, &Fold::opening, this, [this] {
        if (m_rows)
            return;
        m_rows = makeRecordEditor(this->field(), m_written, this->place());
        m_fold->body()->addWidget(m_rows);
        setFocusProxy(m_rows);
        emit this->place().context->reshaped();
    });
}

YamlNode SectionEditor::value() const
{
    return m_rows ? m_rows->value() : m_written;
}

FieldEditor *makeSectionEditor(const Field &field, const YamlNode &written, const FormPlace &place)
{
    auto *section = new SectionEditor(field, written, place);
    section->fold().setOpen(field.isRequired || !written.entries().empty());
    return section;
}

QWidget *labelledRow(const QString &label, QWidget *input)
{
    return rowOf(label, input, QBoxLayout::LeftToRight);
}

} // namespace labgate
