#pragma once

#include "Lists.h"

#include <QString>

#include <utility>
#include <variant>

namespace labgate {

enum class ErrorKind {
    Failed,    ///< The work could not be done.
    Invalid,   ///< The user's input is wrong.
    Absent,    ///< What was asked about does not run there.
    Cancelled, ///< The user stopped it.
};

struct Error {
    QString message;
    ErrorKind kind = ErrorKind::Failed;

    [[nodiscard]] Error withContext(const QString &context) const { return {context + ": " + message, kind}; }
};

inline Error badInput(const QString &message)
{
    return {message, ErrorKind::Invalid};
}

/// A value, or the reason why there is none. `Result<>` carries only success: `return {};`.
template <typename T = std::monostate>
class [[nodiscard]] Result
{
public:
    Result() = default;
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() & { return std::get<0>(m_state); }
    T &&operator*() && { return std::get<0>(std::move(m_state)); }
    const T &operator*() const & { return std::get<0>(m_state); }
    T *operator->() { return &std::get<0>(m_state); }
    const T *operator->() const { return &std::get<0>(m_state); }
    const Error &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// The value of a Result, as in `const Plan plan = LABGATE_GET(loadPlan(path));`. Returns its error from the calling
/// function instead, if it has one.
#define LABGATE_GET(...)                                                                                               \
    ({                                                                                                                 \
        auto obtained = (__VA_ARGS__);                                                                                 \
        if (!obtained)                                                                                                 \
            return obtained.error();                                                                                   \
        *std::move(obtained);                                                                                          \
    })

} // namespace labgate

/// Returns the error of a Result from the calling function, and otherwise goes on.
#define LABGATE_TRY(result)                                                                                            \
    do {                                                                                                               \
        if (const auto &attempted = (result); !attempted)                                                              \
            return attempted.error();                                                                                  \
    } while (false)
