#include "Catalogue.h"

#include "core/Diagnostic.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/yaml/YamlPatch.h"

#include <QDirIterator>

namespace labgate {
namespace {

const QString catalogueFolder = ":/jobs/";

/// By path: the entry that it is `like`, and the keys in which it differs.
const YamlNode &platformPaths()
{
    static const YamlNode paths = [] {
        Diagnostics problems;
        return parseYaml(*readText(catalogueFolder + "platform_paths.yml"), problems);
    }();
    return paths;
}

Result<QString> derivedText(const QString &base, const Json &platforms, const YamlNode &differences)
{
    YamlEdits edits;
    if (!differences["platforms"].exists())
        edits.push_back(YamlEdit::set({"platforms"}, platforms));
    for (const YamlEntry &entry : differences.entries()) {
        if (entry.key.text() != u"like")
            edits.push_back(YamlEdit::set({entry.key.text()}, entry.value.toJson()));
    }
    const QString text = LABGATE_GET(readText(cataloguePath(base)));
    return LABGATE_GET(patchYaml(text, edits)).text;
}

} // namespace

QStringList catalogueEntries()
{
    QStringList entries;
    for (QDirIterator files(catalogueFolder, {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        entries << files.next().mid(catalogueFolder.size()).chopped(5);
    entries.sort();
    return entries;
}

QStringList platformEntries()
{
    QStringList entries = mapped(
        catalogueEntries(), [](const QString &entry) { return entry.startsWith(u"frr/") ? entry : "frr/" + entry; });
    for (const YamlEntry &entry : platformPaths().entries())
        entries << entry.key.text();
    entries.sort();
    return distinct(entries);
}

Result<QString> catalogueText(const QString &entry)
{
    if (QFile::exists(cataloguePath(entry)))
        return readText(cataloguePath(entry));
    const YamlNode &differences = platformPaths()[entry];
    const QString platform = entry.section('/', 0, 0);
    const QString base = differences["like"].exists() ? differences["like"].text() : entry.section('/', 1);
    if ((platform != u"frr" && !differences.exists()) || !QFile::exists(cataloguePath(base)))
        return Error{Tr::tr("The catalogue has no job '%1'.").arg(entry) + didYouMean(entry, catalogueEntries()),
                     ErrorKind::Absent};
    return derivedText(base, platform == u"iosxe" ? JsonArray{"iosxe", "ios"} : JsonArray{json(platform)}, differences);
}

QString cataloguePath(const QString &entry)
{
    return catalogueFolder + entry + ".yaml";
}

} // namespace labgate
