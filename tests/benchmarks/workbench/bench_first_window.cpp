// Time from starting the process to the window's first finished paint.
// Usage: xvfb-run -a bench_first_window [PATH]

#include "engine/AllKinds.h"
#include "widgets/shell/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>
#include <QTimer>

namespace {

constexpr int runs = 11;

class FirstPaint : public QObject
{
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint) {
            QTimer::singleShot(0, [] {
                QTextStream(stdout) << "painted" << Qt::endl;
                QCoreApplication::exit();
            });
        }
        return false;
    }
};

int showWindow(const QString &path)
{
    labgate::MainWindow window(labgate::allKinds());
    if (!path.isEmpty())
        window.open(path);
    FirstPaint watcher;
    window.installEventFilter(&watcher);
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QString path = QApplication::arguments().value(1);
    if (qEnvironmentVariableIsSet("LABGATE_BENCH_CHILD"))
        return showWindow(path);

    const QTemporaryDir home;
    qputenv("LABGATE_BENCH_CHILD", "1");
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"})
        qputenv(variable, QFile::encodeName(home.path()));
    QList<qint64> times;
    for (int run = 0; run < runs; ++run) {
        QProcess child;
        QElapsedTimer timer;
        timer.start();
        child.start(QApplication::applicationFilePath(), {path});
        if (!child.waitForReadyRead())
            qFatal("The window did not show");
        times << timer.elapsed();
        child.waitForFinished();
    }
    std::sort(times.begin(), times.end());
    QTextStream(stdout) << "first paint: median " << times[runs / 2] << " ms, worst " << times.last() << " ms\n";
}
