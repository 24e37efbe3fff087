#include "YamlWriter.h"

#include "YamlNode.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

bool readsAsText(const QString &text)
{
    static const QRegularExpression word(R"(\A[A-Za-z_/]([\w./ +-]*[\w./+-])?\z)");
    static const QRegularExpression address(R"(\A\d+(\.\d+){3}(/\d+)?\z)");
    const YamlNode plain = YamlNode::scalar(text, YamlNode::Style::Plain);
    return (word.match(text).hasMatch() && !plain.isNull() && !plain.toBoolean()) || address.match(text).hasMatch();
}

bool needsEscape(QChar character)
{
    const char16_t code = character.unicode();
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029 || code == 0xfeff ||
           code >= 0xfffe;
}

bool fitsOneLine(const Json &value)
{
    if (const JsonArray *array = value.if_array())
        return std::ranges::none_of(*array, [](const Json &item) { return item.is_structured(); });
    return !value.is_object() || value.get_object().empty();
}

} // namespace

QString yamlScalar(const QString &text)
{
    if (readsAsText(text))
        return text;
    if (std::ranges::none_of(text, needsEscape) && (text.contains('"') || text.contains('\\')))
        return '\'' + QString(text).replace('\'', "''") + '\'';
    QString quoted = "\"";
    for (const QChar character : text) {
        if (character == '"' || character == '\\')
            quoted.append('\\').append(character);
        else if (character == '\n')
            quoted += "\\n";
        else if (needsEscape(character))
            quoted += QString("\\u%1").arg(uint(character.unicode()), 4, 16, QChar('0'));
        else
            quoted += character;
    }
    return quoted + '"';
}

QString flowYaml(const Json &value)
{
    const JsonView view(value);
    QStringList parts;
    for (const JsonView item : view.items())
        parts << flowYaml(item.value());
    for (const auto &[key, member] : view.members())
        parts << yamlScalar(key) + ": " + flowYaml(member.value());
    if (view.isArray())
        return '[' + parts.join(", ") + ']';
    if (view.isObject())
        return '{' + parts.join(", ") + '}';
    return value.is_string() ? yamlScalar(view.text()) : view.text();
}

QString blockYaml(const Json &value, int indent)
{
    const QString margin(indent, ' ');
    if (fitsOneLine(value))
        return margin + flowYaml(value) + '\n';
    const JsonView view(value);
    QString text;
    for (const JsonView item : view.items())
        text += margin + "- " + blockYaml(item.value(), indent + 2).mid(indent + 2);
    for (const auto &[key, member] : view.members()) {
        text += margin + yamlScalar(key) + ':';
        text += fitsOneLine(member.value()) ? ' ' + blockYaml(member.value())
                                            : '\n' + blockYaml(member.value(), indent + 2);
    }
    return text;
}

} // namespace labgate
