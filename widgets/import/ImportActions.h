#pragma once

#include <QObject>

class QAction;

namespace labgate {

class Workspace;
struct ImportJob;

/// The ways in from configs, containerlab and pyATS, the way out to containerlab, the choice of FRR, and the
/// comparison with production.
class ImportActions : public QObject
{
    Q_OBJECT

public:
    /// New projects are suggested below `projectsFolder`.
    ImportActions(Workspace &workspace, QString projectsFolder, QWidget *window);

    QAction *const configs;
    QAction *const fetch;
    QAction *const containerlab;
    QAction *const pyats;
    QAction *const exportContainerlab;
    QAction *const chooseFrr;
    QAction *const compare;

    /// Shows a containerlab file as the lab that it would make. False for any other file.
    bool open(const QString &path);

    void importConfigs(const QString &folder);
    void importFromTestbed(const QString &path);
    void importContainerlab(const QString &path, bool triesAtOnce);
    void importPyats(const QString &path);

private:
    void exportTopology();
    void askForFrr();
    void useFrr(const QString &folder);
    void startImport(ImportJob job);
    QString newFolder(const QString &name) const;

    Workspace &m_workspace;
    const QString m_projectsFolder;
    QWidget *m_window;
    /// The project whose lab boots once it is open.
    QString m_folderToBoot;
};

} // namespace labgate
