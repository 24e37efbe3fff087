#include "JsonFile.h"

#include "core/Limits.h"
#include "core/Tr.h"
#include "core/system/Files.h"

#include <boost/json/parser.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <unordered_set>

namespace labgate {
namespace {

Error errorAt(QByteArrayView text, qsizetype offset, const QString &message)
{
    const QByteArrayView before = text.first(std::min(offset, text.size()));
    const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size() + 1;
    return badInput(QString("%1:%2: %3").arg(before.count('\n') + 1).arg(column).arg(message));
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

/// Takes the next number off the text.
double takeNumber(QByteArrayView &text)
{
    const char *next = text.begin();
    for (; next != text.end() && *next != '-' && (*next < '0' || *next > '9'); ++next) {
        if (*next == '"') {
            while (*++next != '"')
                next += *next == '\\';
        }
    }
    double number = NAN;
    text = {std::from_chars(next, text.end(), number).ptr, text.end()};
    return number;
}

void collectNumbers(Json &value, std::vector<Json *> &numbers)
{
    if (value.is_number()) {
        numbers.push_back(&value);
    } else if (value.is_array()) {
        for (Json &item : value.get_array())
            collectNumbers(item, numbers);
    } else if (value.is_object()) {
        for (auto &member : value.get_object())
            collectNumbers(member.value(), numbers);
    }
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
    const auto bytes = LABGATE_GET(readFile(path));
    auto value = parseJsonFile(bytes);
    if (!value)
        return badInput(path + ':' + value.error().message);
    return value;
}

Result<Json> readOwnJsonFile(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("Cannot read %1.").arg(path)};
    auto stored = parseJson(file.readAll());
    if (!stored)
        return Error{Tr::tr("%1 is not JSON: %2").arg(path, stored.error().message)};
    return stored;
}

void makeNumbersExact(Json &value, QByteArrayView text)
{
    constexpr double tolerance = 1e-14;
    std::vector<Json *> numbers;
    collectNumbers(value, numbers);
    while (!numbers.empty() && !numbers.back()->is_double())
        numbers.pop_back();
    for (Json *number : numbers) {
        const double exact = takeNumber(text);
        // After a repeated key the two are out of step.
        if (number->is_double() && std::abs(exact - number->get_double()) <= std::abs(exact) * tolerance)
            *number = exact;
    }
}

} // namespace labgate
