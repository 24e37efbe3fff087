#include "ConfigData.h"

#include "config/reading/Capture.h"
#include "config/reading/Redaction.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"

#include <QRegularExpression>

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/serialize.hpp>

namespace labgate {
namespace {

using Method = Serializer::Method;

bool isDocument(const Serializer &serializer)
{
    return serializer.method == Method::Json || serializer.method == Method::Yaml || serializer.method == Method::Xml;
}

/// A message is valid YAML, and an API sends its refusal as valid JSON or XML.
Result<> checkDocument(const RawState &state)
{
    static const QRegularExpression refusal(
        R"re((?i)\A\s*(?:(?:\{\s*)?"?(?:[\w-]+:)?(?:errors?|fatal|detail|message)"?\s*:|ssh: connect|<!doctype html|<html))re"
        R"(|<(?:\w+:)?rpc-error[ >]|\A\s*<errors[ >])");
    // A key of several words may be the start of a message, unless many follow each other as a config's lines do.
    static const QRegularExpression mapping(R"((?m)^(?:- |[\w"'./-]+:(?:\s|$)|[{\[]|(?:(?=.*:\s) *[a-z].*+\n){5}))");
    constexpr qsizetype searched = 4096;
    const QString start = unixText(QString::fromUtf8(state.text.left(searched)));
    if (start.contains(refusal) || (state.serializer.method == Method::Yaml && !start.contains(mapping)))
        return Error{Tr::tr("The text holds no config. It begins: %1").arg(maskSecrets(start).simplified().left(200))};
    return {};
}

void addRedactions(const ConfigNodes &nodes, JsonArray &redactions)
{
    for (const ConfigNode &node : nodes) {
        if (node.kind == ConfigNode::Kind::Text)
            continue;
        if (const auto redaction = redactionIn(node.line))
            redactions.push_back(JsonArray{json(redaction->before), json(redaction->marker)});
        addRedactions(node.children, redactions);
    }
}

} // namespace

Result<SavedConfig> treeOf(const RawState &state)
{
    const QString text = QString::fromUtf8(state.text);
    const auto forced =
        state.serializer.method == Method::RouterOs ? std::optional(ConfigSyntax::RouterOs) : std::nullopt;
    if (!state.isConfig)
        return parseOutput(text, forced);
    if (!isDocument(state.serializer))
        return parseBackup(text, forced ? forced : state.syntax);
    LABGATE_TRY(checkDocument(state));
    const QString last = text.trimmed().right(1);
    if (state.serializer.method != Method::Yaml && last != u"}" && last != u"]" && last != u">")
        return Error{Tr::tr("The config ends in the middle of a statement.")};
    return parseOutput(text);
}

Result<SandboxInput> sandboxInputOf(const RawState &state)
{
    const bool isTree = state.serializer.method == Method::Indented || state.serializer.method == Method::RouterOs;
    if (state.isConfig && isDocument(state.serializer))
        LABGATE_TRY(checkDocument(state));
    if (!isTree && (!state.isConfig || isDocument(state.serializer)))
        return SandboxInput{state.text};
    const auto tree = LABGATE_GET(treeOf(state));
    SandboxInput input{.isJunos = isTree && tree.syntax == ConfigSyntax::Junos, .undecided = tree.undecided.values()};
    addRedactions(tree.nodes, input.redactions);
    if (!isTree) {
        input.bytes = withRedactedLinesRestored(QString::fromUtf8(state.text)).toUtf8();
        return input;
    }
    if (!state.isConfig)
        LABGATE_TRY(config::checkHasNoComplaint(tree.nodes));
    boost::json::monotonic_resource memory;
    const auto data =
        LABGATE_GET(state.serializer.method == Method::RouterOs ? routerOsData(tree) : indentedData(tree, &memory));
    input.bytes = QByteArray::fromStdString(boost::json::serialize(data));
    return input;
}

} // namespace labgate
