#include "PlanProject.h"

#include "control/Drafts.h"
#include "core/system/Files.h"
#include "core/yaml/YamlNode.h"
#include "core/yaml/YamlWriter.h"
#include "document/Recovery.h"
#include "engine/AllKinds.h"
#include "jobs/DataJob.h"
#include "plans/files/ChangeFolders.h"

#include <QDirIterator>

namespace labgate {
namespace {

/// Each document watches its file, and a user may have only so many watchers.
constexpr size_t mostIdleDocuments = 12;

} // namespace

PlanProject::PlanProject(QObject *parent) : QObject(parent)
{
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_rereading, qOverload<>(&QTimer::start));
    // A new step changes the last command; undo and redo do not.
    connect(&m_undoStack, &QUndoStack::indexChanged, this, [this] {
        const std::pair newest{m_undoStack.count(), m_undoStack.command(m_undoStack.count() - 1)};
        const QString testId = std::exchange(m_lastEdited, {});
        if (std::exchange(m_newestStep, newest) == newest && !testId.isEmpty())
            emit parametersReplayed(testId);
    });
}

PlanProject::~PlanProject()
{
    m_undoStack.blockSignals(true);
}

PlanProject::Opening PlanProject::open(const QString &folder, const QString &file)
{
    m_undoStack.clear();
    std::exchange(m_documents, {}).clear();
    m_folder = folder;
    const auto settings = folder.isEmpty() ? ProjectSettings() : readProjectSettings(folder);
    m_settings = settings ? *settings
                          : ProjectSettings{.parametersFolder = folder + "/parameters",
                                            .resultsFolder = folder + "/results",
                                            .reportsFolder = folder + "/reports",
                                            .warning = settings.error().message};
    m_settings.plan = folder.isEmpty() ? QString() : usualPlanIn(folder);
    m_settings.parametersFolder = QDir::cleanPath(m_settings.parametersFolder);
    if (const QString change = changeFolderOf(file); !change.isEmpty()) {
        m_settings.plan = bestPlanIn(change);
        m_settings.parametersFolder = change + "/parameters";
    }
    refresh();

    Diagnostics ignored;
    const auto text = isYamlFile(file) ? readText(file) : Error();
    switch (kindOfPlanFile(file, text ? parseYaml(*text, ignored) : YamlNode())) {
    case PlanFileKind::Plan:
        if (!file.startsWith(m_settings.plan + '/'))
            m_settings.plan = file;
        break;
    case PlanFileKind::Parameters:
        if (testOfParameters(file).isEmpty())
            m_settings.parametersFolder = QFileInfo(file).path();
        return {.testId = testOfParameters(file)};
    case PlanFileKind::Job:
        return {.job = QDir(folder).relativeFilePath(file)};
    case PlanFileKind::None:
        break;
    }
    return {};
}

QString PlanProject::changeFolder() const
{
    return changeFolderOf(m_settings.plan);
}

QString PlanProject::testOfParameters(const QString &path) const
{
    const QString start = m_settings.parametersFolder + '/';
    const QString end = ".json";
    return path.startsWith(start) && path.endsWith(end) ? path.sliced(start.size()).chopped(end.size()) : QString();
}

bool PlanProject::holds(const TextDocument &document) const
{
    return document.undoStack() == &m_undoStack;
}

void PlanProject::refresh()
{
    m_library.reset();
    noteChange();
}

void PlanProject::noteChange()
{
    m_schedule.reset();
    m_plan.reset();
    m_announcing.start(0);
}

bool PlanProject::hasPlan() const
{
    return QFileInfo::exists(m_settings.plan);
}

const std::shared_ptr<const Plan> &PlanProject::plan()
{
    if (m_plan)
        return m_plan;
    QHash<QString, QString> unsaved;
    for (const Opened &opened : m_documents) {
        if (opened.document->isModified())
            unsaved.insert(opened.document->path(), opened.document->text());
    }
    m_plan = std::make_shared<const Plan>(hasPlan() ? loadPlan(m_settings.plan, unsaved) : Plan());
    watch();
    return m_plan;
}

void PlanProject::watch()
{
    QStringList wanted;
    if (!m_folder.isEmpty())
        wanted << (m_plan->isDirectory ? m_settings.plan : m_folder);
    for (const PlanFile &file : m_plan->files)
        wanted << file.path << (m_plan->isDirectory ? QFileInfo(file.path).path() : m_folder);
    wanted.removeDuplicates();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted);
}

void PlanProject::setInventory(std::vector<PlanDevice> inventory)
{
    const auto isSame = [](const PlanDevice &one, const PlanDevice &other) {
        return one.name == other.name && one.os == other.os && one.groups == other.groups;
    };
    if (std::ranges::equal(inventory, m_inventory, isSame))
        return;
    m_inventory = std::move(inventory);
    m_schedule.reset();
    m_announcing.start(0);
}

const Result<Schedule> &PlanProject::wholeSchedule()
{
    if (!m_schedule)
        m_schedule = plan()->hasErrors() || !hasPlan() ? Schedule() : schedule(*plan(), m_inventory);
    return *m_schedule;
}

QStringList PlanProject::targetsOf(const TestAddress &test)
{
    QStringList targets;
    if (const Result<Schedule> &whole = wholeSchedule()) {
        forEachScheduled(*whole, [&](const auto &scenario, const auto &phase, const ScheduledTest &scheduled) {
            if (scheduled.test->id == test.test &&
                (test.phase.isEmpty() || (phase.phase->id == test.phase && scenario.scenario->id == test.scenario)))
                targets += scheduled.devices;
        });
    }
    return distinct(targets);
}

std::optional<TestAddress> PlanProject::unlearnedGate()
{
    const ParameterStore store(m_folder, m_settings.parametersFolder);
    std::optional<TestAddress> gate;
    QSet<QString> changing;
    if (const Result<Schedule> &whole = wholeSchedule()) {
        forEachScheduled(*whole, [&](const auto &scenario, const auto &phase, const ScheduledTest &test) {
            const auto loaded = gate ? Error() : job(test.test->job);
            const DataJob *data = loaded ? loaded->job->data() : nullptr;
            if (data && data->archetype == Archetype::Change && store.exists(test.test->id))
                changing << scenario.scenario->id;
            else if (data && data->archetype == Archetype::Gate && changing.contains(scenario.scenario->id) &&
                     !store.exists(test.test->id))
                gate = {scenario.scenario->id, phase.phase->id, test.test->id};
        });
    }
    return gate;
}

std::vector<ListedProblem> PlanProject::problems()
{
    const std::shared_ptr<const Plan> whole = plan();
    std::vector<ListedProblem> found;
    const auto addAll = [&](const QString &file, const std::vector<Diagnostic> &problems) {
        for (const Diagnostic &problem : problems)
            found.push_back({file, problem});
    };
    if (!m_settings.warning.isEmpty())
        found.push_back({m_folder + "/pyproject.toml", {Severity::Warning, {}, m_settings.warning}});
    addAll(whole->path, whole->problems.sorted());
    for (const PlanFile &file : whole->files)
        addAll(file.path, file.problems.sorted());
    for (const PlanTest &test : whole->tests) {
        if (const auto loaded = job(test.job); !loaded && !test.job.isEmpty())
            found.push_back({test.file, {Severity::Error, test.written["job"].span(), loaded.error().message}});
    }
    QSet<QString> told;
    if (!wholeSchedule()) {
        found.push_back({whole->path, {Severity::Error, {}, wholeSchedule().error().message}});
    } else if (!m_inventory.empty()) {
        forEachScheduled(*wholeSchedule(), [&](const auto &, const auto &, const ScheduledTest &test) {
            if (test.problem == ScheduledTest::Problem::None || told.contains(test.test->id))
                return;
            told << test.test->id;
            found.push_back(
                {test.test->file,
                 {test.isMistargeted() ? Severity::Error : Severity::Warning, test.test->span, test.message}});
        });
    }
    for (const Opened &opened : m_documents) {
        const QString path = opened.document->path();
        auto *yaml = qobject_cast<YamlDocument *>(opened.document.get());
        if (yaml && !whole->file(path))
            addAll(path, readJob(yaml->text(), path).problems.sorted());
        else if (!yaml)
            addAll(path, opened.document->problems());
    }
    return found;
}

Result<PlanPlace> PlanProject::createPlan(const PlanFilling &filling)
{
    if (hasPlan())
        return badInput(tr("%1 already exists.").arg(m_settings.plan));
    const QString path = m_settings.plan + "/plan.yaml";
    const PlanChange change = addToPlan(Plan{.files = {{.path = path}}}, {}, PlanPlace::Level::Scenario, filling);
    const auto text = LABGATE_GET(patchYaml("name: plan\n", change.edits[path]));
    const auto named = LABGATE_GET(patchYaml(text.text, {YamlEdit::set({"name"}, json(QDir(m_folder).dirName()))}));
    LABGATE_TRY(writeFile(path, named.text.toUtf8()));
    noteChange();
    return change.selection;
}

Result<PlanPlace> PlanProject::addScenario(ScenarioDraft draft)
{
    const std::shared_ptr<const Plan> whole = plan();
    const ParameterStore store(m_folder, m_settings.parametersFolder);
    const auto isTaken = [&](const DraftPhase &phase) {
        const QString id = draft.id + '-' + phase.id;
        return whole->scenario(draft.id) || whole->test(id) || whole->group(id) || store.exists(id);
    };
    const QString stem = draft.id;
    for (int number = 2; std::ranges::any_of(draft.phases, isTaken); ++number)
        draft.id = stem + '-' + QString::number(number);
    draft.prefix = draft.id + '-';
    if (!hasPlan()) {
        const JsonObject first = draft.asPlan(QDir(m_folder).dirName(), {});
        LABGATE_TRY(writeFile(m_settings.plan + "/plan.yaml", blockYaml(first).toUtf8()));
    } else if (whole->files.empty()) {
        return badInput(tr("The plan has no file to add to."));
    } else {
        YamlEdits edits;
        for (const auto &[section, items] : draft.sections()) {
            for (const auto &[id, item] : items.as_object())
                edits.push_back(YamlEdit::set({QString::fromStdString(section), QString::fromStdString(id)}, item));
        }
        const QString file = whole->scenarios.empty() ? whole->files.front().path : whole->scenarios.back().file;
        LABGATE_TRY(apply({tr("Add %1").arg(draft.id), {{file, edits}}}));
    }
    for (const DraftPhase &phase : draft.phases) {
        if (!phase.parameters.is_null())
            LABGATE_TRY(store.save(draft.prefix + phase.id, phase.parameters));
    }
    noteChange();
    return PlanPlace{draft.id};
}

Result<> PlanProject::apply(const PlanChange &change)
{
    // All or nothing.
    const std::shared_ptr<const Plan> whole = plan();
    for (const auto &[path, edits] : change.edits.asKeyValueRange()) {
        if (const PlanFile *file = whole->file(path); change.edits.size() > 1 && file->root.isMap())
            LABGATE_TRY(patchYaml(file->text, file->root, edits));
        LABGATE_TRY(yamlDocument(path));
    }
    m_undoStack.beginMacro(change.description);
    Result<> applied;
    for (const auto &[path, edits] : change.edits.asKeyValueRange()) {
        const auto document = yamlDocument(path);
        applied = !applied ? applied : document ? (*document)->apply(change.description, edits) : document.error();
    }
    m_undoStack.endMacro();
    return applied;
}

Result<PlanPlace> PlanProject::rename(const PlanPlace &place, const QString &id)
{
    const auto change = LABGATE_GET(renameInPlan(*plan(), place, id));
    const ParameterStore store = ParameterStore(m_folder, m_settings.parametersFolder).verbatim();
    if (place.level() == PlanPlace::Level::Test) {
        const auto target = LABGATE_GET(store.path(id));
        const auto former = parameters(place.test);
        // A file that a test of this ID left behind may choose other objects.
        const auto leftover = store.load(id);
        const auto own = former ? (*former)->parameters() : nullptr;
        if (store.exists(id) && own && (!leftover || *leftover != *own))
            return badInput(
                tr("%1 already exists, with other parameters.").arg(QDir(m_folder).relativeFilePath(target)));
        if (former && !(*former)->text().isEmpty() && !store.exists(id)) {
            LABGATE_TRY(writeFile(target, (*former)->text().toUtf8()));
            if (const auto learned = store.learned(place.test))
                LABGATE_TRY(store.saveLearned(id, *learned));
        }
    }
    LABGATE_TRY(apply(change));
    return change.selection;
}

Result<LoadedJob> PlanProject::job(const QString &reference)
{
    const QString path = QDir::cleanPath(QDir(m_folder).absoluteFilePath(reference));
    const auto open =
        std::ranges::find(m_documents, path, [](const Opened &opened) { return opened.document->path(); });
    if (open != m_documents.end() && isYamlFile(path)) {
        DataJob edited = readJob(open->document->text(), path);
        if (edited.problems.hasErrors())
            return badInput(tr("The job %1 has errors.").arg(reference));
        return LoadedJob{runnable(std::move(edited))};
    }
    if (!m_library)
        m_library.emplace(m_folder, allJobSources());
    return m_library->load(reference);
}

Result<LoadedJob> PlanProject::jobOf(const QString &testId)
{
    const PlanTest *test = plan()->test(testId);
    return test ? job(QString(test->job)) : Error{tr("The plan has no test case '%1'.").arg(testId)};
}

QStringList PlanProject::ownJobs() const
{
    QStringList jobs;
    for (QDirIterator files(m_folder + "/jobs", {"*.yaml", "*.yml", "*.py"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path = files.next(); !files.fileName().startsWith('_'))
            jobs << QDir(m_folder).relativeFilePath(path);
    }
    jobs.sort();
    return jobs;
}

Result<QString> PlanProject::createJob(const QString &name, const QString &text)
{
    QStringList taken = ownJobs();
    for (QString &job : taken)
        job = job.section('.', 0, -2);
    const QString reference = freeName("jobs/" + name, taken) + ".yaml";
    LABGATE_TRY(writeFile(m_folder + '/' + reference, text.toUtf8()));
    refresh();
    return reference;
}

TextDocument *PlanProject::find(const QString &path)
{
    const auto found = std::ranges::find(m_documents, QDir::cleanPath(path),
                                         [](const Opened &opened) { return opened.document->path(); });
    if (found == m_documents.end())
        return nullptr;
    std::rotate(found, found + 1, m_documents.end());
    return m_documents.back().document.get();
}

void PlanProject::adopt(std::unique_ptr<TextDocument> document)
{
    const auto isIdle = [](const Opened &opened) { return !opened.wasEdited && !opened.document->hasRecovery(); };
    if (size_t(std::ranges::count_if(m_documents, isIdle)) >= mostIdleDocuments) {
        const auto oldest = std::ranges::find_if(m_documents, isIdle);
        const Opened ending = std::move(*oldest);
        m_documents.erase(oldest);
    }
    TextDocument *added = document.get();
    m_documents.push_back({std::move(document)});
    connect(added, &TextDocument::textEdited, this, [this, added] {
        if (!qobject_cast<ParameterDocument *>(added))
            emit definitionEdited();
        std::ranges::find(m_documents, added, [](const Opened &opened) { return opened.document.get(); })->wasEdited =
            true;
    });
    emit documentOpened(*added);
}

Result<YamlDocument *> PlanProject::yamlDocument(const QString &path)
{
    if (auto *open = qobject_cast<YamlDocument *>(find(path)))
        return open;
    auto document = std::make_unique<YamlDocument>(&m_undoStack);
    LABGATE_TRY(document->open(path));
    YamlDocument *made = document.get();
    connect(made, &TextDocument::changed, this, &PlanProject::refresh);
    adopt(std::move(document));
    return made;
}

Result<TextDocument *> PlanProject::textDocument(const QString &path)
{
    if (TextDocument *open = find(path))
        return open;
    if (isYamlFile(path)) {
        const auto yaml = yamlDocument(path);
        return yaml ? Result<TextDocument *>(*yaml) : yaml.error();
    }
    auto document = std::make_unique<TextDocument>(&m_undoStack);
    LABGATE_TRY(document->open(path));
    TextDocument *made = document.get();
    adopt(std::move(document));
    return made;
}

Result<ParameterDocument *> PlanProject::parameters(const QString &testId)
{
    const ParameterStore store(m_folder, m_settings.parametersFolder);
    const auto path = LABGATE_GET(store.path(testId));
    const auto loaded = jobOf(testId);
    const auto archetype = loaded ? std::optional(loaded->job->apparentArchetype()) : std::nullopt;
    if (auto *open = qobject_cast<ParameterDocument *>(find(path))) {
        open->setArchetype(archetype);
        return open;
    }
    auto document = std::make_unique<ParameterDocument>(store, testId, &m_undoStack);
    document->setArchetype(archetype);
    LABGATE_TRY(document->load());
    ParameterDocument *made = document.get();
    connect(made, &TextDocument::changed, this, [this, made] {
        if (made->isOpen())
            emit parametersEdited(m_lastEdited = made->testId());
    });
    adopt(std::move(document));
    return made;
}

QList<ParameterDocument *> PlanProject::openParameters() const
{
    QList<ParameterDocument *> open;
    for (const Opened &opened : m_documents) {
        if (auto *document = qobject_cast<ParameterDocument *>(opened.document.get()))
            open << document;
    }
    return open;
}

void PlanProject::openRecoverable()
{
    for (const QString &path : Recovery(defaultRecoveryFolder()).paths()) {
        if (const QString testId = testOfParameters(path); !testId.isEmpty())
            (void)parameters(testId);
        else if (isYamlFile(path) && (path.startsWith(m_folder + "/jobs/") || plan()->file(path)))
            (void)yamlDocument(path);
        else if (path.startsWith(m_folder + "/jobs/"))
            (void)textDocument(path);
    }
}

} // namespace labgate
