#pragma once

#include "core/json/Json.h"
#include "support/TestFiles.h"

#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace labgate::test {

struct Finished {
    int exitCode = -1;
    QString output;
    QString errors;

    QString all() const { return output + errors; }
};

/// A throwaway folder in which the real `labgate` runs, always as an unprivileged user.
class Project
{
public:
    Project();
    ~Project();

    QString path(const QString &relative) const { return m_folder.filePath(relative); }
    void put(const QString &relative, const QByteArray &content) const;
    /// Copies a file or a folder in under its own name.
    void copy(const QString &source) const;

    std::unique_ptr<QProcess> start(const QStringList &arguments) const;
    static Finished finish(QProcess &process);
    Finished run(const QStringList &arguments) const { return finish(*start(arguments)); }

    /// A JSON file below `labs/clab-<lab>/`.
    Json results(const QString &lab, const QString &file = "results.json") const;

private:
    QTemporaryDir m_folder;
};

/// The record with this name among the results' tests.
JsonView testNamed(const Json &results, const QString &name);

/// A topology of eBGP routers r0, r1, ... in a row, of which r0 announces 192.0.2.1/32. Tests can be appended.
QByteArray routerChain(int length);

} // namespace labgate::test

#define VERIFY_EXIT(finished, code)                                                                                    \
    do {                                                                                                               \
        const labgate::test::Finished &ended = (finished);                                                             \
        QVERIFY2(ended.exitCode == (code), qPrintable(QString("exit %1\n").arg(ended.exitCode) + ended.all()));        \
    } while (false)
