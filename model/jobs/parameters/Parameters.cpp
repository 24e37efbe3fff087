#include "Parameters.h"

#include "Comparison.h"
#include "core/Limits.h"
#include "core/Tr.h"
#include "core/json/Json.h"
#include "core/json/JsonFile.h"
#include "core/secrets/Sealing.h"
#include "core/system/Files.h"

#include <QDir>
#include <QUrl>

namespace labgate {
namespace {

constexpr int learnedVersion = 1;

} // namespace

Result<Json> parseParameters(const QByteArray &bytes)
{
    auto parameters = parseJsonFile(bytes);
    if (parameters && !parameters->is_object())
        return badInput("1:1: " + Tr::tr("A parameter file must hold a JSON object."));
    return parameters;
}

QByteArray formatParameters(const Json &parameters)
{
    QByteArray ascii;
    for (const QChar character : QString::fromUtf8(indentedJson(parameters))) {
        if (character.unicode() < 0x80)
            ascii += character.toLatin1();
        else
            ascii += "\\u" + QByteArray::number(character.unicode(), 16).rightJustified(4, '0');
    }
    return ascii;
}

ParameterStore::ParameterStore(QString project, QString folder)
    : m_project(std::move(project)), m_folder(std::move(folder))
{
}

ParameterStore ParameterStore::verbatim() const
{
    ParameterStore store = *this;
    store.m_isVerbatim = true;
    return store;
}

Result<Json> ParameterStore::toStored(const Json &plain, const Json &former, Sealer *sealer) const
{
    if (m_isVerbatim)
        return plain;
    Sealer own;
    sealer = sealer ? sealer : &own;
    sealer->noteStored(former);
    return sealer->sealed(plain);
}

Result<Json> ParameterStore::fromStored(Json stored, const QByteArray &text) const
{
    return m_isVerbatim || !mayHoldSealed(text) ? std::move(stored) : unsealed(stored);
}

Result<QString> ParameterStore::path(const QString &testId) const
{
    if (testId.split('/').contains("..") || testId.startsWith('/') || testId.contains(QChar::Null))
        return badInput(Tr::tr("The test ID '%1' would lead out of the parameter folder.").arg(testId));
    return m_folder + '/' + testId + ".json";
}

bool ParameterStore::exists(const QString &testId) const
{
    const auto file = path(testId);
    return file && QFile::exists(*file);
}

Result<Json> ParameterStore::load(const QString &testId) const
{
    const auto file = LABGATE_GET(path(testId));
    if (!QFile::exists(file))
        return badInput(Tr::tr("%1 does not exist. Learn this test first.").arg(file));
    const auto bytes = LABGATE_GET(readFile(file));
    auto parameters = parseParameters(bytes);
    if (!parameters)
        return badInput(file + ':' + parameters.error().message);
    auto opened = fromStored(*std::move(parameters), bytes);
    return opened ? std::move(opened) : opened.error().withContext(file);
}

Result<> ParameterStore::save(const QString &testId, const Json &parameters, Sealer *sealer) const
{
    const auto file = LABGATE_GET(path(testId));
    const auto former = verbatim().load(testId);
    const auto stored = LABGATE_GET(toStored(parameters, former ? *former : Json(), sealer));
    if (former && isSame(*former, stored))
        return {};
    const QByteArray bytes = formatParameters(stored);
    if (bytes.size() > limits::fileBytes)
        return Error{
            Tr::tr("%1 would be larger than the limit of %2 MB.").arg(file).arg(limits::fileBytes / limits::megabyte)};
    return writeFile(file, bytes);
}

void ParameterStore::noteSecrets(const QString &testId, Sealer &sealer) const
{
    const auto file = path(testId);
    const auto bytes = file ? readFile(*file) : Error();
    if (const auto stored = bytes && mayHoldSealed(*bytes) ? parseParameters(*bytes) : Error())
        sealer.noteStored(*stored);
}

/// One project may keep parameters for the lab and for production in two folders.
QString ParameterStore::learnedPath(const QString &testId) const
{
    const QString folder = QDir(QDir(m_project).absolutePath()).relativeFilePath(QDir(m_folder).absolutePath());
    return m_project + "/.labgate/learned/" + QString::fromLatin1(QUrl::toPercentEncoding(folder, {}, ".")) + '/' +
           testId + ".json";
}

std::optional<Learned> ParameterStore::learned(const QString &testId) const
{
    const auto bytes = path(testId) ? readFile(learnedPath(testId)) : Error();
    auto stored = bytes ? parseJson(*bytes) : Error();
    if (!stored || JsonView(*stored)["version"].integer() != learnedVersion)
        return std::nullopt;
    makeNumbersExact(*stored, *bytes);
    const JsonView record(*stored);
    auto candidates = fromStored(record["candidates"].value(), *bytes);
    if (!candidates)
        return std::nullopt;
    Learned learned{*std::move(candidates), {}, record["curated"].isTrue()};
    for (const auto &[device, endpoint] : record["endpoints"].members())
        learned.endpoints[device] = endpoint.text();
    return learned;
}

Result<> ParameterStore::saveLearned(const QString &testId, const Learned &learned, Sealer *sealer) const
{
    LABGATE_TRY(path(testId));
    auto candidates =
        LABGATE_GET(toStored(learned.candidates, verbatim().learned(testId).value_or(Learned()).candidates, sealer));
    QStringList devices = learned.endpoints.keys();
    devices.sort();
    JsonObject endpoints;
    for (const QString &device : devices)
        endpoints[device.toStdString()] = json(learned.endpoints[device]);
    return writeFile(learnedPath(testId), compactJson(JsonObject{{"version", learnedVersion},
                                                                 {"curated", learned.wasCurated},
                                                                 {"endpoints", std::move(endpoints)},
                                                                 {"candidates", std::move(candidates)}}));
}

} // namespace labgate
