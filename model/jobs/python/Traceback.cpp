#include "Traceback.h"

#include <QDir>
#include <QRegularExpression>

namespace labgate::python {

QString stackOfCrash(const QByteArray &printed)
{
    static const QRegularExpression frame(R"re((?m)^  File "([^<"][^"]*)", line (\d+) in (.*))re");
    const qsizetype start = printed.lastIndexOf("Fatal Python error");
    QString stack;
    for (const auto &match : frame.globalMatch(start < 0 ? QString() : QString::fromUtf8(printed.mid(start)))) {
        if (!match.captured(1).contains("/asyncio/")) {
            stack.prepend(QString("  File \"%1\", line %2, in %3\n")
                              .arg(match.captured(1), match.captured(2), match.captured(3)));
        }
    }
    return stack;
}

QString placeIn(const QString &traceback, const QString &project)
{
    static const QRegularExpression frame(R"re(File "(/[^"]+)", line (\d+))re");
    const QDir folder(QDir(project).canonicalPath());
    QString place;
    bool isInProject = false;
    for (const auto &match : frame.globalMatch(traceback)) {
        const QString relative = folder.relativeFilePath(QFileInfo(match.captured(1)).canonicalFilePath());
        const bool isOwn = !relative.isEmpty() && !relative.startsWith("..") && !relative.contains("/site-packages/");
        if (isOwn || !isInProject)
            place = '\n' + (isOwn ? relative : match.captured(1)) + ':' + match.captured(2);
        isInProject |= isOwn;
    }
    return place;
}

} // namespace labgate::python
