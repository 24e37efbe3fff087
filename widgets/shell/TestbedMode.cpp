#include "TestbedMode.h"

#include "core/yaml/YamlNode.h"
#include "plans/files/ProjectSettings.h"
#include "widgets/testbed/TestbedPane.h"
#include "widgets/theme/Layouts.h"
#include "widgets/workspace/Workspace.h"

#include <QFileInfo>

namespace labgate {
namespace {

QString testbedIn(const QString &folder)
{
    const auto settings = readProjectSettings(folder);
    return settings ? settings->testbed : folder + "/testbed.yaml";
}

} // namespace

TestbedMode::TestbedMode(Workspace &workspace, const Mode &lab) : Mode(workspace, "testbed", tr("Testbed"))
{
    TestbedPane &pane = workspace.testbedPane();
    theme::tightColumn(this, {&pane});
    Commands commands = lab.commands();
    commands.menu = {pane.commands()};
    setCommands(commands);
    setUndoStack(pane.undoStack());
}

bool TestbedMode::ownsFile(const QString &path, const YamlNode &root) const
{
    return QFileInfo(path).fileName() == u"testbed.yaml" ||
           std::ranges::any_of(root["devices"].entries(),
                               [](const YamlEntry &device) { return device.value["connections"].exists(); });
}

bool TestbedMode::hasFilesIn(const QString &folder) const
{
    return QFileInfo::exists(testbedIn(folder));
}

void TestbedMode::openProject(const QString &file)
{
    const QString &folder = workspace().folder();
    workspace().testbedPane().open(!file.isEmpty() || folder.isEmpty() ? file : testbedIn(folder));
}

void TestbedMode::commit()
{
    workspace().testbedPane().commit();
}

} // namespace labgate
