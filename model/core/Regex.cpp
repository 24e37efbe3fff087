#include "Regex.h"

#include "Limits.h"
#include "Tr.h"
#include "core/system/Descriptor.h"
#include "core/system/Waiting.h"

#include <QRegularExpression>

// QRegularExpression reports a match that hit PCRE2's limits as "no match", so PCRE2 is used directly.
#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <optional>

namespace labgate {
namespace {

using Code = Owned<pcre2_code, pcre2_code_free>;

/// Limits are on this, so that a busy machine changes no verdict.
std::chrono::nanoseconds processorTime()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

Milliseconds timeAllowedFor(qint64 bytes)
{
    return Milliseconds(std::min<qint64>(500 + 250 * bytes / limits::megabyte, 10'000));
}

/// Tells the processor time roughly and cheaply: asking the kernel costs more than most searches.
class Stopwatch
{
public:
    std::chrono::nanoseconds elapsed()
    {
        if (Clock::now() >= m_nextLook) {
            m_nextLook = Clock::now() + betweenLooks;
            const auto now = processorTime();
            m_start = m_start.value_or(now);
            m_elapsed = now - *m_start;
        }
        return m_elapsed;
    }

private:
    static constexpr Milliseconds betweenLooks{10};
    Clock::time_point m_nextLook = Clock::now() + betweenLooks;
    std::optional<std::chrono::nanoseconds> m_start;
    std::chrono::nanoseconds m_elapsed{};
};

Error tooSlow(qint64 bytes)
{
    return {Tr::tr("The regular expression did not finish within %1.").arg(formatDuration(timeAllowedFor(bytes)))};
}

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
        return badInput(Tr::tr("Not a regular expression: %1 at position %2.").arg(messageFor(problem)).arg(offset));
    return code;
}

} // namespace

Result<> checkRegex(const QString &pattern)
{
    LABGATE_TRY(compile(pattern));
    return {};
}

QString withLineAnchors(const QString &pattern)
{
    static const QRegularExpression literals(R"(\\.|\[\^?\]?(?:\\.|[^\]])*\])");
    static const QRegularExpression anchor("[$^]");
    static const QRegularExpression multiline(R"(\A\(\?[a-zA-Z]*m[a-zA-Z]*\))");
    const bool needsFlag = !pattern.contains(multiline) && QString(pattern).remove(literals).contains(anchor);
    return needsFlag ? "(?m)" + pattern : pattern;
}

struct Regex::Compiled {
    Code code;
    Owned<pcre2_match_data, pcre2_match_data_free> match{pcre2_match_data_create(1, nullptr)};
    Owned<pcre2_match_context, pcre2_match_context_free> context{pcre2_match_context_create(nullptr)};
    /// Over all searches, so that a pattern cannot run away one line at a time.
    mutable qint64 bytesSearched = 0;
    mutable std::chrono::nanoseconds backtracking{};
};

Result<Regex> Regex::compile(const QString &pattern)
{
    auto code = LABGATE_GET(labgate::compile(pattern, PCRE2_USE_OFFSET_LIMIT));
    const auto compiled = std::make_shared<Compiled>();
    compiled->code = std::move(code);
    pcre2_jit_compile(compiled->code.get(), PCRE2_JIT_COMPLETE);
    Regex regex;
    regex.m_compiled = compiled;
    return regex;
}

Result<Matches> findMatches(const QString &pattern, QByteArrayView subject, qint64 enough)
{
    const auto regex = LABGATE_GET(Regex::compile(pattern));
    return regex.find(subject, enough);
}

bool Regex::readsPast(QByteArrayView start) const
{
    const int found =
        pcre2_match(m_compiled->code.get(), reinterpret_cast<PCRE2_SPTR>(start.isNull() ? "" : start.data()),
                    PCRE2_SIZE(start.size()), 0, PCRE2_PARTIAL_HARD, m_compiled->match.get(), nullptr);
    // A search that gives up has shown nothing either.
    return found < 0 && found != PCRE2_ERROR_NOMATCH;
}

Result<Matches> Regex::find(QByteArrayView subject, qint64 enough) const
{
    const auto &[code, match, context, bytesSearched, backtracking] = *m_compiled;
    bytesSearched += subject.size();
    // PCRE2's limit starts afresh at each position. So the search goes in windows with a low limit and a look at the
    // clock between, and tries a window that needs more one position at a time.
    constexpr PCRE2_SIZE wide = 256;
    constexpr uint32_t fewSteps = 100'000;
    const auto manySteps = uint32_t(std::min<qint64>(30'000'000 + 10 * subject.size(), 100'000'000));
    PCRE2_SIZE singlyUntil = 0;
    // Few searches need a large stack, and each one takes its size from a limited address space.
    Owned<pcre2_jit_stack, pcre2_jit_stack_free> stack;
    Stopwatch stopwatch;
    const auto *text = reinterpret_cast<PCRE2_SPTR>(subject.isNull() ? "" : subject.data());
    const auto size = PCRE2_SIZE(subject.size());
    Matches matches;
    uint32_t options = 0;
    for (PCRE2_SIZE start = 0; matches.count < enough && start <= size;) {
        if (stopwatch.elapsed() > timeAllowedFor(subject.size()))
            return tooSlow(subject.size());
        const PCRE2_SIZE window = start < singlyUntil ? 0 : wide;
        if (window == 0 && backtracking > timeAllowedFor(bytesSearched))
            return tooSlow(bytesSearched);
        pcre2_set_offset_limit(context.get(), start + window);
        pcre2_set_match_limit(context.get(), window > 0 ? fewSteps : manySteps);
        pcre2_jit_stack_assign(context.get(), nullptr, stack.get());
        const auto before = window == 0 ? processorTime() : std::chrono::nanoseconds();
        const int found = pcre2_match(code.get(), text, size, start, options, match.get(), context.get());
        if (window == 0)
            backtracking += processorTime() - before;
        if (found == PCRE2_ERROR_MATCHLIMIT && window > 0) {
            singlyUntil = start + wide + 1;
            continue;
        }
        if (found == PCRE2_ERROR_JIT_STACKLIMIT && !stack) {
            stack.reset(pcre2_jit_stack_create(1 << 15, 1 << 28, nullptr));
            if (stack)
                continue;
        }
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
