#pragma once

#include "core/json/Json.h"

#include <QMap>

#include <functional>

namespace labgate::compliance {

/// Lower case, with '-' for spaces and nothing but letters, digits, '_' and '-', as NetBox makes slugs.
QString slugify(const QString &text);

/// Text with `{{ device.role.slug | slugify }}` in it: the part of Jinja2 that paths need.
class PathTemplate
{
public:
    static Result<PathTemplate> parse(const QString &text);

    /// What `values` lacks becomes nothing.
    QString render(const Json &values, const std::function<QString(const QString &)> &escape = {}) const;
    /// The value of each variable, by its dotted name, if the path could have been rendered from this.
    std::optional<QMap<QString, QString>> match(const QString &path) const;

private:
    struct Part {
        QString before;
        QString variable;
        QStringList filters;
    };

    std::vector<Part> m_parts;
};

/// What a template's `device` and `command` stand for.
Json templateValues(const QString &device, const Json &facts, const Json &command = {});

/// Whether the path, with its links followed, stays below the folder.
bool liesWithin(const QString &path, const QString &folder);

/// Refuses a file that lies outside the folder, as a link in somebody's repository may.
Result<QByteArray> readWithin(const QString &path, const QString &folder);

} // namespace labgate::compliance
