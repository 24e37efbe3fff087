#include "ParameterEdits.h"

#include "core/yaml/YamlSource.h"
#include "jobs/parameters/Comparison.h"
#include "jobs/parameters/Parameters.h"

#include <QRegularExpression>

namespace labgate {
namespace {

/// Where a member of an object, or an item of a list, stands.
struct Part {
    /// The white space before it.
    QStringView gap;
    /// With the colon and the space around that; empty for an item.
    QStringView key;
    QStringView value;
};

struct Container {
    std::vector<Part> parts;
    /// The white space before the bracket, and the bracket.
    QStringView closing;
};

qsizetype afterSpace(QStringView text, qsizetype at)
{
    while (at < text.size() && (text[at].unicode() <= ' ' || text[at] == QChar::ByteOrderMark))
        ++at;
    return at;
}

qsizetype afterString(QStringView text, qsizetype at)
{
    for (++at; text[at] != '"'; ++at)
        at += text[at] == '\\' ? 1 : 0;
    return at + 1;
}

qsizetype afterValue(QStringView text, qsizetype at)
{
    for (int depth = 0; at < text.size();) {
        const char16_t letter = text[at].unicode();
        const bool closes = letter == '}' || letter == ']';
        if (depth == 0 && (closes || letter == ',' || letter <= ' '))
            break;
        depth += letter == '{' || letter == '[' ? 1 : closes ? -1 : 0;
        at = letter == '"' ? afterString(text, at) : at + 1;
    }
    return at;
}

/// Of a container that is not empty.
Container partsOf(QStringView text)
{
    Container found;
    for (qsizetype at = 1;;) {
        const qsizetype start = afterSpace(text, at);
        const qsizetype value =
            text.front() == '{' ? afterSpace(text, afterSpace(text, afterString(text, start)) + 1) : start;
        const qsizetype end = afterValue(text, value);
        found.parts.push_back(
            {text.sliced(at, start - at), text.sliced(start, value - start), text.sliced(value, end - value)});
        found.closing = text.sliced(end);
        at = afterSpace(text, end) + 1;
        if (at == text.size())
            return found;
    }
}

size_t sizeOf(const Json &value)
{
    return value.is_object() ? value.get_object().size() : value.is_array() ? value.get_array().size() : 0;
}

class Rewriter
{
public:
    explicit Rewriter(const QString &text)
    {
        static const QRegularExpression firstIndent("\n([ \t]+)");
        const QString found = firstIndent.match(text).captured(1);
        m_indent = found.isEmpty() ? QString("  ") : found;
        m_out.reserve(text.size());
    }

    /// `gap` stands before the value's key, and so tells how its line is indented.
    void rewrite(QStringView text, const Json &before, const Json &after, QStringView gap)
    {
        if (isSame(before, after))
            m_out += text;
        else if (before.kind() != after.kind() || sizeOf(before) == 0 || sizeOf(after) == 0)
            writeAnew(after, gap);
        else if (before.is_object())
            rewriteObject(partsOf(text), before.get_object(), after.get_object());
        else
            rewriteList(partsOf(text), before.get_array(), after.get_array());
    }

    QString take() { return std::move(m_out); }

private:
    void writeAnew(const Json &value, QStringView gap)
    {
        const qsizetype lineEnd = gap.lastIndexOf('\n');
        if (lineEnd < 0 && value.is_structured()) {
            m_out += QString::fromUtf8(compactJson(value));
            return;
        }
        const QStringView newLine = gap.sliced(std::max<qsizetype>(0, lineEnd - (gap.contains('\r') ? 1 : 0)));
        const QString formatted = QString::fromLatin1(formatParameters(value));
        bool isFirst = true;
        for (const QStringView line : QStringView(formatted).tokenize(u'\n')) {
            const qsizetype spaces = afterSpace(line, 0);
            if (!std::exchange(isFirst, false))
                m_out += newLine;
            m_out += m_indent.repeated(spaces / 2);
            m_out += line.sliced(spaces);
        }
    }

    /// Begins the part at `position`, which stood at `former` before, if anywhere.
    QStringView begin(const Container &container, size_t position, size_t former)
    {
        const std::vector<Part> &parts = container.parts;
        const size_t like = position == 0 ? 0 : former > 0 && former < parts.size() ? former : parts.size() - 1;
        if (position > 0)
            m_out += ',';
        m_out += parts[like].gap;
        return parts[like].gap;
    }

    void rewriteObject(const Container &container, const JsonObject &before, const JsonObject &after)
    {
        m_out += '{';
        size_t position = 0;
        for (const auto &[key, value] : after) {
            const auto former = size_t(before.find(key) - before.begin());
            const QStringView gap = begin(container, position++, former);
            if (former < before.size()) {
                m_out += container.parts[former].key;
                rewrite(container.parts[former].value, before.begin()[former].value(), value, gap);
            } else {
                const QStringView model = container.parts.front().key;
                writeAnew(Json(key), {});
                m_out += model.sliced(model.lastIndexOf('"') + 1);
                writeAnew(value, gap);
            }
        }
        m_out += container.closing;
    }

    void rewriteList(const Container &container, const JsonArray &before, const JsonArray &after)
    {
        m_out += '[';
        size_t former = 0;
        for (size_t position = 0; position < after.size(); ++position) {
            const size_t toCome = after.size() - position;
            while (before.size() - former > toCome && before[former] != after[position])
                ++former;
            const bool isNew =
                former == before.size() || (before.size() - former < toCome && before[former] != after[position]);
            const QStringView gap = begin(container, position, former);
            if (isNew) {
                writeAnew(after[position], gap);
            } else {
                rewrite(container.parts[former].value, before[former], after[position], gap);
                ++former;
            }
        }
        m_out += container.closing;
    }

    QString m_indent;
    QString m_out;
};

} // namespace

QString rewriteJson(const QString &text, const Json &before, const Json &after)
{
    const qsizetype begin = afterSpace(text, 0);
    qsizetype end = text.size();
    while (end > begin && text[end - 1].unicode() <= ' ')
        --end;
    Rewriter rewriter(text);
    rewriter.rewrite(QStringView(text).sliced(begin, end - begin), before, after, YamlSource(text).lineBreak());
    return text.first(begin) + rewriter.take() + text.sliced(end);
}

} // namespace labgate
