#include "Completion.h"

#include "core/secrets/Masking.h"

#include <QRegularExpression>

namespace labgate::compliance {
namespace {

constexpr int mostNestedLoops = 8;
constexpr QChar filler = u'\x01';

bool isWordPart(QChar character)
{
    return character.isLetterOrNumber() || character == u'_';
}

/// The same text with filler in its strings and comments, so that brackets and words can be read naively.
QString blanked(QString text)
{
    QChar quote;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar character = text[i];
        if (quote.isNull()) {
            quote = character == u'#' ? QChar(u'\n') : character == u'\'' || character == u'"' ? character : QChar();
        } else if (character == quote || character == u'\n') {
            quote = {};
        } else {
            text[i] = filler;
            if (character == u'\\' && i + 1 < text.size())
                text[++i] = filler;
        }
    }
    return text;
}

/// Where the run of names, dots, calls and subscripts begins that ends here.
qsizetype chainStart(const QString &code, qsizetype end)
{
    int depth = 0;
    for (; end > 0; --end) {
        const QChar character = code[end - 1];
        if (character == u')' || character == u']' || character == u'}')
            ++depth;
        else if (depth > 0)
            depth -= character == u'(' || character == u'[' || character == u'{';
        else if (!isWordPart(character) && character != u'.')
            break;
    }
    return end;
}

QString withLoopItems(const QString &chain, const QString &text, const QString &code, int depth = 0)
{
    static const QRegularExpression firstName(R"(\A\w+)");
    static const QRegularExpression nextClause(R"(\G\s+(for|if)\b)");
    const QString name = firstName.match(chain).captured();
    const auto loop =
        QRegularExpression(QString(R"(\bfor\s+\(?((?:\w+\s*,\s*)*)%1((?:\s*,\s*\w+)*)\)?\s+in\s+)").arg(name))
            .match(code);
    if (name.isEmpty() || !loop.hasMatch() || depth == mostNestedLoops)
        return chain;
    qsizetype end = loop.capturedEnd();
    for (int open = 0; end < code.size() && (open > 0 || !nextClause.match(code, end).hasMatch()); ++end) {
        open += int(QStringView(u"([{").contains(code[end])) - int(QStringView(u")]}").contains(code[end]));
        if (open < 0)
            break;
    }
    const QString items =
        withLoopItems(text.mid(loop.capturedEnd(), end - loop.capturedEnd()).trimmed(), text, code, depth + 1);
    const bool isUnpacked = loop.capturedLength(1) + loop.capturedLength(2) > 0;
    return "next(iter(" + items + "))" + (isUnpacked ? QString("[%1]").arg(loop.captured(1).count(',')) : QString()) +
           chain.mid(name.size());
}

QString quoted(QString text)
{
    return '\'' + text.replace('\\', "\\\\").replace('\'', "\\'").replace('\n', "\\n") + '\'';
}

} // namespace

CompletionSite completionSite(const QString &expression, qsizetype cursor)
{
    using Kind = CompletionSite::Kind;
    static const QRegularExpression openString(R"((\[?)\s*['"](\x01*)\z)");
    const QString code = blanked(expression);
    const auto ownerBefore = [&](qsizetype end) {
        const qsizetype start = chainStart(code, end);
        return withLoopItems(expression.mid(start, end - start), expression, code);
    };
    const QString before = code.left(cursor);
    const QString line = before.section('\n', -1);
    if (line.contains('#'))
        return {};
    if ((line.count('\'') + line.count('"')) % 2 == 1) {
        const auto string = openString.match(before);
        const QString owner = string.capturedLength(1) > 0 ? ownerBefore(string.capturedStart()) : QString();
        return owner.isEmpty() ? CompletionSite()
                               : CompletionSite{Kind::Key, owner,
                                                expression.mid(string.capturedStart(2), string.capturedLength(2))};
    }
    qsizetype start = cursor;
    while (start > 0 && isWordPart(code[start - 1]))
        --start;
    const QString typed = expression.mid(start, cursor - start);
    if (!typed.isEmpty() && typed.front().isDigit())
        return {};
    if (start == 0 || code[start - 1] != u'.')
        return {Kind::Name, {}, typed};
    const QString owner = ownerBefore(start - 1);
    return owner.isEmpty() || owner.front().isDigit() ? CompletionSite() : CompletionSite{Kind::Member, owner, typed};
}

QStringList keysIn(const Json &tree, const QString &owner)
{
    // Another device's config is likely to have the same keys.
    static const QRegularExpression anyConfig(R"(\A(config\(.*?\)(?=[.[]|\z)|device\.(dynamic_pair|state)\.config))");
    static const QRegularExpression step(R"(\G(?:\.(\w+)|\[\s*(?:'([^']*)'|"([^"]*)\"|(\d+))\s*\]))");
    const QString path = QString(owner).replace(anyConfig, "device.config");
    QStringList keys;
    for (const auto &[root, top] : JsonView(tree).members()) {
        if (path == u"device.state" && (root == u"device.config" || root.startsWith(u"device.state.")))
            keys << root.section('.', -1);
        if (!path.startsWith(root))
            continue;
        JsonView value = top;
        qsizetype done = root.size();
        for (auto next = step.match(path, done); next.hasMatch(); next = step.match(path, done = next.capturedEnd())) {
            const std::vector<JsonView> items = value.items();
            const size_t position = next.captured(4).toUInt();
            value = next.hasCaptured(4) && position < items.size() ? items[position]
                                                                   : value[next.captured(next.lastCapturedIndex())];
        }
        for (const auto &[key, member] : (done == path.size() ? value : JsonView()).members())
            keys << key;
    }
    return keys;
}

QString expressionFor(const Json &tree, const JsonArray &path)
{
    QString expression;
    const Json *value = &tree;
    for (const Json &step : path) {
        const QString key = JsonView(step).text();
        value = step.is_string() ? &value->at(step.get_string()) : &value->at(size_t(key.toULongLong()));
        if (expression.isEmpty())
            expression = key;
        else if (key.contains("********"))
            break;
        else if (*value == Json(true) && key.contains(' '))
            return quoted(key) + " in " + expression;
        else
            expression += '[' + (step.is_string() ? quoted(key) : key) + ']';
    }
    return expression;
}

Json maskedTree(const Json &value)
{
    if (const JsonArray *items = value.if_array()) {
        return mapped<JsonArray>(*items, [&](const Json &item) { return maskedTree(item); });
    }
    if (!value.is_object())
        return value.is_string() ? json(maskSecrets(JsonView(value).text())) : value;
    JsonObject copy;
    QHash<QString, int> repeats;
    for (const auto &[key, member] : JsonView(value).members()) {
        const QString shown = maskSecrets(key);
        const int repeat = shown == key ? 1 : ++repeats[shown];
        const QString probe = '"' + key + "\": \"x\"";
        const bool namesSecret =
            shown == key && (member.value().is_string() || member.value().is_number()) && maskSecrets(probe) != probe;
        copy[(repeat > 1 ? QString("%1 (%2)").arg(shown).arg(repeat) : shown).toStdString()] =
            namesSecret ? Json("********") : maskedTree(member.value());
    }
    return copy;
}

} // namespace labgate::compliance
