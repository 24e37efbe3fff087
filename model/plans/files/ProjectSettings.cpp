#include "ProjectSettings.h"

#include "core/Diagnostic.h"
#include "core/Limits.h"
#include "core/Regex.h"
#include "core/Tr.h"
#include "core/system/Files.h"

#include <QDir>
#include <QMap>

#include <toml++/toml.h>

namespace labgate {
namespace {

QString placed(const QString &file, const toml::source_region &region, const QString &message,
               Severity severity = Severity::Error)
{
    return Diagnostic{severity, {.line = int(region.begin.line), .column = int(region.begin.column)}, message}.format(
        file);
}

Result<> readTable(const toml::table &table, const QString &file, ProjectSettings &settings)
{
    const QMap<QString, QString *> texts{{"test_plan", &settings.plan},
                                         {"testbed", &settings.testbed},
                                         {"inventory_plugin", &settings.inventoryPlugin},
                                         {"parameters_dir", &settings.parametersFolder},
                                         {"results_dir", &settings.resultsFolder},
                                         {"output_dir", &settings.outputFolder},
                                         {"log_file", &settings.logFile},
                                         {"log_level", &settings.logLevel}};
    for (const auto &[name, value] : table) {
        const QString key = QString::fromUtf8(name.data(), qsizetype(name.length()));
        QString problem;
        if (key == u"plugins" && value.is_table()) {
            if (!value.as_table()->empty()) {
                settings.warning =
                    placed(file, name.source(), Tr::tr("Labgate runs no plugins, so hooks have no effect."),
                           Severity::Warning);
            }
        } else if (key == u"plugins") {
            problem = Tr::tr("'%1' must be a table.").arg(key);
        } else if (key == u"unknown_key_warnings") {
            settings.warnsOfUnknownKeys = value.value_or(true);
            problem = value.is_boolean() ? QString() : Tr::tr("'%1' must be true or false.").arg(key);
        } else if (QString *text = texts.value(key)) {
            *text = QString::fromStdString(value.value_or(std::string()));
            problem = text->isEmpty() ? Tr::tr("'%1' must be text that is not empty.").arg(key) : QString();
        } else {
            problem = Tr::tr("[tool.huginn] cannot set '%1'.").arg(key) + didYouMean(key, texts.keys());
        }
        if (!problem.isEmpty())
            return Error{placed(file, name.source(), problem)};
    }
    settings.namesTestbed = table.contains("testbed");
    if (settings.namesTestbed && !settings.inventoryPlugin.isEmpty())
        return Error{placed(file, table.source(), Tr::tr("Set either 'testbed' or 'inventory_plugin'."))};
    if (settings.inventoryPlugin.startsWith(u"file:"))
        settings.testbed = settings.inventoryPlugin.section(':', 1);
    return {};
}

Result<> readProjectFile(const QString &file, ProjectSettings &settings)
{
    const auto text = readFile(file);
    if (!text)
        return Error{text.error().message};
    // toml++ limits the nesting of values, but overflows the stack on that of keys.
    const QString keyPart = R"((?:\.[ \t]*(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')[ \t]*))";
    const auto deep = findMatches(keyPart + '{' + QString::number(limits::nesting) + '}', *text, 1);
    if (!deep || deep->count > 0)
        return Error{Tr::tr("Nesting is deeper than the limit of %1 levels.").arg(limits::nesting)}.withContext(file);
    try {
        const toml::table root = toml::parse(text->toStdString());
        const toml::node *table = root["tool"]["huginn"].node();
        if (table && !table->is_table())
            return Error{placed(file, table->source(), Tr::tr("'%1' must be a table.").arg(u"tool.huginn"))};
        return table ? readTable(*table->as_table(), file, settings) : Result<>();
    } catch (const toml::parse_error &problem) {
        return Error{placed(file, problem.source(), QString::fromUtf8(problem.what()))};
    }
}

} // namespace

Result<ProjectSettings> readProjectSettings(const QString &folder)
{
    const auto below = [&](const QString &path) {
        return folder.isEmpty() || path.isEmpty() ? path : QDir(folder).filePath(path);
    };
    ProjectSettings settings;
    if (const QString file = below("pyproject.toml"); QFileInfo::exists(file))
        LABGATE_TRY(readProjectFile(file, settings));
    for (QString *path : {&settings.plan, &settings.testbed, &settings.parametersFolder, &settings.resultsFolder,
                          &settings.reportsFolder, &settings.outputFolder, &settings.logFile})
        *path = below(*path);
    return settings;
}

} // namespace labgate
