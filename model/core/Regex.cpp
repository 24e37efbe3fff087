#include "Regex.h"

#include "FreeWith.h"
#include "Tr.h"

#include <QDeadlineTimer>

// QRegularExpression reports a match that hit PCRE2's limits as "no match", so PCRE2 is used directly.
#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

namespace labgate {
namespace {

using Code = Owned<pcre2_code, pcre2_code_free>;

constexpr std::chrono::seconds searchLimit{10};

QString messageFor(int code)
{
    std::array<PCRE2_UCHAR, 200> text{};
    pcre2_get_error_message(code, text.data(), text.size());
    return QString::fromUtf8(reinterpret_cast<const char *>(text.data()));
}

/// Python's \Z is PCRE2's \z, and its {,n} is {0,n}; PCRE2 would accept both with another meaning.
QByteArray fromPython(const QString &pattern)
{
    QString translated;
    bool inClass = false;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        translated += pattern[i];
        if (pattern[i] == '\\' && i + 1 < pattern.size()) {
            ++i;
            translated += pattern[i] == 'Z' ? QChar('z') : pattern[i];
        } else if (pattern[i] == '[' || pattern[i] == ']') {
            inClass = pattern[i] == '[';
        } else if (!inClass && QStringView(pattern).mid(i).startsWith(u"{,")) {
            qsizetype end = i + 2;
            while (end < pattern.size() && pattern[end].isDigit())
                ++end;
            if (QStringView(pattern).mid(end).startsWith(u'}'))
                translated += '0';
        }
    }
    return translated.toUtf8();
}

Result<Code> compile(const QString &pattern, uint32_t options = 0)
{
    const QByteArray source = fromPython(pattern);
    int problem = 0;
    PCRE2_SIZE offset = 0;
    Code code(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(source.constData()), PCRE2_SIZE(source.size()),
                            PCRE2_MATCH_INVALID_UTF | PCRE2_UCP | PCRE2_ALT_BSUX | options, &problem, &offset,
                            nullptr));
    if (!code)
        return Error{Tr::tr("Not a regular expression: %1 at position %2.").arg(messageFor(problem)).arg(offset),
                     ErrorKind::Invalid};
    return code;
}

} // namespace

Result<> checkRegex(const QString &pattern)
{
    LABGATE_TRY(compile(pattern));
    return {};
}

struct Regex::Compiled {
    Code code;
    Owned<pcre2_match_data, pcre2_match_data_free> match{pcre2_match_data_create(1, nullptr)};
    Owned<pcre2_match_context, pcre2_match_context_free> context{pcre2_match_context_create(nullptr)};
    Owned<pcre2_jit_stack, pcre2_jit_stack_free> stack{pcre2_jit_stack_create(1 << 15, 1 << 28, nullptr)};
};

Result<Regex> Regex::compile(const QString &pattern)
{
    auto code = labgate::compile(pattern, PCRE2_USE_OFFSET_LIMIT);
    LABGATE_TRY(code);
    const auto compiled = std::make_shared<Compiled>();
    compiled->code = *std::move(code);
    pcre2_jit_compile(compiled->code.get(), PCRE2_JIT_COMPLETE);
    pcre2_jit_stack_assign(compiled->context.get(), nullptr, compiled->stack.get());
    pcre2_set_match_limit(compiled->context.get(), 100'000'000);
    Regex regex;
    regex.m_compiled = compiled;
    return regex;
}

Result<Matches> findMatches(const QString &pattern, QByteArrayView subject, qint64 enough)
{
    const auto regex = Regex::compile(pattern);
    LABGATE_TRY(regex);
    return regex->find(subject, enough);
}

Result<Matches> Regex::find(QByteArrayView subject, qint64 enough) const
{
    const auto &[code, match, context, stack] = *m_compiled;
    // PCRE2's limit starts afresh at each position, so the search goes in windows with a look at the clock between.
    constexpr PCRE2_SIZE window = 256;
    const QDeadlineTimer deadline(searchLimit);
    const auto *text = reinterpret_cast<PCRE2_SPTR>(subject.isNull() ? "" : subject.data());
    const auto size = PCRE2_SIZE(subject.size());
    Matches matches;
    uint32_t options = 0;
    for (PCRE2_SIZE start = 0; matches.count < enough && start <= size;) {
        if (deadline.hasExpired())
            return Error{Tr::tr("The regular expression did not finish within %1 s.").arg(searchLimit.count())};
        pcre2_set_offset_limit(context.get(), start + window);
        const int found = pcre2_match(code.get(), text, size, start, options, match.get(), context.get());
        if (found == PCRE2_ERROR_NOMATCH) {
            start += window + 1;
            options = 0;
            continue;
        }
        if (found < 0)
            return Error{Tr::tr("The regular expression gave up: %1.").arg(messageFor(found))};
        const PCRE2_SIZE *range = pcre2_get_ovector_pointer(match.get());
        if (matches.count++ == 0)
            matches.first = qsizetype(range[0]);
        options = range[0] == range[1] ? PCRE2_NOTEMPTY_ATSTART : 0;
        start = range[1];
    }
    return matches;
}

} // namespace labgate
