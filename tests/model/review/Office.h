#pragma once

#include "support/TestFiles.h"
#include "support/cli/Project.h"

#include <QProcess>

namespace labgate::test {

/// A project that holds the lab of tests/fixtures/review.
class Office : public Project
{
public:
    Office()
    {
        copy(sourcePath("tests/fixtures/review/topology.yaml"));
        copy(sourcePath("tests/fixtures/review/configs"));
    }

    /// A file of the project with one stretch of text replaced wherever it stands.
    QByteArray edited(const QString &file, const QByteArray &old, const QByteArray &now) const
    {
        QByteArray text = contentOf(path(file));
        if (!text.contains(old))
            qFatal("%s has no '%s'", qPrintable(file), old.constData());
        return text.replace(old, now);
    }

    /// Commits every file to a new repository, which belongs to the user who runs `labgate`.
    void commit() const
    {
        QProcess shell;
        shell.setWorkingDirectory(path({}));
        shell.start("sh", {"-c", "git init -q . && git add . && "
                                 "git -c user.name=test -c user.email=test@example.invalid commit -qm baseline && "
                                 "{ [ $(id -u) != 0 ] || chown -R 65534 .; }"});
        if (!shell.waitForFinished() || shell.exitCode() != 0)
            qFatal("git: %s", shell.readAllStandardError().constData());
    }

    Json report(const QString &lab = "office") const { return results(lab, "review/review.json"); }
};

inline QStringList summariesIn(const Json &report)
{
    QStringList summaries;
    for (const JsonView difference : JsonView(report)["differences"].items())
        summaries << difference["summary"].text();
    return summaries;
}

inline QString idsIn(const Json &report)
{
    QStringList ids;
    for (const JsonView difference : JsonView(report)["differences"].items())
        ids << difference["id"].text();
    return ids.join(',');
}

} // namespace labgate::test
