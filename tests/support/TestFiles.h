#pragma once

#include "core/Result.h"

#include <QTest>

namespace labgate::test {

/// A path below the checkout.
QString sourcePath(const QString &relative);

/// A path below the outside corpus: $LABGATE_CORPUS, or ../shared/corpus beside the checkout.
QString corpusPath(const QString &relative = {});

/// These end the test program if the file cannot be read or written. Writing creates folders.
QByteArray contentOf(const QString &path);
void putFile(const QString &path, const QByteArray &content);

} // namespace labgate::test

/// Fails the test with the error's message unless the Result holds a value.
#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto &verified = (result);                                                                               \
        QVERIFY2(verified, verified ? "" : qPrintable(verified.error().message));                                      \
    } while (false)

/// Fails the test, showing the text, unless it holds the part.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString searched = (text);                                                                               \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                                       \
    } while (false)

/// Skips the test where the corpus is absent, unless LABGATE_REQUIRE_CORPUS is set.
#define NEED_CORPUS()                                                                                                  \
    do {                                                                                                               \
        if (!QFile::exists(labgate::test::corpusPath())) {                                                             \
            QVERIFY2(qEnvironmentVariableIsEmpty("LABGATE_REQUIRE_CORPUS"), "the corpus is missing");                  \
            QSKIP("the corpus is absent");                                                                             \
        }                                                                                                              \
    } while (false)
