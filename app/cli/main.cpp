#include "Terminal.h"
#include "Verb.h"
#include "core/Translation.h"
#include "core/system/Waiting.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    labgate::fitAddressSpace();
    // Before any other thread exists, so that all of them leave the signals to it.
    labgate::cli::Terminal terminal;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("labgate");
    labgate::installTranslations();
    return labgate::cli::runCommandLine(QCoreApplication::arguments(), terminal);
}
