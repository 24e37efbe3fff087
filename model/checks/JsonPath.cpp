#include "JsonPath.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace labgate {
namespace {

QString withKey(const QString &path, const QString &key)
{
    static const QRegularExpression plain(R"(\A[\w-]+\z)");
    return (path.isEmpty() ? path : path + '.') +
           (key.contains(plain) ? key : QString::fromUtf8(compactJson(json(key))));
}

} // namespace

QString jsonPathText(const YamlNode &steps)
{
    QString path;
    for (const YamlNode &step : steps.items()) {
        const bool isPosition = step.style() == YamlNode::Style::Plain && step.toInteger();
        path = isPosition ? path + '[' + step.text() + ']' : withKey(path, step.text());
    }
    return path;
}

Result<YamlNode> parseJsonPath(const QString &text, const SourceSpan &span)
{
    static const QRegularExpression step(R"re(\G(?:\.?\[(-?\d+)\]|(?:\A\.?|\.)(?:("(?:[^"\\]|\\.)*+")|([^.\["]+))))re");
    const QString path = text.trimmed();
    std::vector<YamlNode> steps;
    for (qsizetype offset = 0; offset < path.size();) {
        const QRegularExpressionMatch match = step.match(path, offset);
        const Result<Json> key = match.hasCaptured(2) ? parseJson(match.captured(2).toUtf8()) : json(match.captured(3));
        if (!match.hasMatch() || !key)
            return badInput(
                Tr::tr("The path is not complete. Write it like peers.\"10.0.0.1\".state or nexthops[0].ip."));
        steps.push_back(match.hasCaptured(1)
                            ? YamlNode::scalar(match.captured(1), YamlNode::Style::Plain, span)
                            : YamlNode::scalar(JsonView(*key).text(), YamlNode::Style::DoubleQuoted, span));
        offset = match.capturedEnd();
    }
    return steps.empty() ? YamlNode() : YamlNode::list(std::move(steps), span, YamlNode::Style::Flow);
}

QStringList jsonPathCompletions(JsonView document, const QString &typed)
{
    constexpr qsizetype mostOffers = 200;
    static const QRegularExpression punctuation(R"(\A[.\[]?"?|["\]]\z)");
    for (QString path;;) {
        std::vector<std::pair<QString, JsonView>> steps;
        for (const auto &[key, value] : document.members())
            steps.emplace_back(withKey(path, key), value);
        for (const JsonView item : document.items())
            steps.emplace_back(path + '[' + QString::number(steps.size()) + ']', item);
        const auto typedStep = std::ranges::find_if(steps, [&](const auto &step) {
            return step.second.value().is_structured() &&
                   (typed == step.first || typed.startsWith(step.first + '.') || typed.startsWith(step.first + '['));
        });
        if (typedStep != steps.end()) {
            std::tie(path, document) = *typedStep;
            continue;
        }
        const QString begun = typed.mid(path.size()).remove(punctuation);
        QStringList offers;
        for (const auto &[longer, value] : steps) {
            if (offers.size() < mostOffers && QStringView(longer).mid(path.size()).contains(begun, Qt::CaseInsensitive))
                offers << longer;
        }
        return offers;
    }
}

} // namespace labgate
