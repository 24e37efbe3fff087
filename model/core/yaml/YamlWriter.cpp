#include "YamlWriter.h"

#include "YamlNode.h"

#include <QRegularExpression>

#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace labgate {
namespace {

enum class Layout { Block, Flow };

/// yaml-cpp leaves `on`, `"1"` and `65000:10` unquoted, which readers of YAML 1.1 take for a boolean and numbers.
bool readsAsText(const QString &text)
{
    static const QRegularExpression word(R"(\A[A-Za-z_/]([\w./ +-]*[\w./+-])?\z)");
    static const QRegularExpression address(R"(\A\d+(\.\d+){3}(/\d+)?\z)");
    const YamlNode plain = YamlNode::scalar(text, YamlNode::Style::Plain);
    return (word.match(text).hasMatch() && !plain.isNull() && !plain.toBoolean()) || address.match(text).hasMatch();
}

void emitText(YAML::Emitter &out, const QString &text)
{
    // yaml-cpp escapes these only along with all that is not ASCII.
    static const QRegularExpression breaksReaders(R"([\x{7f}\x{2028}\x{2029}])");
    const bool isPrintable = std::ranges::all_of(text, [](QChar letter) { return letter.isPrint(); });
    if (text.contains(breaksReaders))
        out << YAML::EscapeNonAscii << YAML::DoubleQuoted;
    else if (isPrintable && (text.contains('"') || text.contains('\\')))
        out << YAML::SingleQuoted;
    else if (!readsAsText(text))
        out << YAML::DoubleQuoted;
    out << text.toStdString();
}

bool fitsOneLine(const Json &value)
{
    if (const JsonArray *array = value.if_array())
        return std::ranges::none_of(*array, [](const Json &item) { return item.is_structured(); });
    return value.as_object().empty();
}

void emitValue(YAML::Emitter &out, const Json &value, Layout layout)
{
    if (value.is_structured() && (layout == Layout::Flow || fitsOneLine(value)))
        out << YAML::Flow;
    if (const JsonArray *items = value.if_array()) {
        out << YAML::BeginSeq;
        for (const Json &item : *items)
            emitValue(out, item, layout);
        out << YAML::EndSeq;
    } else if (value.is_object()) {
        out << YAML::BeginMap;
        for (const auto &[key, member] : JsonView(value).members()) {
            emitText(out, key);
            emitValue(out, member.value(), layout);
        }
        out << YAML::EndMap;
    } else if (value.is_string()) {
        emitText(out, JsonView(value).text());
    } else if (value.is_null()) {
        out << YAML::LowerNull << YAML::Null;
    } else {
        out << JsonView(value).text().toStdString();
    }
}

QString emitted(const Json &value, Layout layout)
{
    YAML::Emitter out;
    emitValue(out, value, layout);
    return QString::fromUtf8(out.c_str(), qsizetype(out.size()));
}

} // namespace

QString yamlScalar(const QString &text)
{
    return flowYaml(json(text));
}

QString flowYaml(const Json &value)
{
    return emitted(value, Layout::Flow);
}

QString blockYaml(const Json &value)
{
    return emitted(value, Layout::Block) + '\n';
}

} // namespace labgate
