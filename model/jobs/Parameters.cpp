#include "Parameters.h"

#include "core/Files.h"
#include "core/IndentedJson.h"
#include "core/Limits.h"
#include "core/Tr.h"

#include <QDir>
#include <QUrl>

#include <boost/json/parser.hpp>

#include <unordered_set>

namespace labgate {
namespace {

constexpr int learnedVersion = 1;

Error errorAt(QByteArrayView text, qsizetype offset, const QString &message)
{
    const QByteArrayView before = text.first(std::min(offset, text.size()));
    const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size() + 1;
    return {QString("%1:%2: %3").arg(before.count('\n') + 1).arg(column).arg(message), ErrorKind::Invalid};
}

/// The parser keeps the last of two equal keys in silence. The text must be JSON.
Result<> checkKeysDiffer(QByteArrayView text)
{
    std::vector<std::unordered_set<std::string>> objects;
    qsizetype start = 0;
    qsizetype end = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == '"') {
            for (start = i++; text[i] != '"'; ++i)
                i += text[i] == '\\';
            end = i + 1;
        } else if (text[i] == '{') {
            objects.emplace_back();
        } else if (text[i] == '}') {
            objects.pop_back();
        } else if (text[i] == ':') {
            const QByteArrayView written = text.sliced(start, end - start);
            const Json unescaped = written.contains('\\') ? *parseJson(written) : Json();
            std::string key = unescaped.is_string() ? std::string(unescaped.get_string())
                                                    : std::string(written.data() + 1, size_t(written.size()) - 2);
            if (!objects.back().insert(std::move(key)).second)
                return errorAt(text, start, Tr::tr("The key %1 stands twice.").arg(QString::fromUtf8(written)));
        }
    }
    return {};
}

} // namespace

Result<Json> parseParameters(const QByteArray &bytes)
{
    const QByteArrayView text = QByteArrayView(bytes).sliced(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0);
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF"))
        return errorAt(text, 0, Tr::tr("This is not UTF-8 text. Save the file as UTF-8."));
    boost::json::parser parser({}, {.max_depth = limits::nesting});
    boost::json::error_code problem;
    const size_t read = parser.write(text.data(), size_t(text.size()), problem);
    if (problem)
        return errorAt(text, qsizetype(read),
                       Tr::tr("This is not JSON: %1.").arg(QString::fromStdString(problem.message())));
    Json parameters = parser.release();
    if (!parameters.is_object())
        return errorAt(text, 0, Tr::tr("A parameter file must hold a JSON object."));
    LABGATE_TRY(checkKeysDiffer(text));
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

Result<QString> ParameterStore::path(const QString &testId) const
{
    if (testId.split('/').contains("..") || testId.startsWith('/') || testId.contains(QChar::Null))
        return Error{Tr::tr("The test ID '%1' would lead out of the parameter folder.").arg(testId),
                     ErrorKind::Invalid};
    return m_folder + '/' + testId + ".json";
}

bool ParameterStore::exists(const QString &testId) const
{
    const auto file = path(testId);
    return file && QFile::exists(*file);
}

Result<Json> ParameterStore::load(const QString &testId) const
{
    const auto file = path(testId);
    LABGATE_TRY(file);
    if (!QFile::exists(*file))
        return Error{Tr::tr("%1 does not exist. Learn this test first.").arg(*file), ErrorKind::Invalid};
    const auto bytes = readFile(*file);
    LABGATE_TRY(bytes);
    auto parameters = parseParameters(*bytes);
    if (!parameters)
        return Error{*file + ':' + parameters.error().message, ErrorKind::Invalid};
    return parameters;
}

Result<> ParameterStore::save(const QString &testId, const Json &parameters) const
{
    const auto file = path(testId);
    LABGATE_TRY(file);
    const QByteArray bytes = formatParameters(parameters);
    if (bytes.size() > limits::fileBytes)
        return Error{
            Tr::tr("%1 would be larger than the limit of %2 MB.").arg(*file).arg(limits::fileBytes / limits::megabyte)};
    return writeFile(*file, bytes);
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
    const auto stored = bytes ? parseJson(*bytes) : Error();
    if (!stored || JsonView(*stored)["version"].integer() != learnedVersion)
        return std::nullopt;
    const JsonView record(*stored);
    Learned learned{record["candidates"].value(), {}, record["curated"].isTrue()};
    for (const auto &[device, endpoint] : record["endpoints"].members())
        learned.endpoints[device] = endpoint.text();
    return learned;
}

Result<> ParameterStore::saveLearned(const QString &testId, const Learned &learned) const
{
    LABGATE_TRY(path(testId));
    QStringList devices = learned.endpoints.keys();
    devices.sort();
    JsonObject endpoints;
    for (const QString &device : devices)
        endpoints[device.toStdString()] = json(learned.endpoints[device]);
    return writeFile(learnedPath(testId), compactJson(JsonObject{{"version", learnedVersion},
                                                                 {"curated", learned.wasCurated},
                                                                 {"endpoints", std::move(endpoints)},
                                                                 {"candidates", learned.candidates}}));
}

} // namespace labgate
