#pragma once

#include "core/Result.h"

#include <QMap>
#include <QStringList>

/// What a user has decided about a project's Python jobs. It is kept in the user's state folder, so a clone brings none
/// of it along. Nothing here runs anything.
namespace labgate::python {

/// As the user chose it: a virtual environment's folder, a program's path, or a name on the PATH. Empty if none is.
QString interpreterSetting(const QString &project);
Result<> setInterpreterSetting(const QString &project, const QString &interpreter);

/// The program for the first of these that is not empty: `chosen`, $LABGATE_PYTHON, the setting, and "python3".
/// A relative path starts at the project. Fails if there is no such program.
Result<QString> findInterpreter(const QString &project, const QString &chosen = {});

/// The code that a project's jobs may run, as it is at this moment.
class ProjectCode
{
public:
    /// Reads the files that `jobs` (the plan's `job:` texts) name, and every other `.py` file of the project, which
    /// they may import. Hidden folders and virtual environments are left out.
    ProjectCode(const QString &project, const QStringList &jobs);

    /// Whether the user has trusted this project before, perhaps with other code.
    bool wasEverTrusted() const;
    /// What is new or changed since then, sorted: paths from the project's folder, and names of installed modules.
    /// Ask before a run unless it is empty.
    QStringList untrusted() const;
    /// Holds for this folder and the content that was read.
    Result<> trust() const;

private:
    QString m_project;
    QMap<QString, QString> m_digests;
};

} // namespace labgate::python
