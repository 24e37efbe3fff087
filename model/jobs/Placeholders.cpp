#include "Placeholders.h"

#include "core/Tr.h"
#include "core/system/Files.h"

#include <QRegularExpression>
#include <QUrl>

namespace labgate {
namespace {

struct Placeholder {
    QString name;
    QStringList fields;
    QString form;
    /// It stands in the first line of an HTTP request.
    bool isInPath = false;
    QString written;
};

Result<QString> replaceEach(const QString &text, Destination destination,
                            const std::function<Result<QString>(const Placeholder &)> &replacement)
{
    static const QRegularExpression pattern(R"(\{(\{[\w.:-]+\})\}|\{([A-Za-z_]\w*)((?:\.[\w-]+)*)(?::(\w+))?\})");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.hasCaptured(1)) {
            result += match.capturedView(1);
            continue;
        }
        const bool isInPath = destination == Destination::Http && !QStringView(text).first(done).contains(u'\n');
        const auto value = LABGATE_GET(replacement({match.captured(2), match.captured(3).split('.', Qt::SkipEmptyParts),
                                                    match.captured(4), isInPath, match.captured()}));
        result += value;
    }
    return result + text.sliced(done);
}

bool takes(Destination destination, const Placeholder &placeholder)
{
    if (placeholder.form == u"json")
        return destination == Destination::Http && !placeholder.isInPath;
    if (placeholder.form == u"text" || placeholder.form == u"lines")
        return destination == Destination::Config;
    return placeholder.form.isEmpty();
}

Result<QString> safeText(JsonView value, Destination destination, const Placeholder &placeholder)
{
    static const QRegularExpression word(R"(\A(?!-|\.+\z)[A-Za-z0-9_.:/@+-]+\z)");
    static const QRegularExpression control(R"([^\P{Cc}\n\t]|[\p{Cf}\p{Zl}\p{Zp}])");
    if (placeholder.form == u"json")
        return QString::fromUtf8(compactJson(value.value()));
    if (destination == Destination::Prose)
        return value.text();

    const auto refusal = [&](const QString &rule) {
        return badInput(rule.arg(placeholder.written, QString::fromUtf8(compactJson(value.value()).left(200))));
    };
    if (placeholder.form == u"lines") {
        const QString lines = unixText(value.isArray() ? value.texts().join('\n') : value.text()).chopped(1);
        if (value.isObject() || lines.contains(control))
            return refusal(Tr::tr("%1 must be lines of text without control characters, not %2."));
        return lines;
    }
    const QString text = value.text();
    if (placeholder.form == u"text") {
        if (value.value().is_structured() || text.contains(control) || text.contains('\n') || text.contains('\t'))
            return refusal(Tr::tr("%1 must be one line of text, not %2."));
        return text;
    }
    if (!text.contains(word))
        return refusal(Tr::tr("%1 must be one word of letters, digits and _ . : / @ + -, not %2."));
    return placeholder.isInPath ? QString::fromLatin1(QUrl::toPercentEncoding(text)) : text;
}

} // namespace

Destination destinationOf(StepTemplate::Kind kind)
{
    if (kind == StepTemplate::Kind::Config)
        return Destination::Config;
    return kind == StepTemplate::Kind::Http ? Destination::Http : Destination::Command;
}

Result<> checkSpaces(const QString &command)
{
    static const QRegularExpression oddSpace(R"([^\P{Zs} ]|\x{200B})");
    const QRegularExpressionMatch found = oddSpace.match(command);
    if (!found.hasMatch())
        return {};
    return badInput(Tr::tr("A no-break or other special space follows '%1'. Type a plain space there.")
                        .arg(command.left(found.capturedStart()).section(' ', -1)));
}

Result<> checkPlaceholders(const QString &text, Destination destination,
                           const std::function<bool(const QString &)> &isKnown)
{
    LABGATE_TRY(replaceEach(text, destination, [&](const Placeholder &placeholder) -> Result<QString> {
        if (!isKnown(placeholder.name)) {
            return Error{
                Tr::tr("%1 names nothing that is known here. Write {%1} to keep the braces.").arg(placeholder.written)};
        }
        if (!takes(destination, placeholder))
            return Error{Tr::tr("The form ':%1' cannot be used here.").arg(placeholder.form)};
        return QString();
    }));
    return {};
}

Result<QString> fillPlaceholders(const QString &text, Destination destination,
                                 const std::function<JsonView(const QString &)> &values)
{
    return replaceEach(text, destination, [&](const Placeholder &placeholder) -> Result<QString> {
        JsonView value = values(placeholder.name);
        for (const QString &field : placeholder.fields)
            value = value[field];
        if (!value.exists() || (value.value().is_null() && placeholder.form != u"json"))
            return badInput(Tr::tr("%1 has no value.").arg(placeholder.written));
        return safeText(value, destination, placeholder);
    });
}

QString withKnobs(const QString &prose, const JsonObject &knobs)
{
    const Json values = knobs;
    const auto text =
        fillPlaceholders(prose, Destination::Prose, [&](const QString &name) { return JsonView(values)[name]; });
    return text ? *text : prose;
}

} // namespace labgate
