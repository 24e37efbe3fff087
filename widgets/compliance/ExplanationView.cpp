#include "ExplanationView.h"

#include "core/Tr.h"
#include "widgets/theme/Parts.h"
#include "widgets/theme/Theme.h"

#include <QEvent>
#include <QTextTable>

namespace labgate::compliance {
namespace {

using theme::Tone;
using Kind = ExplanationStep::Kind;

QTextCharFormat inTone(Tone tone, bool isCode, QFont::Weight weight = QFont::Normal)
{
    QTextCharFormat format;
    format.setFont(isCode ? theme::monospaceFont() : theme::scaledFont(1));
    format.setFontWeight(weight);
    format.setForeground(theme::color(tone));
    return format;
}

void writeValue(QTextCursor cursor, const ExplanationStep &step)
{
    const std::vector<DiffLine> lines = diffLines(step.diff);
    if (lines.empty()) {
        const Tone tone = step.value == u"False" ? Tone::Failed : step.value == u"True" ? Tone::Passed : Tone::Text;
        cursor.insertText(step.value, inTone(tone, true));
    }
    for (const DiffLine &line : lines) {
        constexpr std::array tones{Tone::Failed, Tone::Passed, Tone::Error};
        if (&line != &lines.front())
            cursor.insertBlock();
        cursor.insertText(QStringView(u"−+≠")[int(line.kind)] + (' ' + line.text),
                          inTone(tones[size_t(line.kind)], true));
    }
}

} // namespace

ExplanationView::ExplanationView(const QString &name)
{
    theme::named(this, name, Tr::tr("Explanation"));
    setReadOnly(true);
    setFrameShape(NoFrame);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    document()->setDocumentMargin(6);
}

void ExplanationView::setSteps(std::vector<ExplanationStep> steps)
{
    m_steps = std::move(steps);
    write();
}

void ExplanationView::write()
{
    clear();
    if (m_steps.empty())
        return;
    QTextTableFormat layout;
    layout.setBorder(0);
    layout.setBorderCollapse(true);
    layout.setCellSpacing(0);
    layout.setCellPadding(5);
    layout.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    layout.setColumnWidthConstraints(
        {QTextLength(QTextLength::PercentageLength, 45), QTextLength(QTextLength::PercentageLength, 55)});
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    QTextTable *table = cursor.insertTable(int(m_steps.size()), 2, layout);
    for (int row = 0; row < table->rows(); ++row) {
        const ExplanationStep &step = m_steps[size_t(row)];
        const bool isFinding = step.kind == Kind::Culprit || step.kind == Kind::Diff;
        QTextTableCellFormat cell;
        cell.setBottomBorder(1);
        cell.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        cell.setBottomBorderBrush(theme::mix(theme::color(Tone::Line), palette().base().color(), 0.4));
        if (isFinding)
            cell.setBackground(theme::tint(Tone::Accent));
        for (const int column : {0, 1})
            table->cellAt(row, column).setFormat(cell);
        if (step.kind == Kind::Note)
            table->mergeCells(row, 0, 1, 2);
        else
            writeValue(table->cellAt(row, 1).firstCursorPosition(), step);
        table->cellAt(row, 0).firstCursorPosition().insertText(
            step.source,
            isFinding ? inTone(Tone::Text, false, QFont::DemiBold) : inTone(Tone::Muted, step.kind == Kind::Value));
    }
    cursor.endEditBlock();
    // The steps that decide come last.
    moveCursor(QTextCursor::End);
    ensureCursorVisible();
}

void ExplanationView::changeEvent(QEvent *event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        write();
}

} // namespace labgate::compliance
