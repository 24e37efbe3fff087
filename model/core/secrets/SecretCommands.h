#pragma once

#include "SecretVocabulary.h"

#include <optional>

namespace labgate {

/// A line of a device's command language, cut at a word that can introduce a secret.
struct CommandLine {
    /// The last part of the text before the line, which may open the block that the line is in.
    std::string_view above;
    std::string_view before;
    std::string_view word;
    std::string_view after;
};

/// The part of `line.after` that is a secret, if any is. The first `arguments` words of it are known to be none.
std::optional<std::string_view> secretOf(const CommandLine &line, vocabulary::Lead lead, size_t arguments = 0);

/// Takes the next word off the text. It is empty if there is none.
std::string_view takeWord(std::string_view &text);

/// The last word of the text, in lower case.
std::string lastWord(std::string_view text);

/// The size of the quoted text at the start, with its quotes, which may be escaped. 0 if there is none, and `npos` if
/// it never closes.
size_t quotedSize(std::string_view text);

} // namespace labgate
