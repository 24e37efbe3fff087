#pragma once

#include "core/Result.h"

namespace labgate {

class LabHost;

/// The machine's FRR, or another one below a folder.
class FrrInstallation
{
public:
    /// The machine's.
    FrrInstallation() = default;
    /// Fails, naming what is wrong, unless a lab can run it. An empty folder gives the machine's.
    static Result<FrrInstallation> below(const QString &folder);
    /// The one that $LABGATE_FRR names, or else the user's setting.
    static Result<FrrInstallation> chosen();
    /// The one that the lab was booted with.
    static FrrInstallation of(LabHost &host);

    static QString chosenFolder();
    /// Stores this one as the user's setting, for both programs.
    Result<> choose() const;

    const QString &folder() const { return m_folder; }
    /// The path of a daemon or tool.
    Result<QString> program(const QString &name) const;
    bool hasModule(const QString &name) const;
    /// FRR 9 and later configure some daemons through mgmtd.
    bool hasManager() const { return bool(program("mgmtd")); }

    /// Makes it the lab's FRR, also for whoever attaches later or runs `vtysh` in a node.
    Result<> installIn(LabHost &host) const;
    /// What starts the program inside that lab.
    Result<QString> launcher(const QString &name) const;

private:
    QStringList libraryFolders() const;

    QString m_folder;
};

} // namespace labgate
