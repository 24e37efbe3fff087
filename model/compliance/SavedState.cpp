#include "Collecting.h"
#include "PathTemplate.h"
#include "core/Files.h"
#include "core/JsonFile.h"
#include "core/PrivateFile.h"
#include "core/Tr.h"
#include "core/YamlReader.h"
#include "core/YamlWriter.h"

#include <QDir>
#include <QSet>

namespace labgate::compliance {
namespace {

constexpr int formatVersion = 1;
constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

QString infoPath(const QString &folder)
{
    return folder + "/polling_info.yaml";
}

/// Null unless Labgate wrote it.
Json readInfo(const QString &folder)
{
    const auto text = readText(infoPath(folder));
    Diagnostics problems;
    const YamlNode info = text ? parseYaml(*text, problems) : YamlNode();
    return info["version"].exists() ? info.toJson() : Json();
}

Result<> writePrivate(const QString &path, const QByteArray &content)
{
    LABGATE_TRY(writePrivateFile(path, content));
    QFile::setPermissions(QFileInfo(path).path(), ownerOnly | QFile::ExeOwner);
    return {};
}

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

Result<Json> saveDevice(const Member &device, const QString &folder, const QString &ownFolder)
{
    Json entry = JsonObject{{"folder", json(ownFolder)}, {"polled_at", json(device.collected.toString(Qt::ISODate))}};
    if (!device.unreachable.isEmpty())
        entry.as_object()["unreachable"] = json(device.unreachable);
    JsonObject outputs;
    for (const auto &[label, output] : device.outputs.asKeyValueRange()) {
        JsonObject record{{"command", json(output.origin)}};
        if (output.text)
            LABGATE_TRY(writePrivate(outputPath(folder, entry, label), *output.text));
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
    return !readInfo(folder).is_null();
}

Result<> checkStateFolder(const QString &folder)
{
    if (QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot) || holdsSavedState(folder))
        return {};
    return Error{Tr::tr("%1 holds other files than a poll's. Name a new or empty folder.").arg(folder),
                 ErrorKind::Invalid};
}

Result<> saveState(const Fleet &fleet, const QStringList &polled, const QString &folder)
{
    LABGATE_TRY(checkStateFolder(folder));
    const Json earlier = readInfo(folder);
    const JsonView before = JsonView(earlier)["devices"];
    const bool isSameSource = JsonView(earlier)["source"].text() == fleet.source;
    // Until the index is written again, it must not vouch for files that are being replaced.
    LABGATE_TRY(writePrivate(infoPath(folder), blockYaml(JsonObject{{"version", formatVersion}}).toUtf8()));
    LABGATE_TRY(writePrivate(folder + "/.gitignore", "# Saved state holds the devices' secrets.\n*\n"));
    QSet<QString> taken;
    for (const auto &[name, entry] : before.members())
        taken << entry["folder"].text();
    const QSet<QString> fresh(polled.begin(), polled.end());
    Json entries = JsonObject();
    JsonObject facts;
    for (const Member &device : fleet.devices) {
        const std::string key = device.name.toStdString();
        const JsonView old = before[device.name];
        facts[key] = device.facts;
        if (fresh.contains(device.name)) {
            const auto entry =
                saveDevice(device, folder, old.exists() ? old["folder"].text() : freeFolder(device.name, taken));
            LABGATE_TRY(entry);
            entries.as_object()[key] = *entry;
        } else if (old.exists() && isSameSource) {
            entries.as_object()[key] = old.value();
        }
    }
    removeOutdated(folder, before, entries);
    LABGATE_TRY(writePrivate(folder + "/devices.json", compactJson(facts) + '\n'));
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
    return writePrivate(infoPath(folder), blockYaml(info).toUtf8());
}

Result<Fleet> loadState(const QString &folder)
{
    const Json stored = readInfo(folder);
    const JsonView info(stored);
    if (!stored.is_null() && info["version"].integer() != formatVersion)
        return Error{Tr::tr("%1 is of version %2, which this Labgate cannot read.")
                         .arg(infoPath(folder), info["version"].text()),
                     ErrorKind::Invalid};
    if (!info["devices"].exists())
        return Error{Tr::tr("%1 holds no finished poll. Run 'labgate compliance poll'.").arg(folder),
                     ErrorKind::Invalid};
    const auto facts = readJsonFile(folder + "/devices.json");
    LABGATE_TRY(facts);
    Fleet fleet{Tr::tr("saved poll of %1").arg(info["source"].text()), {}, info["notes"].texts()};
    for (const auto &[name, own] : JsonView(*facts).members()) {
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
