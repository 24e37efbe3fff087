#include "ExactNumbers.h"

#include <charconv>
#include <cmath>

namespace labgate {
namespace {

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
