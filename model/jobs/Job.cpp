#include "Job.h"

#include "Catalogue.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "jobs/archetypes/Archetypes.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace labgate {
namespace {

class FileJob : public Job
{
public:
    explicit FileJob(DataJob data) : m_data(std::move(data)) {}

    Archetype archetype() const override { return m_data.archetype; }
    const DataJob *data() const override { return &m_data; }
    Result<> run(TestRun &test) const override { return runDataJob(m_data, test); }

private:
    DataJob m_data;
};

class BuiltInJob : public Job
{
public:
    explicit BuiltInJob(Result<> (*work)(TestRun &)) : m_work(work) {}

    Archetype archetype() const override { return Archetype::Change; }
    bool learns() const override { return false; }
    Result<> run(TestRun &test) const override { return m_work(test); }

private:
    Result<> (*m_work)(TestRun &);
};

Result<LoadedJob> loadText(const QString &text, const QString &path, const QString &note = {})
{
    DataJob job = readJob(text, path);
    if (job.problems.hasErrors())
        return badInput(job.problems.format(path));
    return LoadedJob{runnable(std::move(job)), note};
}

/// "jobs/iosxe/x.py:Class" and "jobs.iosxe.x" both give "iosxe/x".
QString catalogueName(const QString &reference)
{
    static const QRegularExpression frame(R"(\A(\./)?(jobs/)?|(\.py|\.ya?ml)?(:\w+)?\z)");
    QString name = QString(reference).remove(frame);
    return name.contains('/') ? name : name.replace('.', '/').remove(frame);
}

} // namespace

QString archetypeKey(Archetype archetype)
{
    return QStringList{"static", "volatile", "gate", "change"}.value(int(archetype));
}

std::shared_ptr<const Job> runnable(DataJob job)
{
    return std::make_shared<FileJob>(std::move(job));
}

bool isBuiltInJob(const QString &reference)
{
    return reference == u"undo" || reference == u"save";
}

JobLibrary::JobLibrary(QString project, std::vector<JobSource> sources)
    : m_project(std::move(project)), m_sources(std::move(sources))
{
}

const Result<LoadedJob> &JobLibrary::load(const QString &reference)
{
    const auto known = m_loaded.find(reference);
    return known != m_loaded.end() ? known->second : m_loaded.emplace(reference, find(reference)).first->second;
}

Result<LoadedJob> JobLibrary::find(const QString &reference) const
{
    if (isBuiltInJob(reference))
        return LoadedJob{std::make_shared<BuiltInJob>(reference == u"undo" ? undoScenario : saveTargets)};
    if (reference.endsWith(".yaml", Qt::CaseInsensitive) || reference.endsWith(".yml", Qt::CaseInsensitive)) {
        const QString path = QDir::cleanPath(QDir(m_project).filePath(reference));
        return loadText(LABGATE_GET(readText(path)), path);
    }
    for (const JobSource &source : m_sources) {
        const auto job = LABGATE_GET(source(reference, m_project));
        if (job)
            return LoadedJob{job};
    }
    const QString entry = catalogueName(reference);
    const Result<QString> text = catalogueText(entry);
    if (!text) {
        return badInput(Tr::tr("The job '%1' is neither a file nor in the catalogue.").arg(reference) +
                        didYouMean(entry, catalogueEntries() + platformEntries()));
    }
    const QString note = Tr::tr("%1 is absent, so the catalogue's %2 runs in its place.").arg(reference, entry);
    return loadText(*text, cataloguePath(entry), entry == reference ? QString() : note);
}

bool onlyUsesBroker(const QString &source)
{
    static const QSet<QString> harmless{"__future__",  "abc",      "asyncio", "collections", "contextlib", "copy",
                                        "dataclasses", "datetime", "enum",    "functools",   "huginn",     "ipaddress",
                                        "itertools",   "json",     "math",    "muninn",      "operator",   "re",
                                        "statistics",  "string",   "time",    "typing"};
    static const QRegularExpression acting(
        R"(\b(?:edit|send_interactive|open|exec|eval)\s*\(|\b(?:__import__|__builtins__|output_dir|open_\w*connection)"
        R"(|create_(?:\w*connection|datagram_endpoint)|\w*subprocess\w*)\b)");
    static const QRegularExpression definition(R"((?m)^class )");
    static const QRegularExpression importing(R"((?m)(?:^|[;:])[ \t]*(?:from +(\S+) +import\b|import +([^#;\n]+)))");
    if (!source.contains(definition) || source.contains(acting))
        return false;
    QStringList modules;
    for (const QRegularExpressionMatch &match : importing.globalMatch(source))
        modules += (match.captured(1) + match.captured(2)).split(',');
    return std::ranges::all_of(modules, [](const QString &module) {
        return harmless.contains(module.simplified().section(' ', 0, 0).section('.', 0, 0));
    });
}

} // namespace labgate
