#include "PathTemplate.h"

#include "core/Tr.h"
#include "core/system/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace labgate::compliance {

QString slugify(const QString &text)
{
    static const QRegularExpression dropped(R"([^A-Za-z0-9_\s-])");
    static const QRegularExpression gaps(R"([\s-]+)");
    static const QRegularExpression ends(R"(\A[_-]+|[_-]+\z)");
    return text.normalized(QString::NormalizationForm_KD).remove(dropped).toLower().replace(gaps, "-").remove(ends);
}

Result<PathTemplate> PathTemplate::parse(const QString &text)
{
    static const QRegularExpression slot(
        R"(\{\{\s*((?:device|command)(?:\.\w+)*)\s*((?:\|\s*(?:slugify|lower|upper)\s*)*)\}\})");
    static const QRegularExpression otherJinja(R"(\{[{%#])");
    PathTemplate parsed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &found : slot.globalMatch(text)) {
        const QString variable = found.captured(1);
        parsed.m_parts.push_back({text.mid(done, found.capturedStart() - done),
                                  variable.contains('.') ? variable : variable + ".name",
                                  found.captured(2).replace('|', ' ').simplified().split(' ', Qt::SkipEmptyParts)});
        done = found.capturedEnd();
    }
    parsed.m_parts.push_back({text.mid(done)});
    for (const Part &part : parsed.m_parts) {
        if (part.before.contains(otherJinja))
            return badInput(
                Tr::tr("A path can hold only {{ device.KEY }} and {{ command.KEY }}, with the filters slugify, "
                       "lower and upper."));
    }
    return parsed;
}

QString PathTemplate::render(const Json &values, const std::function<QString(const QString &)> &escape) const
{
    QString path;
    for (const Part &part : m_parts) {
        path += part.before;
        if (part.variable.isEmpty())
            continue;
        JsonView value(values);
        for (const QString &key : part.variable.split('.'))
            value = value[key == u"cf" ? QString("custom_field_data") : key];
        if (value.isObject())
            value = value["name"].exists() ? value["name"] : value["model"];
        QString text = value.textOrEmpty();
        for (const QString &filter : part.filters)
            text = filter == u"slugify" ? slugify(text) : filter == u"lower" ? text.toLower() : text.toUpper();
        path += escape ? escape(text) : text;
    }
    return path;
}

std::optional<QMap<QString, QString>> PathTemplate::match(const QString &path) const
{
    QString pattern;
    for (const Part &part : m_parts)
        pattern += QRegularExpression::escape(part.before) + (part.variable.isEmpty() ? QString() : "([^/]+)");
    const auto found = QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(path);
    if (!found.hasMatch())
        return std::nullopt;
    QMap<QString, QString> values;
    for (int group = 1; group <= found.lastCapturedIndex(); ++group)
        values[m_parts[size_t(group) - 1].variable] = found.captured(group);
    return values;
}

Json templateValues(const QString &device, const Json &facts, const Json &command)
{
    JsonObject named = facts.as_object();
    named["name"] = json(device);
    return JsonObject{{"device", std::move(named)}, {"command", command}};
}

bool liesWithin(const QString &path, const QString &folder)
{
    const QString root = QFileInfo(folder).canonicalFilePath();
    const QString real = QFileInfo(path).canonicalFilePath();
    return !root.isEmpty() && (real == root || real.startsWith(root.endsWith('/') ? root : root + '/'));
}

Result<QByteArray> readWithin(const QString &path, const QString &folder)
{
    const QString shown = QDir(folder).relativeFilePath(QFileInfo(path).absoluteFilePath());
    if (!QFileInfo(path).isFile())
        return Error{Tr::tr("There is no file %1 in the data source.").arg(shown)};
    if (!liesWithin(path, folder))
        return Error{Tr::tr("%1 leads out of the data source.").arg(shown)};
    return readFile(path);
}

} // namespace labgate::compliance
