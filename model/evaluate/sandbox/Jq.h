#pragma once

#include "Wire.h"

extern "C" {
#include <jv.h>
}

#include <utility>
#include <vector>

namespace labgate::sandbox {

/// Owns one reference to a libjq value.
class JqValue
{
public:
    explicit JqValue(jv value = jv_null()) : m_value(value) {}
    JqValue(const JqValue &other) : m_value(other.copy()) {}
    JqValue(JqValue &&other) noexcept : m_value(other.take()) {}
    JqValue &operator=(JqValue other) noexcept
    {
        std::swap(m_value, other.m_value);
        return *this;
    }
    ~JqValue() { jv_free(m_value); }

    jv_kind kind() const { return jv_get_kind(m_value); }
    double number() const { return jv_number_value(m_value); }
    std::string_view text() const { return {jv_string_value(m_value), size_t(jv_string_length_bytes(copy()))}; }
    /// Most of libjq's functions use up the references that they are given.
    jv copy() const { return jv_copy(m_value); }
    jv take() { return std::exchange(m_value, jv_null()); }

    void append(JqValue item) { m_value = jv_array_append(m_value, item.take()); }
    void set(JqValue key, JqValue item) { m_value = jv_object_set(m_value, key.take(), item.take()); }

    void forEachItem(const auto &visit) const
    {
        for (int i = 0, count = jv_array_length(copy()); i < count; ++i)
            visit(JqValue(jv_array_get(copy(), i)));
    }

    void forEachMember(const auto &visit) const
    {
        for (int i = jv_object_iter(m_value); jv_object_iter_valid(m_value, i); i = jv_object_iter_next(m_value, i))
            visit(JqValue(jv_object_iter_key(m_value, i)), JqValue(jv_object_iter_value(m_value, i)));
    }

private:
    jv m_value;
};

JqValue jqString(std::string_view text);
JqValue toJq(const Json &value);
Json toJson(const JqValue &value, int depth = 0);

/// Throws a Problem for data nested more deeply than `maxDepth`.
void checkDepth(int depth);

enum class Outputs { First, All };

/// These keep what they compile, and throw a Problem.
void compileJq(const std::string &program, const JsonObject &variables = {});
std::vector<JqValue> runJq(const std::string &program, JqValue input, Outputs wanted, const JsonObject &variables = {});

/// Compiles programs ahead, all for about the price of one. If any is wrong, each is left to be compiled alone.
void compileJqTogether(const std::vector<std::string> &programs);

/// The programs compiled since the last call.
std::vector<std::string> takeNewJqPrograms();

} // namespace labgate::sandbox
