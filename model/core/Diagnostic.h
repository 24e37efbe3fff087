#pragma once

#include "Result.h"

#include <QStringList>

#include <vector>

namespace labgate {

/// A stretch of a file's text. Offsets index the QString that was parsed; line and column count from 1.
struct SourceSpan {
    int begin = 0;
    int end = 0;
    int line = 0;
    int column = 0;
};

enum class Severity { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    SourceSpan span;
    QString message;

    /// "file:line:column: message"
    QString format(const QString &file) const;
};

/// Every problem found in one file.
class Diagnostics
{
public:
    void add(Severity severity, const SourceSpan &span, const QString &message);
    void error(const SourceSpan &span, const QString &message) { add(Severity::Error, span, message); }
    void warn(const SourceSpan &span, const QString &message) { add(Severity::Warning, span, message); }

    int errorCount() const { return m_errorCount; }
    bool hasErrors() const { return m_errorCount > 0; }

    /// In file order, each problem once even where an alias repeats its text.
    std::vector<Diagnostic> sorted() const;
    QString format(const QString &file) const;

private:
    std::vector<Diagnostic> m_items;
    int m_errorCount = 0;
};

/// " Did you mean 'x'?" for the nearest candidate, or nothing if none is near.
QString didYouMean(const QString &word, const QStringList &candidates);

/// Fails with the message for the first name that is not known, which takes the place of its %1.
Result<> checkKnown(const QStringList &names, const QStringList &known, const QString &message);

struct ListedProblem {
    /// Absolute; empty for the topology.
    QString file;
    Diagnostic diagnostic;
};

} // namespace labgate
