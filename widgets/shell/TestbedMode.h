#pragma once

#include "widgets/workspace/Mode.h"

namespace labgate {

/// The testbed's pane as a page of the window.
class TestbedMode : public Mode
{
    Q_OBJECT

public:
    /// The top bar keeps the commands of `lab`, whose checks can run on the testbed.
    TestbedMode(Workspace &workspace, const Mode &lab);

    bool ownsFile(const QString &path, const YamlNode &root) const override;
    bool hasFilesIn(const QString &folder) const override;
    void openProject(const QString &file) override;
    void commit() override;
};

} // namespace labgate
