#include "JsonFile.h"

#include "ExactNumbers.h"
#include "core/Limits.h"
#include "core/Tr.h"
#include "core/system/Files.h"

#include <boost/json/parser.hpp>

#include <algorithm>
#include <unordered_set>

namespace labgate {
namespace {

Error errorAt(QByteArrayView text, qsizetype offset, const QString &message)
{
    const QByteArrayView before = text.first(std::min(offset, text.size()));
    const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size() + 1;
    return {QString("%1:%2: %3").arg(before.count('\n') + 1).arg(column).arg(message), ErrorKind::Invalid};
}

/// The offset of the first character outside strings at which goesOn(character, latest string) is false.
std::optional<qsizetype> findOutsideStrings(QByteArrayView text, const auto &goesOn)
{
    QByteArrayView string;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == '"') {
            const qsizetype start = i++;
            for (; i < text.size() && text[i] != '"'; ++i)
                i += text[i] == '\\';
            string = text.sliced(start, std::min(i + 1, text.size()) - start);
        } else if (!goesOn(text[i], string)) {
            return i;
        }
    }
    return std::nullopt;
}

Result<> checkSize(QByteArrayView text)
{
    qint64 values = 1;
    const auto excess = findOutsideStrings(text, [&](char character, QByteArrayView) {
        values += character == ',' || character == ':' || character == '[' || character == '{';
        return values <= limits::yamlNodes;
    });
    if (excess)
        return errorAt(text, *excess,
                       Tr::tr("The file holds more than the limit of %L1 values.").arg(limits::yamlNodes));
    return {};
}

/// The parser keeps the last of two equal keys in silence. The text must be JSON.
Result<> checkKeysDiffer(QByteArrayView text)
{
    std::vector<std::unordered_set<std::string>> objects;
    QByteArrayView key;
    const auto repeated = findOutsideStrings(text, [&](char character, QByteArrayView string) {
        if (character == '{')
            objects.emplace_back();
        if (character == '}')
            objects.pop_back();
        if (character != ':')
            return true;
        key = string;
        const Json unescaped = key.contains('\\') ? *parseJson(key) : Json();
        return objects.back()
            .insert(unescaped.is_string() ? std::string(unescaped.get_string())
                                          : std::string(key.data() + 1, size_t(key.size()) - 2))
            .second;
    });
    if (repeated)
        return errorAt(text, key.data() - text.data(), Tr::tr("The key %1 stands twice.").arg(QString::fromUtf8(key)));
    return {};
}

} // namespace

Result<Json> parseJsonFile(const QByteArray &bytes)
{
    const QByteArrayView text = QByteArrayView(bytes).sliced(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0);
    LABGATE_TRY(checkSize(text));
    boost::json::parser parser({}, {.max_depth = limits::nesting});
    boost::json::error_code problem;
    const auto read = qsizetype(parser.write(text.data(), size_t(text.size()), problem));
    if (problem == boost::json::error::too_deep)
        return errorAt(text, read, Tr::tr("Nesting is deeper than the limit of %1 levels.").arg(limits::nesting));
    if (problem)
        return errorAt(text, read, Tr::tr("This is not JSON: %1.").arg(QString::fromStdString(problem.message())));
    LABGATE_TRY(checkKeysDiffer(text));
    Json value = parser.release();
    makeNumbersExact(value, text);
    return value;
}

Result<Json> readJsonFile(const QString &path)
{
    const auto bytes = readFile(path);
    LABGATE_TRY(bytes);
    auto value = parseJsonFile(*bytes);
    if (!value)
        return Error{path + ':' + value.error().message, ErrorKind::Invalid};
    return value;
}

} // namespace labgate
