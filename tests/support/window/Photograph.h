#pragma once

#include <QTest>
#include <QWidget>

namespace labgate::test {

/// Set LABGATE_SCREENSHOTS to a folder to see what the tests see.
inline void photograph(QWidget *widget, const QString &name)
{
    if (const QString folder = qEnvironmentVariable("LABGATE_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(200);
        widget->grab().save(folder + '/' + name + ".png");
    }
}

} // namespace labgate::test
