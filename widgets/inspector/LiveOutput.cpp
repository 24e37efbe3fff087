#include "LiveOutput.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace labgate {
namespace {

constexpr size_t mostMarks = 500;

std::vector<SourceSpan> valueAt(const YamlNode &path, const QString &output)
{
    // JSON is YAML, whose reader knows where each value stands.
    Diagnostics problems;
    YamlNode value = parseYaml(output, problems);
    for (const YamlNode &step : path.items()) {
        const auto position = size_t(step.integer());
        value = YamlNode(position < value.items().size() ? value.items()[position] : value[step.text()]);
    }
    return value.exists() && !path.items().empty() ? std::vector{value.span()} : std::vector<SourceSpan>();
}

std::vector<SourceSpan> matchesOf(const YamlNode &assertion, const Evidence &answer)
{
    if (assertion.entries().size() != 1)
        return {};
    const QString &kind = assertion.entries().front().key.text();
    const YamlNode &operand = assertion.entries().front().value;
    if (kind == u"field")
        return answer.truncated ? std::vector<SourceSpan>() : valueAt(operand["path"], answer.output);
    const QRegularExpression pattern(kind == u"count"     ? operand["pattern"].text()
                                     : kind == u"matches" ? operand.text()
                                                          : QRegularExpression::escape(operand.text()));
    std::vector<SourceSpan> spans;
    for (auto found = pattern.isValid() ? pattern.globalMatch(answer.output) : QRegularExpressionMatchIterator();
         found.hasNext() && spans.size() < mostMarks;) {
        if (const QRegularExpressionMatch match = found.next(); match.capturedLength() > 0)
            spans.push_back({int(match.capturedStart()), int(match.capturedEnd())});
    }
    return spans;
}

} // namespace

LiveOutput::LiveOutput() : Listing("liveOutput", Tr::tr("Output of the command"))
{
    setFixedHeight(fontMetrics().lineSpacing() * 11);
    document()->setDocumentMargin(6);
    hide();
}

void LiveOutput::showAnswer(const Evidence &answer, const YamlNode &assertion)
{
    if (answer.output != toPlainText())
        setPlainText(answer.output);
    QList<QTextEdit::ExtraSelection> marks;
    for (const SourceSpan &span : matchesOf(assertion, answer)) {
        QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
        mark.cursor.setPosition(std::min(span.begin, document()->characterCount() - 1));
        mark.cursor.setPosition(std::min(span.end, document()->characterCount() - 1), QTextCursor::KeepAnchor);
        mark.format.setBackground(theme::mix(palette().color(QPalette::Base), theme::color(theme::Tone::Accent), 0.3));
        marks << mark;
    }
    setExtraSelections(marks);
    setVisible(!answer.output.isEmpty());
    if (marks.isEmpty())
        return;
    QTextCursor first = marks.first().cursor;
    first.clearSelection();
    setTextCursor(first);
    centerCursor();
}

} // namespace labgate
