#include "Collecting.h"
#include "ConfigFolder.h"
#include "PathTemplate.h"
#include "core/Tr.h"
#include "core/json/JsonFile.h"
#include "core/system/Files.h"
#include "core/yaml/YamlNode.h"
#include "core/yaml/YamlWriter.h"

#include <QDir>
#include <QSet>

#include <cstdio>

namespace labgate::compliance {
namespace {

constexpr int formatVersion = 1;
constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

QString infoPath(const QString &folder)
{
    return folder + "/polling_info.yaml";
}

/// Null unless Labgate wrote it.
Result<Json> readInfo(const QString &folder)
{
    const auto info = LABGATE_GET(readPollingInfo(folder));
    if (!info["version"].exists())
        return Json();
    if (info["version"].integer() != formatVersion)
        return badInput(Tr::tr("%1 is of version %2, which this Labgate cannot read.")
                            .arg(infoPath(folder), info["version"].text()));
    return info.toJson();
}

/// Files that wait beside their places until all are written, so that a full disk leaves the earlier poll whole.
class Staging
{
public:
    ~Staging()
    {
        for (const QString &path : std::as_const(m_paths))
            QFile::remove(waiting(path));
    }

    Result<> write(const QString &path, const QByteArray &content)
    {
        LABGATE_TRY(writePrivateFile(waiting(path), content));
        m_paths << path;
        QFile::setPermissions(QFileInfo(path).path(), ownerOnly | QFile::ExeOwner);
        return {};
    }

    /// In the order of writing.
    Result<> commit()
    {
        for (; !m_paths.isEmpty(); m_paths.removeFirst()) {
            const QString &path = m_paths.front();
            if (std::rename(QFile::encodeName(waiting(path)).constData(), QFile::encodeName(path).constData()) != 0)
                return Error{Tr::tr("Cannot write %1: %2").arg(path, qt_error_string(errno))};
        }
        return {};
    }

private:
    static QString waiting(const QString &path) { return path + ".new"; }

    QStringList m_paths;
};

/// Both parts may come from a file that somebody else wrote.
QString outputPath(const QString &folder, JsonView entry, const QString &label)
{
    return folder + '/' + safeFileName(entry["folder"].text()) + '/' + safeFileName(label) + ".txt";
}

QString freeFolder(const QString &device, QSet<QString> &taken)
{
    const QString slug = slugify(device).isEmpty() ? QString("device") : slugify(device).left(70);
    QString name = slug;
    for (int number = 2; taken.contains(name); ++number)
        name = slug + '-' + QString::number(number);
    taken << name;
    return name;
}

Result<Json> saveDevice(const Member &device, const QString &folder, const QString &ownFolder, Staging &staging)
{
    Json entry = JsonObject{{"folder", json(ownFolder)}, {"polled_at", json(device.collected.toString(Qt::ISODate))}};
    if (!device.unreachable.isEmpty())
        entry.as_object()["unreachable"] = json(device.unreachable);
    JsonObject outputs;
    for (const auto &[label, output] : device.outputs.asKeyValueRange()) {
        JsonObject record{{"command", json(output.origin)}};
        if (output.text)
            LABGATE_TRY(staging.write(outputPath(folder, entry, label), *output.text));
        else
            record["error"] = json(output.text.error().message);
        outputs[label.toStdString()] = std::move(record);
    }
    entry.as_object()["outputs"] = std::move(outputs);
    return entry;
}

/// In Validity's layout.
JsonArray errorsOf(const Json &entries)
{
    JsonArray errors;
    for (const auto &[name, entry] : JsonView(entries).members()) {
        if (entry["unreachable"].exists())
            errors.push_back(JsonObject{{"device", json(name)}, {"error", entry["unreachable"].value()}});
        for (const auto &[label, output] : entry["outputs"].members()) {
            if (output["error"].exists())
                errors.push_back(
                    JsonObject{{"device", json(name)}, {"command", json(label)}, {"error", output["error"].value()}});
        }
    }
    return errors;
}

void removeOutdated(const QString &folder, JsonView before, JsonView after)
{
    for (const auto &[name, entry] : before.members()) {
        for (const auto &[label, output] : entry["outputs"].members()) {
            const JsonView now = after[name]["outputs"][label];
            if (!now.exists() || now["error"].exists())
                QFile::remove(outputPath(folder, entry, label));
        }
    }
}

} // namespace

QString savedStateFolder(const QString &projectFolder)
{
    return QDir::cleanPath(projectFolder + "/.labgate/compliance/state");
}

bool holdsSavedState(const QString &folder)
{
    const auto info = readInfo(folder);
    return info && !info->is_null();
}

Result<YamlNode> readPollingInfo(const QString &folder)
{
    if (!QFileInfo::exists(infoPath(folder)))
        return YamlNode();
    const auto text = LABGATE_GET(readText(infoPath(folder)));
    Diagnostics problems;
    const YamlNode info = parseYaml(text, problems);
    if (problems.hasErrors())
        return badInput(problems.format(infoPath(folder)));
    return info;
}

Result<> checkStateFolder(const QString &folder)
{
    LABGATE_TRY(readInfo(folder));
    if (QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot) || holdsSavedState(folder))
        return {};
    return badInput(Tr::tr("%1 holds other files than a poll's. Name a new or empty folder.").arg(folder));
}

Result<> saveState(const Fleet &fleet, const QStringList &polled, const QString &folder)
{
    LABGATE_TRY(checkStateFolder(folder));
    const auto earlier = LABGATE_GET(readInfo(folder));
    const JsonView before = JsonView(earlier)["devices"];
    const bool isSameSource = JsonView(earlier)["source"].text() == fleet.source;
    // It marks the folder as a poll's, and vouches for no file.
    const QByteArray emptyIndex = blockYaml(JsonObject{{"version", formatVersion}}).toUtf8();
    Staging staging;
    if (earlier.is_null())
        LABGATE_TRY(writePrivateFile(infoPath(folder), emptyIndex));
    LABGATE_TRY(writePrivateFile(folder + "/.gitignore", "# Saved state holds the devices' secrets.\n*\n"));
    QSet<QString> taken;
    for (const auto &[name, entry] : before.members())
        taken << entry["folder"].text();
    const QSet<QString> fresh = setOf(polled);
    Json entries = JsonObject();
    JsonObject facts;
    for (const Member &device : fleet.devices) {
        const std::string key = device.name.toStdString();
        const JsonView old = before[device.name];
        facts[key] = device.facts;
        if (fresh.contains(device.name)) {
            const auto entry = LABGATE_GET(saveDevice(
                device, folder, old.exists() ? old["folder"].text() : freeFolder(device.name, taken), staging));
            entries.as_object()[key] = entry;
        } else if (old.exists() && isSameSource) {
            entries.as_object()[key] = old.value();
        }
    }
    LABGATE_TRY(staging.write(folder + "/devices.json", compactJson(facts) + '\n'));
    const JsonArray errors = errorsOf(entries);
    const JsonObject info{{"version", formatVersion},
                          {"source", json(fleet.source)},
                          {"notes", json(fleet.notes)},
                          {"polled_at", json(QDateTime::currentDateTimeUtc().toString(Qt::ISODate))},
                          {"devices_polled", polled.size()},
                          {"partial_sync", size_t(polled.size()) < fleet.devices.size()},
                          {"error_count", errors.size()},
                          {"errors", errors},
                          {"devices", entries}};
    LABGATE_TRY(staging.write(infoPath(folder), blockYaml(info).toUtf8()));
    // If this is interrupted, the old index may vouch for newer files, but never for those of another source.
    if (!isSameSource)
        LABGATE_TRY(writePrivateFile(infoPath(folder), emptyIndex));
    LABGATE_TRY(staging.commit());
    removeOutdated(folder, before, entries);
    return {};
}

Result<Fleet> loadState(const QString &folder)
{
    const auto stored = LABGATE_GET(readInfo(folder));
    const JsonView info(stored);
    if (!info["devices"].exists())
        return badInput(Tr::tr("%1 holds no finished poll. Run 'labgate compliance poll'.").arg(folder));
    const auto facts = LABGATE_GET(readJsonFile(folder + "/devices.json"));
    Fleet fleet{Tr::tr("saved poll of %1").arg(info["source"].text()), {}, info["notes"].texts()};
    for (const auto &[name, own] : JsonView(facts).members()) {
        const JsonView entry = info["devices"][name];
        Member &device = fleet.devices.emplace_back(
            Member{.name = name,
                   .collected = QDateTime::fromString(entry["polled_at"].text(), Qt::ISODate),
                   .unreachable = entry["unreachable"].text()});
        device.describe(own.value());
        for (const auto &[label, output] : entry["outputs"].members()) {
            device.outputs[label] = {output["error"].exists() ? Error{output["error"].text()}
                                                              : readWithin(outputPath(folder, entry, label), folder),
                                     output["command"].text()};
        }
    }
    fleet.sort();
    return fleet;
}

} // namespace labgate::compliance
