#include "Jq.h"

extern "C" {
#include <jq.h>
}

#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <memory>
#include <unordered_map>

namespace labgate::sandbox {
namespace {

constexpr size_t cachedPrograms = 1000;

struct Definition {
    /// Compiling is slow, so a definition is added only to programs that hold this text.
    std::string_view trigger;
    std::string_view text;
};

/// Each may use those after it.
constexpr std::array definitions{
    Definition{"mkarr", R"(def mkarr(p): p |= (if type == "array" then . else [.] end);)"},
    Definition{"mknum", R"(def mknum: if type == "object" or type == "array" then map_values(mknum)
        elif type == "string" and test("\\A[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]{1,2})?\\z") then tonumber
        else . end;
        def mknum(p): (p | select(. != null)) |= mknum;)"},
    // libjq 1.6's own copies the whole container for each member, which takes minutes on a routing table.
    Definition{"map_values", R"(def map_values(f): if type == "object" then . as $o
        | reduce (keys_unsorted[] as $k | first($o[$k] | f) | [$k, .]) as [$k, $v] ({}; setpath([$k]; $v))
        else [.[] | first(f)] end;)"},
};

/// The program reads its input and its variables from one array, so that it is compiled once for all their values.
std::string completeProgram(const std::string &program, const JsonObject &variables)
{
    std::string prelude;
    for (const Definition &definition : definitions) {
        if (program.find(definition.trigger) != std::string::npos ||
            prelude.find(definition.trigger) != std::string::npos)
            prelude.insert(0, definition.text);
    }
    if (!variables.empty()) {
        prelude += ". as [$__input";
        for (const auto &variable : variables)
            prelude.append(", $").append(variable.key());
        prelude += "] | $__input |";
    }
    std::ranges::replace(prelude, '\n', ' ');
    return prelude + ' ' + program;
}

std::string messageOf(const JqValue &error)
{
    return std::string((error.kind() == JV_KIND_STRING ? error : JqValue(jv_dump_string(error.copy(), 0))).text());
}

/// From "jq: error: x/0 is not defined at <top-level>, line 1:" and a copy of the line.
std::string tidyCompileError(std::string message)
{
    const auto remove = [&message](std::string_view part) {
        if (const size_t at = message.find(part); at != std::string::npos)
            message.erase(at, part.size());
    };
    message.resize(std::min(message.size(), message.find(":\n")));
    remove("jq: error: ");
    remove(" (Unix shell quoting issues?)");
    remove(" <top-level>,");
    return message;
}

bool isWordCharacter(char c)
{
    return std::isalnum(static_cast<unsigned char>(c)) || c == '_';
}

/// The keys of a program such as `.interfaces["ge0/0/1"].mtu`, which needs no compiling.
std::optional<JqValue> plainPath(std::string_view rest)
{
    const auto skip = [&rest](std::string_view text) {
        const bool found = rest.starts_with(text);
        rest.remove_prefix(found ? text.size() : 0);
        return found;
    };
    JqValue path(jv_array());
    if (!rest.starts_with('.'))
        return std::nullopt;
    if (rest == "." || rest.starts_with(".["))
        skip(".");
    while (!rest.empty()) {
        const bool bracket = skip("[");
        if (!bracket && !skip("."))
            return std::nullopt;
        if (skip("\"")) {
            const std::string_view key = rest.substr(0, rest.find_first_of("\"\\"));
            path.append(jqString(key));
            if (!skip(key) || !skip("\""))
                return std::nullopt;
        } else {
            const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, isWordCharacter));
            int index = 0;
            const auto number = std::from_chars(word.begin(), word.end(), index);
            if (word.empty() || (bracket ? number.ec != std::errc() || number.ptr != word.end() : word[0] <= '9'))
                return std::nullopt;
            path.append(bracket ? JqValue(jv_number(index)) : jqString(word));
            skip(word);
        }
        if (bracket && !skip("]"))
            return std::nullopt;
    }
    return path;
}

class Program
{
public:
    explicit Program(const std::string &text) : m_state(jq_init())
    {
        if (!m_state)
            _exit(outOfMemory);
        jq_set_nomem_handler(m_state, [](void *) { _exit(outOfMemory); }, nullptr);
        // Without a search path, libjq aborts on `import`.
        jq_set_attr(m_state, jv_string("JQ_LIBRARY_PATH"), jv_array());
        jq_set_attr(m_state, jv_string("JQ_ORIGIN"), jv_string("/"));
        jq_set_attr(m_state, jv_string("PROGRAM_ORIGIN"), jv_string("/"));
        const auto keepFirst = [](void *first, jv message) {
            const JqValue error(message);
            if (auto *text = static_cast<std::string *>(first); text->empty())
                *text = tidyCompileError(messageOf(error));
        };
        jq_set_error_cb(m_state, keepFirst, &m_error);
        m_compiled = jq_compile(m_state, text.c_str());
    }
    Program(const Program &) = delete;
    Program &operator=(const Program &) = delete;
    ~Program() { jq_teardown(&m_state); }

    bool isCompiled() const { return m_compiled; }

    void check() const
    {
        if (!m_compiled)
            throw Problem(m_error, true);
    }

    std::vector<JqValue> run(JqValue input, Outputs wanted)
    {
        std::vector<JqValue> outputs;
        jq_start(m_state, input.take(), 0);
        JqValue next(jq_next(m_state));
        for (; next.kind() != JV_KIND_INVALID; next = JqValue(jq_next(m_state))) {
            outputs.push_back(std::move(next));
            if (wanted == Outputs::First)
                return outputs;
        }
        if (jv_invalid_has_msg(next.copy()))
            throw Problem(messageOf(JqValue(jv_invalid_get_msg(next.take()))));
        if (const JqValue message(jq_get_error_message(m_state)); message.kind() != JV_KIND_INVALID)
            throw Problem(messageOf(message)); // From halt_error.
        return outputs;
    }

private:
    jq_state *m_state;
    std::string m_error;
    bool m_compiled = false;
};

std::vector<std::string> newPrograms;

/// One of several programs that were compiled as one, which takes [number, input].
struct Branch {
    std::shared_ptr<Program> program;
    int number;
};
std::unordered_map<std::string, Branch> branches;

Program &compiled(const std::string &program, const JsonObject &variables)
{
    static std::unordered_map<std::string, Program> programs;
    if (program.find_first_not_of(" \t\r\n") == std::string::npos)
        throw Problem("the program is empty", true);
    if (program.find('\0') != std::string::npos)
        throw Problem("the program holds a null character", true);
    if (programs.size() >= cachedPrograms) {
        programs.clear();
        newPrograms.clear();
    }
    const std::string text = completeProgram(program, variables);
    const auto [entry, isNew] = programs.try_emplace(text, text);
    if (isNew)
        newPrograms.push_back(program);
    entry->second.check();
    return entry->second;
}

Json numberToJson(double number)
{
    if (std::isnan(number))
        return nullptr;
    if (number == std::trunc(number) && number >= -0x1p63 && number < 0x1p64)
        return number < 0x1p63 ? Json(int64_t(number)) : Json(uint64_t(number));
    return std::clamp(number, std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
}

} // namespace

void checkDepth(int depth)
{
    if (depth > maxDepth)
        throw Problem("the data is nested more than " + std::to_string(maxDepth) + " levels deep");
}

JqValue jqString(std::string_view text)
{
    return JqValue(jv_string_sized(text.data(), int(text.size())));
}

JqValue toJq(const Json &value)
{
    if (const JsonObject *members = value.if_object()) {
        JqValue object(jv_object());
        for (const auto &member : *members)
            object.set(jqString(member.key()), toJq(member.value()));
        return object;
    }
    if (const JsonArray *items = value.if_array()) {
        JqValue array(jv_array_sized(int(items->size())));
        for (const Json &item : *items)
            array.append(toJq(item));
        return array;
    }
    if (value.is_string())
        return jqString(value.get_string());
    if (value.is_number())
        return JqValue(jv_number(value.to_number<double>()));
    return JqValue(value.is_bool() ? jv_bool(value.get_bool()) : jv_null());
}

Json toJson(const JqValue &value, int depth)
{
    checkDepth(depth);
    switch (value.kind()) {
    case JV_KIND_OBJECT: {
        JsonObject object(size_t(jv_object_length(value.copy())));
        value.forEachMember(
            [&](const JqValue &key, const JqValue &item) { object[key.text()] = toJson(item, depth + 1); });
        return object;
    }
    case JV_KIND_ARRAY: {
        JsonArray array;
        value.forEachItem([&](const JqValue &item) { array.push_back(toJson(item, depth + 1)); });
        return array;
    }
    case JV_KIND_STRING:
        return Json(value.text());
    case JV_KIND_NUMBER:
        return numberToJson(value.number());
    case JV_KIND_TRUE:
    case JV_KIND_FALSE:
        return value.kind() == JV_KIND_TRUE;
    default:
        return nullptr;
    }
}

void compileJq(const std::string &program, const JsonObject &variables)
{
    if (!plainPath(program))
        compiled(program, variables);
}

void compileJqTogether(const std::vector<std::string> &programs)
{
    std::unordered_map<std::string, Branch> added;
    std::string text;
    std::string choice = ".[0] as $n | .[1] | ";
    for (const std::string &program : programs) {
        const int number = int(added.size());
        if (plainPath(program) || program.find('\0') != std::string::npos ||
            !added.emplace(program, Branch{{}, number}).second)
            continue;
        // Only a text that is a program by itself fits between both kinds of bracket.
        const std::string name = "__program" + std::to_string(number);
        text += "def " + name + ": [" + program + "\n]; def " + name + ": (" + program + "\n);";
        choice += (number == 0 ? "if $n == " : " elif $n == ") + std::to_string(number) + " then " + name;
    }
    if (added.size() < 2)
        return;
    const auto together = std::make_shared<Program>(completeProgram(text + choice + " else empty end", {}));
    if (!together->isCompiled())
        return;
    for (const auto &[program, branch] : added)
        branches[program] = {together, branch.number};
}

std::vector<JqValue> runJq(const std::string &program, JqValue input, Outputs wanted, const JsonObject &variables)
{
    if (auto path = plainPath(program)) {
        JqValue found(jv_getpath(input.take(), path->take()));
        if (found.kind() == JV_KIND_INVALID)
            throw Problem(messageOf(JqValue(jv_invalid_get_msg(found.take()))));
        return {found};
    }
    if (const auto branch = branches.find(program); branch != branches.end()) {
        JqValue numbered(jv_array_append(jv_array(), jv_number(branch->second.number)));
        numbered.append(std::move(input));
        return branch->second.program->run(std::move(numbered), wanted);
    }
    Program &code = compiled(program, variables);
    if (variables.empty())
        return code.run(std::move(input), wanted);
    JqValue all(jv_array());
    all.append(std::move(input));
    for (const auto &variable : variables)
        all.append(toJq(variable.value()));
    return code.run(std::move(all), wanted);
}

std::vector<std::string> takeNewJqPrograms()
{
    return std::exchange(newPrograms, {});
}

} // namespace labgate::sandbox
