#include "core/Tr.h"
#include "core/Translation.h"
#include "core/Version.h"
#include "core/system/Waiting.h"
#include "engine/AllKinds.h"
#include "widgets/shell/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char *argv[])
{
    using namespace labgate;
    fitAddressSpace();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("labgate");
    QApplication::setApplicationName("labgate-workbench");
    QApplication::setApplicationVersion(version());
    QApplication::setDesktopFileName("org.labgate.Labgate");
    installTranslations();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Prove a network change before making it."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PATH", Tr::tr("A project folder, or any one file of a project."), "[PATH]");
    parser.process(application);
    if (parser.positionalArguments().size() > 1)
        parser.showHelp(2);

    MainWindow window(allKinds());
    if (!parser.positionalArguments().isEmpty())
        window.open(parser.positionalArguments().first());
    window.show();
    return QApplication::exec();
}
