#pragma once

#include "compliance/Run.h"
#include "compliance/inventory/Collecting.h"
#include "support/TestFiles.h"

#include <QProcess>
#include <QTemporaryDir>

namespace labgate::test {

/// A throwaway project whose devices are the files in its `configs/`.
class AuditBench
{
public:
    QString path(const QString &relative = ".") const { return QDir::cleanPath(m_folder.filePath(relative)); }
    void put(const QString &relative, const QByteArray &content) const { putFile(path(relative), content); }
    /// The selector `all` is always there.
    void setRules(const QByteArray &rules) const
    {
        put("compliance/all.yaml", "version: 1\nselectors: [{name: all}]\n");
        put("compliance/rules.yaml", "version: 1\n" + rules);
    }
    compliance::Rules rules() const { return valueOf(compliance::loadRules(path())); }

    compliance::Report run(const compliance::RunOptions &options = {}) const
    {
        const compliance::Rules all = rules();
        const QString source = compliance::defaultDataSource(all) ? QString() : path("configs");
        return valueOf(judge(all, valueOf(readDataSource(all, source, {}, {})), options, {}));
    }

    template <typename T>
    static T valueOf(Result<T> result)
    {
        if (!result)
            qFatal("%s", qPrintable(result.error().message));
        return *std::move(result);
    }

private:
    QTemporaryDir m_folder;
};

inline void git(const QString &folder, const QStringList &arguments)
{
    QCOMPARE(QProcess::execute(
                 "git", QStringList{"-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"} +
                            arguments),
             0);
}

inline void commitAll(const QString &repository)
{
    git(repository, {"add", "."});
    git(repository, {"commit", "-qm", "Save"});
}

/// "r1 passed, r2 failed", of one test or of all.
inline QString statusesOf(const compliance::Report &report, const QString &test = {})
{
    QStringList all;
    for (const compliance::RuleResult &verdict : report.results) {
        if (test.isEmpty() || verdict.test == test)
            all << verdict.place() + ' ' + statusKey(verdict.status);
    }
    return all.join(", ");
}

} // namespace labgate::test
