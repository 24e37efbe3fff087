#include "ExplanationText.h"

#include "SandboxProcess.h"

#include "core/Tr.h"
#include "core/secrets/MaskedJson.h"
#include "core/secrets/Masking.h"
#include "core/secrets/SecretVocabulary.h"

#include <algorithm>

namespace labgate {
namespace {

using Kind = ExplanationStep::Kind;

constexpr auto stars = "********";

/// Calls `visit` with the place and size of each word that is long enough to be told from ordinary values.
void forEachWord(const QByteArray &text, const auto &visit)
{
    constexpr qsizetype shortest = 4;
    const auto separates = [](char c) {
        return c <= ' ' ? c >= 0 : c == '"' || c == '\'' || c == ',' || c == '=' || c == ';' || c == '\\';
    };
    for (const char *word = text.begin(); word != text.end();) {
        const char *end = std::find_if(word, text.end(), separates);
        if (end - word >= shortest)
            visit(word - text.begin(), end - word);
        word = std::find_if_not(end, text.end(), separates);
    }
}

QByteArray withoutWords(const QByteArray &text, const SecretWords &secrets)
{
    if (secrets.isEmpty())
        return text;
    QByteArray rest;
    qsizetype done = 0;
    forEachWord(text, [&](qsizetype at, qsizetype size) {
        if (secrets.contains(QByteArray::fromRawData(text.data() + at, size))) {
            rest.append(text.data() + done, at - done).append(stars);
            done = at + size;
        }
    });
    return done == 0 ? text : rest + text.sliced(done);
}

QString masked(const QString &text, const SecretWords &secrets = {})
{
    return QString::fromUtf8(withoutWords(maskSecrets(text.toUtf8()), secrets));
}

/// Whether the last word of `user['secret']` or `root['snmp_community']` names a secret.
bool endsInSecretName(const QString &source)
{
    const auto inWord = [](QChar c) { return c.isLetterOrNumber() || c == u'_' || c == u'-'; };
    const auto last = std::find_if(source.rbegin(), source.rend(), inWord);
    const QStringView word(std::find_if_not(last, source.rend(), inWord).base(), last.base());
    return namesSecret(word.toUtf8());
}

Json maskedDiff(const Json &value, bool isSecret, const SecretWords &secrets)
{
    if (const JsonObject *members = value.if_object()) {
        JsonObject copy;
        for (const auto &[key, member] : JsonView(value).members()) {
            const bool isSide = members->contains("old_value");
            copy[masked(key, secrets).toStdString()] =
                maskedDiff(member.value(), isSide ? isSecret : endsInSecretName(key), secrets);
        }
        return copy;
    }
    if (const JsonArray *items = value.if_array()) {
        return mapped<JsonArray>(*items, [&](const Json &item) { return maskedDiff(item, isSecret, secrets); });
    }
    if (value.is_number() && (isSecret || secrets.contains(compactJson(value))))
        return stars;
    return !value.is_string() ? value : isSecret ? Json(stars) : json(masked(JsonView(value).text(), secrets));
}

ExplanationStep valueStep(const QString &source, const QString &value, const SecretWords &secrets)
{
    const bool isText = value.size() > 2 && (value.startsWith('\'') || value.startsWith('"') || value.startsWith("['"));
    // The source is the rule's own text, where a mask on a plain word would tell the secret to whoever has the rule.
    SecretWords telling;
    const QByteArray bytes = source.toUtf8();
    forEachWord(bytes, [&](qsizetype at, qsizetype size) {
        if (const QByteArray word = bytes.sliced(at, size);
            secrets.contains(word) && !vocabulary::isOrdinary(word.toStdString()))
            telling << word;
    });
    return {Kind::Value, masked(source, telling),
            isText && endsInSecretName(source) ? QString("'********'") : masked(value, secrets)};
}

ExplanationStep readStep(JsonView row, const SecretWords &secrets)
{
    std::vector<JsonView> parts = row.items();
    parts.resize(3);
    const QString kind = parts[0].text();
    if (kind == u"value")
        return valueStep(parts[1].text(), parts[2].text(), secrets);
    if (kind == u"culprit") {
        return {Kind::Culprit,
                parts[1].text() == u"all" ? Tr::tr("Item that broke all(...)") : Tr::tr("Item that satisfied any(...)"),
                masked(parts[2].text(), secrets)};
    }
    if (kind == u"diff") {
        const qint64 position = parts[1].integer().value_or(0);
        const Json diff = maskedDiff(parts[2].value(), false, secrets);
        return {Kind::Diff, position ? Tr::tr("Difference [#%1]").arg(position) : Tr::tr("Difference"),
                QString::fromUtf8(compactJson(diff)), diff};
    }
    return {Kind::Note, kind == u"earlier steps" ? Tr::tr("Earlier steps of this loop are left out.")
                                                 : Tr::tr("Further differences are left out.")};
}

Status readOutcome(const QString &name)
{
    for (const Status outcome : {Status::Passed, Status::Failed, Status::Rejected}) {
        if (name == outcomeName(outcome))
            return outcome;
    }
    return Status::Error;
}

} // namespace

SecretWords wordsOf(const QByteArrayList &secrets)
{
    SecretWords words;
    for (const QByteArray &secret : secrets)
        forEachWord(secret, [&](qsizetype at, qsizetype size) { words << secret.sliced(at, size); });
    return words;
}

QString outcomeName(Status status)
{
    return status == Status::Passed ? QString("pass") : status == Status::Failed ? QString("fail") : statusKey(status);
}

QString explanationText(const Evaluation &evaluation)
{
    QStringList lines;
    if (!evaluation.message.isEmpty())
        lines << evaluation.message;
    for (const ExplanationStep &step : evaluation.steps)
        lines << (step.kind == Kind::Note ? step.source : step.source + "  →  " + step.value);
    return lines.join('\n');
}

SourceProblem readProblem(JsonView problem)
{
    return {masked(problem["message"].text()), int(problem["line"].integer().value_or(1)),
            int(problem["column"].integer().value_or(1))};
}

Evaluation readEvaluation(JsonView result, const SecretWords &secrets, const SandboxLimits &limits)
{
    if (const auto code = result["ended"].integer())
        return {Status::Error, describeEnd(*code, limits)};
    if (const auto count = result["given up after"].integer()) {
        return {Status::Error,
                Tr::tr("It was not tried here, since it ran past the time limit of %1 on %2 devices in a row.")
                    .arg(formatDuration(limits.time))
                    .arg(*count)};
    }
    Evaluation evaluation{readOutcome(result["outcome"].text())};
    if (const JsonView message = result["message"]; message.exists())
        evaluation.message = masked(message.text(), secrets);
    if (result["problem"].exists()) {
        const SourceProblem problem = readProblem(result["problem"]);
        evaluation.message =
            Tr::tr("line %1, column %2: %3").arg(problem.line).arg(problem.column).arg(problem.message);
    }
    for (const QString &note : result["notes"].texts())
        evaluation.steps.push_back({Kind::Note, masked(note, secrets)});

    const JsonView explanation = result["explanation"];
    for (const JsonView row : explanation["rows"].items()) {
        const ExplanationStep &step = evaluation.steps.emplace_back(readStep(row, secrets));
        // One inside a loop explains only its own turn.
        if (step.kind == Kind::Culprit && evaluation.status == Status::Failed && !row.items().back().isTrue())
            evaluation.message = step.source + ": " + step.value;
    }
    if (const auto code = explanation["ended"].integer())
        evaluation.steps.push_back({Kind::Note, Tr::tr("Explaining failed. %1").arg(describeEnd(*code, limits))});
    return evaluation;
}

} // namespace labgate
