#include "Assertion.h"

#include "core/Diagnostic.h"
#include "core/Regex.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"

#include <QRegularExpression>

#include <compare>

namespace labgate {
namespace {

QString quoted(const QString &text)
{
    constexpr qsizetype shown = 200;
    const QString masked = maskSecrets(text.left(8 * shown));
    return '"' + (masked.size() > shown ? masked.left(shown) + "…" : masked) + '"';
}

QString lineAround(const QByteArray &output, qsizetype offset)
{
    const qsizetype start = std::max(offset > 0 ? output.lastIndexOf('\n', offset - 1) + 1 : 0, offset - 80);
    return quoted(QString::fromUtf8(output.mid(start, 1000)).section('\n', 0, 0).trimmed());
}

bool satisfies(std::partial_ordering order, const QString &op)
{
    return (order < 0 && (op.contains('<') || op == u"!=")) || (order > 0 && (op.contains('>') || op == u"!=")) ||
           (order == 0 && op.endsWith('=') && op != u"!=");
}

/// Differs only in letter case, or by one letter or one swap inside the word. Short words and other endings are too
/// often different words.
bool isMisspeltAs(const QString &written, const QString &real)
{
    constexpr qsizetype shortest = 5;
    const QString first = written.toLower();
    const QString second = real.toLower();
    if (written == real || std::min(first.size(), second.size()) < shortest)
        return false;
    const auto same = std::ranges::mismatch(first, second).in1 - first.begin();
    const QString a = first.mid(same);
    const QString b = second.mid(same);
    if (a.size() < 2 && b.size() < 2)
        return a == b;
    return a.mid(1) == b.mid(1) || a.mid(1) == b || a == b.mid(1) ||
           (a.size() > 1 && a.size() == b.size() && a[0] == b[1] && a[1] == b[0] && a.mid(2) == b.mid(2));
}

Error misspelling(const QString &wanted, const QString &found)
{
    return Error{Tr::tr("%1 does not occur, but %2 does. Correct it or, if it is meant, look for it with 'matches'.")
                     .arg(quoted(wanted), found)};
}

/// Fails if the text is absent only because one of its words is misspelt.
Result<> checkSpelling(const QString &wanted, const QString &output)
{
    static const QRegularExpression word("[A-Za-z]{5,}");
    QSet<QString> printed;
    for (const auto &match : word.globalMatch(wanted.contains(word) ? output : QString()))
        printed << match.captured();
    for (const auto &match : word.globalMatch(wanted)) {
        for (const QString &real : printed.contains(match.captured()) ? QSet<QString>() : printed) {
            if (!isMisspeltAs(match.captured(), real))
                continue;
            const QString meant = QString(wanted).replace(match.capturedStart(), match.capturedLength(), real);
            // What is suggested must not be a secret of the device's.
            if (output.contains(meant) && maskSecrets(output).contains(meant))
                return misspelling(wanted, quoted(meant));
        }
    }
    return {};
}

/// Fails if the pattern would find more with its `^` and `$` at every line.
Result<> checkAnchors(const QString &pattern, const QByteArray &output)
{
    const QString byLine = withLineAnchors(pattern);
    if (byLine == pattern)
        return {};
    const auto asWritten = LABGATE_GET(findMatches(pattern, output, std::numeric_limits<qint64>::max()));
    const auto asMeant = LABGATE_GET(findMatches(byLine, output, asWritten.count + 1));
    if (asMeant.count <= asWritten.count)
        return {};
    return Error{Tr::tr("^ and $ match only at the ends of the whole output, so the pattern misses lines that it would "
                        "match. Write %1 for lines, or \\A and \\Z for the whole output.")
                     .arg('\'' + maskSecrets(byLine) + '\'')};
}

/// The lines of a table's legend begin with the codes that its rows begin with, but are indented.
QByteArray withoutLegend(const QByteArray &output)
{
    static const QRegularExpression legend(R"(^ +\S{1,2} - .*$)", QRegularExpression::MultilineOption);
    return QString::fromUtf8(output).remove(legend).toUtf8();
}

/// The pattern in ways that are ever less strict about white space. One that looks around has said what it means.
QStringList loosened(const QString &pattern)
{
    static const std::pair<QRegularExpression, QString> steps[]{
        {QRegularExpression(R"((?<![\[\\])\^ *+(?![*+?{$]|\\[sSt]|\[\^))"), R"(^\s*)"},
        {QRegularExpression(R"((?<![\\^])\$(?=[)|]|\z))"), R"(\s*$)"},
        {QRegularExpression(R"((?<=[:,]) ++(?![*+?{]|[^\[]*\]|\z)|(?<=":)(?=["\w]))"), R"(\s*)"},
        {QRegularExpression(R"((?<=\w) +(?=\w)(?![^\[]*\]))"), " +"}};
    if (pattern.contains("(?!") || pattern.contains("(?<!"))
        return {};
    QStringList ways{withLineAnchors(pattern)};
    for (const auto &[strict, loose] : steps)
        ways << QString(ways.back()).replace(strict, loose);
    ways.removeDuplicates();
    return ways.mid(1);
}

/// The first of the patterns that finds something, or nothing.
QString firstThatMatches(const QStringList &patterns, const QByteArray &output)
{
    const QByteArray rows = patterns.isEmpty() ? QByteArray() : withoutLegend(output);
    for (const QString &pattern : patterns) {
        if (const auto found = findMatches(pattern, rows, 1); found && found->count > 0)
            return pattern;
    }
    return {};
}

/// Fails if the pattern finds too little only because of its anchors or its white space.
Result<> checkPattern(const QString &pattern, const QByteArray &output)
{
    LABGATE_TRY(checkAnchors(pattern, output));
    const auto found = LABGATE_GET(findMatches(pattern, output, 1));
    const QString meant = found.count > 0 ? QString() : firstThatMatches(loosened(pattern), output);
    if (meant.isEmpty())
        return {};
    return Error{Tr::tr("The pattern misses a line only because of its indentation or spacing. Write %1 or, if the "
                        "spacing is meant, put (?! ) where no space may follow.")
                     .arg('\'' + maskSecrets(meant) + '\'')};
}

/// Fails if the text is absent only because it is a regular expression.
Result<> checkLiteral(const QString &wanted, const QByteArray &output)
{
    // Devices print dots, stars and brackets too, as in "B>* 10.0.0.0/8 [20/0]", so those alone show nothing.
    static const QRegularExpression syntax(
        R"(\A\^|\$\z|\.[*+]|\\[dswbSW.]|\(\?|[^\s|]\|[^\s|]|\[\^|\[\w-\w|\][*+]|\w +[*+]\w|\{\d+,?\d*\})");
    if (!wanted.contains(syntax) || !firstThatMatches({wanted}, {}).isEmpty())
        return {};
    const QString meant = firstThatMatches(QStringList{withLineAnchors(wanted)} + loosened(wanted), output);
    if (meant.isEmpty())
        return {};
    return Error{Tr::tr("%1 is taken letter by letter, but as a regular expression it would match. Write "
                        "\"matches: '%2'\" with \"expect: fail\", and escape what is meant literally.")
                     .arg(quoted(wanted), maskSecrets(meant))};
}

/// Fails if the text is absent only because of the white space inside it or, if it has several words, their case.
Result<> checkSpacing(const QString &wanted, const QString &output)
{
    static const QRegularExpression token(R"(([{}\[\],=]|(?<="):)|[^\s{}\[\],="]+|")");
    QString pattern;
    qsizetype end = 0;
    bool followsMark = false;
    for (const auto &match : token.globalMatch(wanted)) {
        const QString gap = wanted.mid(end, match.capturedStart() - end);
        // White space at either end marks the end of a word, so it stays as it is.
        if (end == 0)
            pattern += QRegularExpression::escape(gap);
        else if (followsMark || match.hasCaptured(1))
            pattern += R"(\s*)";
        else if (!gap.isEmpty())
            pattern += gap.contains('\n') ? R"(\s+)" : R"(\h+)";
        pattern += QRegularExpression::escape(match.captured());
        followsMark = match.hasCaptured(1);
        end = match.capturedEnd();
    }
    const QRegularExpression anySpacing(pattern + QRegularExpression::escape(wanted.mid(end)),
                                        wanted.trimmed().contains(' ') ? QRegularExpression::CaseInsensitiveOption
                                                                       : QRegularExpression::NoPatternOption);
    const QString meant = anySpacing.match(output).captured();
    if (meant.isEmpty())
        return {};
    // What is suggested must not be a secret of the device's.
    return misspelling(wanted, maskSecrets(output).contains(meant) ? quoted(meant)
                                                                   : Tr::tr("a text with other spacing or case"));
}

Observation search(const QString &wanted, bool shouldOccur, const QByteArray &output)
{
    const qsizetype offset = output.indexOf(wanted.toUtf8());
    return {.holds = (offset >= 0) == shouldOccur,
            .expected =
                (shouldOccur ? Tr::tr("output contains %1") : Tr::tr("output does not contain %1")).arg(quoted(wanted)),
            .observed =
                offset < 0 ? Tr::tr("it does not occur") : Tr::tr("it occurs in %1").arg(lineAround(output, offset)),
            .focus = std::max<qsizetype>(offset, 0)};
}

Result<Observation> matches(const QString &pattern, const QByteArray &output)
{
    const auto found = LABGATE_GET(findMatches(pattern, output, 1));
    return Observation{.holds = found.count > 0,
                       .expected = Tr::tr("output matches %1").arg(quoted(pattern)),
                       .observed = found.count > 0 ? Tr::tr("it matches in %1").arg(lineAround(output, found.first))
                                                   : Tr::tr("no match"),
                       .focus = found.first};
}

Result<Observation> count(const YamlNode &rule, const QByteArray &output)
{
    const auto found = LABGATE_GET(findMatches(rule["pattern"].text(), output, std::numeric_limits<qint64>::max()));
    return Observation{
        .holds = satisfies(found.count <=> rule["value"].integer(), rule["op"].text()),
        .expected =
            Tr::tr("matches of %1 %2 %3").arg(quoted(rule["pattern"].text()), rule["op"].text(), rule["value"].text()),
        .observed = QString::number(found.count),
        .focus = found.first};
}

Result<JsonView> descend(JsonView value, const YamlNode &step, const QString &reached)
{
    const QString where = reached.isEmpty() ? Tr::tr("the output") : reached;
    if (value.isObject()) {
        if (value[step.text()].exists())
            return value[step.text()];
        QStringList keys = mapped(value.members(), [](const auto &member) { return member.first; });
        return Error{Tr::tr("There is no key '%1' in %2.").arg(step.text(), where) + didYouMean(step.text(), keys)};
    }
    const Json position = step.toJson();
    if (!value.isArray() || !position.is_int64())
        return Error{(value.isArray() ? Tr::tr("%1 is a list, so '%2' must be an unquoted position.")
                                      : Tr::tr("%1 is not an object, so it has no key '%2'."))
                         .arg(where, step.text())};
    const JsonArray &items = value.value().get_array();
    const qint64 index = position.get_int64() < 0 ? position.get_int64() + qint64(items.size()) : position.get_int64();
    if (index < 0 || index >= qint64(items.size()))
        return Error{Tr::tr("%1 has no position %2.").arg(where, step.text())};
    return JsonView(items[size_t(index)]);
}

/// A long double holds every 64-bit integer exactly.
long double exactly(const Json &number)
{
    if (number.is_double())
        return number.get_double();
    return number.is_int64() ? static_cast<long double>(number.get_int64())
                             : static_cast<long double>(number.get_uint64());
}

Result<bool> compare(const Json &actual, const QString &op, const Json &wanted, bool expectsPass)
{
    if (actual.is_number() && wanted.is_number())
        return satisfies(exactly(actual) <=> exactly(wanted), op);
    const bool comparable = actual.kind() == wanted.kind() && (actual.is_string() || actual.is_bool());
    const bool isEquality = op == u"==" || op == u"!=";
    const bool passesByDiffering = (op == u"!=") == expectsPass;
    if (isEquality && passesByDiffering && comparable && actual.is_string() && actual != wanted)
        LABGATE_TRY(checkSpelling(JsonView(wanted).text(), JsonView(actual).text()));
    // Two values of different types always differ, so a test that passes by that could never fail.
    if (isEquality && (comparable || wanted.is_null() || !passesByDiffering))
        return op == u"!=" ? actual != wanted : actual == wanted && (comparable || !expectsPass);
    return Error{(isEquality ? Tr::tr("%2 and %3 are of different types, so '%1' could never find them equal.")
                             : Tr::tr("'%1' needs numbers, but compares %2 with %3."))
                     .arg(op, QString::fromUtf8(compactJson(actual).left(80)), QString::fromUtf8(compactJson(wanted)))};
}

Result<Observation> field(const YamlNode &rule, const QByteArray &output, bool expectsPass)
{
    const auto document = parseJson(output);
    if (!document)
        return Error{Tr::tr("The output is not JSON.")};
    Result<JsonView> value = JsonView(*document);
    QStringList path;
    qsizetype focus = 0;
    for (const YamlNode &step : rule["path"].items()) {
        LABGATE_TRY(value = descend(*value, step, path.join('.')));
        path << step.text();
        focus = std::max(focus, output.indexOf('"' + step.text().toUtf8() + "\":", focus));
    }
    const Json wanted = rule["value"].toJson();
    const auto holds = LABGATE_GET(compare(value->value(), rule["op"].text(), wanted, expectsPass));
    // Whether a value is a secret shows only beside its key.
    const auto shown = [&](const Json &item) {
        const QByteArray key = compactJson(json(path.value(path.size() - 1))) + ':';
        return QString::fromUtf8(maskSecrets(QByteArray(key + compactJson(item).left(1600))).mid(key.size(), 200));
    };
    return Observation{.holds = holds,
                       .expected = path.join('.') + ' ' + rule["op"].text() + ' ' + shown(wanted),
                       .observed = shown(value->value()),
                       .focus = focus};
}

Result<Observation> evaluate(const QString &kind, const YamlNode &operand, const QByteArray &output, bool expectsPass)
{
    if (kind == u"contains" || kind == u"not_contains")
        return search(operand.text(), kind == u"contains", output);
    if (kind == u"equals") {
        const QString actual = QString::fromUtf8(output).trimmed();
        return Observation{actual == operand.text(), Tr::tr("output is %1").arg(quoted(operand.text())),
                           quoted(actual)};
    }
    if (kind == u"matches")
        return matches(operand.text(), output);
    return kind == u"count" ? count(operand, output) : field(operand, output, expectsPass);
}

} // namespace

Field assertionField()
{
    const Field op = Field("op", FieldType::Choice, Tr::tr("Is")).required().among({"==", "!=", ">=", "<=", ">", "<"});
    return Field("assertion", FieldType::OneOf, Tr::tr("Assertion"),
                 Tr::tr("What must be true of the command's output."))
        .required()
        .of({Field("contains", FieldType::LongText, Tr::tr("Contains")).required(),
             Field("not_contains", FieldType::LongText, Tr::tr("Does not contain")).required(),
             Field("equals", FieldType::LongText, Tr::tr("Equals"),
                   Tr::tr("The whole output, without its outer white space."))
                 .required(),
             Field("matches", FieldType::Regex, Tr::tr("Matches"), Tr::tr("A regular expression in Python's syntax."))
                 .required(),
             Field("count", FieldType::Record, Tr::tr("Count of matches"))
                 .of({Field("pattern", FieldType::Regex, Tr::tr("Pattern")).required(), op,
                      Field("value", FieldType::Integer, Tr::tr("Value")).required()}),
             Field("field", FieldType::Record, Tr::tr("JSON field"))
                 .of({Field("path", FieldType::Scalar, Tr::tr("Path"),
                            Tr::tr("The keys, and the positions in lists, that lead to the value."))
                          .required()
                          .list(),
                      op, Field("value", FieldType::Scalar, Tr::tr("Value")).required()})});
}

Result<Observation> evaluateAssertion(const YamlNode &assertion, const Reply &reply, bool expectsPass)
{
    if (assertion.entries().size() != 1)
        return Error{Tr::tr("There is no assertion.")};
    const QString &kind = assertion.entries().front().key.text();
    const YamlNode &operand = assertion.entries().front().value;
    // A complaint is an answer only to a test that looks for that very complaint.
    const bool asksForComplaint = (kind == u"contains" || kind == u"equals") &&
                                  operand.text().trimmed().contains(' ') && reply.status == 0 &&
                                  reply.complaint.contains(operand.text().trimmed());
    if (!asksForComplaint)
        LABGATE_TRY(reply.accepted());
    auto seen = evaluate(kind, operand, reply.output, expectsPass);
    if (!seen || seen->holds != expectsPass)
        return seen;
    // More matches cannot hurt a count that only has to be large enough.
    const bool isLowerBound = operand["op"].text().startsWith(expectsPass ? '>' : '<');
    if (kind == u"count" && !isLowerBound)
        LABGATE_TRY(checkPattern(operand["pattern"].text(), reply.output));
    else if (kind == u"matches" && !seen->holds)
        LABGATE_TRY(checkPattern(operand.text(), reply.output));
    else if (!operand.isMap() && restsOnAbsence(assertion, seen->holds))
        LABGATE_TRY(checkSpelling(operand.text(), QString::fromUtf8(reply.output)));
    if (kind.endsWith(u"contains") && restsOnAbsence(assertion, seen->holds)) {
        LABGATE_TRY(checkLiteral(operand.text(), reply.output));
        LABGATE_TRY(checkSpacing(operand.text(), QString::fromUtf8(reply.output)));
    }
    return seen;
}

bool restsOnAbsence(const YamlNode &assertion, bool holds)
{
    const YamlEntry &entry = assertion.entries().front();
    const auto onNothing = evaluate(entry.key.text(), entry.value, {}, true);
    return onNothing && onNothing->holds == holds;
}

} // namespace labgate
