#include "ChangeFolders.h"

#include <QDir>
#include <QRegularExpression>

namespace labgate {

QString changeFolderFor(const QString &lab, const QString &digest)
{
    return "changes/" + lab + '-' + digest.left(8);
}

QString changeFolderOf(const QString &path)
{
    static const QRegularExpression form(R"(\A.*/changes/[^/]+-[0-9a-f]{8}(?=/|\z))");
    const QString folder = form.match(path).captured();
    return !folder.isEmpty() && QFileInfo::exists(bestPlanIn(folder)) ? folder : QString();
}

QStringList changeFoldersIn(const QString &project)
{
    QStringList folders;
    for (const QFileInfo &entry :
         QDir(project + "/changes").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time))
        folders << changeFolderOf(entry.absoluteFilePath());
    folders.removeAll({});
    return folders;
}

QString guardedPlanIn(const QString &changeFolder)
{
    return changeFolder + "/guarded.yaml";
}

QString bestPlanIn(const QString &changeFolder)
{
    return QFileInfo::exists(guardedPlanIn(changeFolder)) ? guardedPlanIn(changeFolder) : changeFolder + "/plan.yaml";
}

QString shippingScenario(const QString &changeFolder)
{
    return "ship-" + changeFolder.right(8);
}

QString archivedMarksIn(const QString &changeFolder)
{
    return changeFolder + "/review.yaml";
}

} // namespace labgate
