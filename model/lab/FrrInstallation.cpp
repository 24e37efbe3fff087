#include "FrrInstallation.h"

#include "core/Tr.h"

#include <QStandardPaths>

namespace labgate {

Result<QString> frrProgram(const QString &daemon)
{
    const QString program = QStandardPaths::findExecutable(daemon, {"/usr/lib/frr", "/usr/libexec/frr"});
    if (program.isEmpty())
        return Error{Tr::tr("FRR's %1 is not installed. 'labgate doctor' says what is missing.").arg(daemon)};
    return program;
}

Result<QString> frrReloadScript()
{
    auto script = frrProgram("frr-reload.py");
    if (!script)
        return Error{Tr::tr("FRR's frr-reload.py is not installed. Debian has it in frr-pythontools.")};
    return script;
}

bool frrHasManager()
{
    static const bool found = bool(frrProgram("mgmtd"));
    return found;
}

} // namespace labgate
