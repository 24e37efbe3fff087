#include "ImportActions.h"

#include "CompareDialog.h"
#include "ImportDialog.h"
#include "control/lab/LabController.h"
#include "device/remote/TestbedDevices.h"
#include "document/TopologyDocument.h"
#include "import/configs/ConfigImport.h"
#include "import/containerlab/ClabFile.h"
#include "import/containerlab/Containerlab.h"
#include "import/pyats/Pyats.h"
#include "lab/boot/FrrInstallation.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/NoticeArea.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>

namespace labgate {
namespace {

using theme::FileChoice;
using theme::newAction;

template <typename Source>
Result<Drafter> drafterOf(Result<Source> source, Draft (*draft)(const Source &, const ImportChoices &))
{
    LABGATE_TRY(source);
    return Drafter([shared = std::make_shared<const Source>(*std::move(source)), draft](const ImportChoices &choices) {
        return draft(*shared, choices);
    });
}

/// Adds a question that only sets an option.
void offer(Draft &draft, ImportQuestion question, const ImportChoices &choices)
{
    question.answer = choices.answers.value(question.id);
    if (!question.choices.isEmpty() && !question.answer.isEmpty() && !question.choices.contains(question.answer))
        question.problem = ImportActions::tr("Choose one of the list.");
    draft.questions.push_back(std::move(question));
}

QString chosen(const ImportChoices &choices, const QString &id, const QString &usual)
{
    return choices.answers.value(id).isEmpty() ? usual : choices.answers[id];
}

SecretsPlace placeIn(const ImportChoices &choices)
{
    return SecretsPlace(
        std::max<qsizetype>(0, QStringList{{}, "keychain", "variables"}.indexOf(choices.answers.value("passwords"))));
}

} // namespace

ImportActions::ImportActions(Workspace &workspace, QString projectsFolder, QWidget *window)
    : QObject(window), configs(newAction(this, "import.configs", tr("Import FRR &configs…"))),
      fetch(newAction(this, "import.fetch", tr("&Fetch configs from a testbed…"))),
      containerlab(newAction(this, "import.containerlab", tr("Import from container&lab…"))),
      pyats(newAction(this, "import.pyats", tr("Import a &pyATS testbed…"))),
      exportContainerlab(newAction(this, "export.containerlab", tr("Export to container&lab…"))),
      chooseFrr(newAction(this, "lab.frr", tr("&FRR installation…"))),
      compare(newAction(this, "lab.compare", tr("Compare with &production…"))), m_workspace(workspace),
      m_projectsFolder(std::move(projectsFolder)), m_window(window)
{
    const auto choose = [this](QAction *action, FileChoice choice, const QString &filter,
                               const std::function<void(const QString &)> &start) {
        connect(action, &QAction::triggered, this, [=, this] {
            theme::chooseFile(m_window, choice, action->iconText(),
                              m_workspace.folder().isEmpty() ? QDir::homePath() : m_workspace.folder(), filter, start);
        });
    };
    const QString yaml = tr("YAML files (*.yaml *.yml);;All files (*)");
    choose(configs, FileChoice::Folder, {}, [this](const QString &path) { importConfigs(path); });
    choose(fetch, FileChoice::Open, yaml, [this](const QString &path) { importFromTestbed(path); });
    choose(containerlab, FileChoice::Open, yaml, [this](const QString &path) { importContainerlab(path, true); });
    choose(pyats, FileChoice::Open, yaml, [this](const QString &path) { importPyats(path); });
    connect(exportContainerlab, &QAction::triggered, this, &ImportActions::exportTopology);
    connect(chooseFrr, &QAction::triggered, this, &ImportActions::askForFrr);
    connect(compare, &QAction::triggered, this, [this] {
        m_workspace.commit();
        (new CompareDialog(m_workspace, m_window))->open();
    });
    for (QAction *action : {exportContainerlab, compare}) {
        action->setEnabled(false);
        connect(&workspace, &Workspace::projectChanged, this,
                [this, action] { action->setEnabled(m_workspace.topology().isOpen()); });
    }
    connect(
        &workspace, &Workspace::projectChanged, this,
        [this] {
            if (const QString wanted = std::exchange(m_folderToBoot, {});
                !wanted.isEmpty() && QDir(m_workspace.folder()) == QDir(wanted))
                m_workspace.controller().boot();
        },
        Qt::QueuedConnection);
}

QString ImportActions::newFolder(const QString &name) const
{
    QSet<QString> taken = setOf(QDir(m_projectsFolder).entryList());
    return m_projectsFolder + '/' + takeName(name, taken);
}

bool ImportActions::open(const QString &path)
{
    if (isContainerlabPath(path))
        importContainerlab(path, false);
    return isContainerlabPath(path);
}

void ImportActions::startImport(ImportJob job)
{
    job.verb = tr("Import");
    auto *dialog = new ImportDialog(std::move(job), m_window);
    connect(dialog, &ImportDialog::written, this, [this](const QString &folder, const Draft &draft, bool boots) {
        m_folderToBoot = boots ? folder : QString();
        m_workspace.requestOpening(folder);
        if (!draft.files.contains(QString::fromLatin1(topologyFileName)))
            m_workspace.notices().post(
                "import", theme::Tone::Accent,
                tr("The testbed is imported. import-notes.txt beside it says where its passwords went."));
    });
    dialog->open();
}

void ImportActions::importConfigs(const QString &folder)
{
    startImport({.title = tr("Import FRR configs"),
                 .source = folder,
                 .folder = newFolder(networkNameOf(folder)),
                 .load = [folder](const RunContext &) { return drafterOf(readConfigFolder(folder), draftFromConfigs); },
                 .makesLab = true});
}

void ImportActions::importFromTestbed(const QString &path)
{
    const auto load = [path, prompter = m_workspace.prompter()](const RunContext &context) -> Result<Drafter> {
        auto testbed = LABGATE_GET(loadTestbed(path));
        TestbedDevices devices(std::move(testbed), prompter);
        return drafterOf(fetchConfigs(devices, context), draftFromConfigs);
    };
    const QDir beside = QFileInfo(path).dir();
    startImport({.title = tr("Fetch configs from a testbed"),
                 .source = path,
                 .folder = beside.exists(QString::fromLatin1(topologyFileName)) ? newFolder(beside.dirName())
                                                                                : beside.absolutePath(),
                 .load = load,
                 .makesLab = true});
}

void ImportActions::importContainerlab(const QString &path, bool triesAtOnce)
{
    startImport({.title = tr("Import from containerlab"),
                 .source = path,
                 .folder = newFolder(QFileInfo(path).baseName()),
                 .load = [path](const RunContext &) { return drafterOf(loadClabFile(path), draftFromContainerlab); },
                 .makesLab = true,
                 .triesAtOnce = triesAtOnce});
}

void ImportActions::importPyats(const QString &path)
{
    const auto load = [path](const RunContext &) -> Result<Drafter> {
        const auto root = LABGATE_GET(loadPyatsFile(path));
        return Drafter([root](const ImportChoices &choices) -> Result<Draft> {
            auto converted = LABGATE_GET(draftFromPyats(root, placeIn(choices)));
            offer(converted.draft,
                  {.id = "passwords",
                   .text = tr("Where do the passwords go? They are never written to a file."),
                   .form = tr("keychain, or variables for ${VAR} references"),
                   .choices = {"keychain", "variables"},
                   .guess = "keychain"},
                  choices);
            return std::move(converted.draft);
        });
    };
    const auto write = [path](const ImportChoices &choices, const QString &folder,
                              const RunContext &context) -> Result<Draft> {
        const auto root = loadPyatsFile(path);
        return root ? labgate::importPyats(*root, placeIn(choices), folder, context.stop) : root.error();
    };
    const bool fitsHere = !m_workspace.folder().isEmpty() && !QDir(m_workspace.folder()).exists("testbed.yaml");
    startImport({.title = tr("Import a pyATS testbed"),
                 .source = path,
                 .folder = fitsHere ? m_workspace.folder() : newFolder(QFileInfo(path).baseName()),
                 .load = load,
                 .write = write});
}

void ImportActions::exportTopology()
{
    m_workspace.commit();
    const auto file = std::make_shared<const GateFile>(m_workspace.topology().file());
    const Drafter drafter = [file](const ImportChoices &choices) {
        const ExportOptions usual;
        auto draft = draftForContainerlab(
            *file, {chosen(choices, "routers", usual.frrImage), chosen(choices, "others", usual.linuxImage)});
        if (draft) {
            offer(*draft,
                  {.id = "routers",
                   .text = tr("The image for routers and stubs that name none."),
                   .form = tr("another image"),
                   .guess = usual.frrImage},
                  choices);
            offer(*draft,
                  {.id = "others",
                   .text = tr("The image for hosts, firewalls and switches. It needs iproute2 and nftables."),
                   .form = tr("another image"),
                   .guess = usual.linuxImage},
                  choices);
        }
        return draft;
    };
    auto *dialog = new ImportDialog({.title = tr("Export to containerlab"),
                                     .source = file->path,
                                     .folder = m_workspace.folder() + "/containerlab",
                                     .verb = tr("Export"),
                                     .load = [drafter](const RunContext &) { return drafter; }},
                                    m_window);
    connect(dialog, &ImportDialog::written, this, [this](const QString &folder, const Draft &draft) {
        m_workspace.notices().post("import", theme::Tone::Passed, tr("Wrote %1/%2.").arg(folder, draft.mainFile));
    });
    dialog->open();
}

void ImportActions::askForFrr()
{
    const QString folder = FrrInstallation::chosenFolder();
    std::vector<theme::Answer> answers{{tr("Choose a folder…"), [this, folder] {
                                            theme::chooseFile(m_window, FileChoice::Folder, tr("FRR installation"),
                                                              folder.isEmpty() ? QString("/opt") : folder, {},
                                                              [this](const QString &path) { useFrr(path); });
                                        }}};
    if (!folder.isEmpty())
        answers.push_back({tr("Use the machine's"), [this] { useFrr({}); }});
    theme::ask(m_window,
               folder.isEmpty() ? tr("Labs run this machine's own FRR.") : tr("Labs run the FRR in %1.").arg(folder),
               tr("To match your routers' version, choose the prefix of another build, or a folder with unpacked FRR "
                  "packages."),
               answers);
}

void ImportActions::useFrr(const QString &folder)
{
    const auto installation = FrrInstallation::below(folder);
    if (const auto stored = installation ? installation->choose() : installation.error(); !stored)
        return m_workspace.notices().postError(stored.error().message);
    m_workspace.notices().post("import", theme::Tone::Accent,
                               FrrInstallation::chosenFolder() == installation->folder()
                                   ? tr("The next lab that boots runs that FRR.")
                                   : tr("The choice is stored, but $LABGATE_FRR overrides it."));
}

} // namespace labgate
