#pragma once

#include "core/Result.h"

#include <QStringList>

#include <optional>

namespace labgate {

/// `$XDG_STATE_HOME/labgate/recovery`
QString defaultRecoveryFolder();

/// Keeps the unsaved text of files, one entry for each, in a folder that only its user can read.
class Recovery
{
public:
    explicit Recovery(QString folder) : m_folder(std::move(folder)) {}

    Result<> keep(const QString &path, const QString &text) const;
    std::optional<QString> textOf(const QString &path) const;
    void discard(const QString &path) const;
    /// The files that have unsaved text, newest first.
    QStringList paths() const;

private:
    QString entryOf(const QString &path) const;

    QString m_folder;
};

} // namespace labgate
