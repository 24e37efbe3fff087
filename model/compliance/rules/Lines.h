#pragma once

#include "config/reading/Redaction.h"
#include "config/reading/SavedConfig.h"

#include <span>

namespace labgate::compliance {

/// The lines of a config tree in their order, without the text of banners, and with each way of writing them.
class Lines
{
public:
    /// One way to write a line, with single spaces.
    struct Spelling {
        enum class Form {
            Own,        ///< The statement alone.
            Punctuated, ///< With other punctuation: `telnet;`, `services {`, `/ip/service`.
            Path,       ///< With some of the statements that it stands under: `services telnet`.
            Whole,      ///< With all of them: `set system services telnet`, `/ip service set telnet port=23`.
            Listed,     ///< The same, with the values of a Junos list still in their brackets.
        };

        QByteArray words;
        Form form = Form::Own;
        /// The depth of the first statement in a path.
        int depth = 0;
    };

    struct Line {
        QByteArray words;
        int number = 0;
        int depth = 0;
        /// How many of the lines that follow stand under it.
        size_t descendants = 0;
        bool isSwitchedOff = false;
        bool isRedacted = false;
        /// It stands under Junos's `groups`, and counts only where it is inherited.
        bool isDefinition = false;
        /// It is inherited, unless another value of its keyword overrides it.
        bool isUndecided = false;
        /// On the first of the Junos statements that differ only in their last word, those words as a list in brackets.
        QByteArray list;
        std::vector<Spelling> otherSpellings;
    };

    explicit Lines(const SavedConfig &config);

    std::span<const Line> all() const { return m_lines; }
    std::optional<ConfigSyntax> syntax() const { return m_syntax; }
    /// Fails if the sections are not known for sure.
    const Result<> &nesting() const { return m_nesting; }
    /// Whether the file has Junos's `set` lines, so that they are what a rule's author has seen.
    bool isInSetForm() const { return m_isInSetForm; }

private:
    void add(const ConfigNodes &nodes, const SavedConfig &config, const QStringList &parents, bool isSwitchedOff);
    void gatherLists(size_t first);

    std::vector<Line> m_lines;
    std::optional<ConfigSyntax> m_syntax;
    Result<> m_nesting;
    bool m_isInSetForm;
};

} // namespace labgate::compliance
