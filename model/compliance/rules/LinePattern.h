#pragma once

#include "Lines.h"
#include "core/Regex.h"

#include <QStringList>

namespace labgate::compliance {

/// A RouterOS command, in a form that does not depend on slashes, on quotes or on the order of its properties.
struct RouterOsCommand {
    explicit RouterOsCommand(const QString &text = {});

    /// The menu, the verb and what picks the item.
    QStringList head;
    /// Each is `name=value`.
    QStringList properties;
};

/// One entry of `must_contain`, `must_not_contain` or `within`. It is for one thread.
class LinePattern
{
public:
    enum class Mode { Start, Line, Regex };
    enum class Role { Content, Block };
    /// In rising order. `Unknown` means that a redacted value decides.
    enum class Match { No, Unknown, Yes };

    LinePattern(const QString &written, Mode mode, Role role);

    static Mode modeOf(const QString &key);
    /// Why no line could ever match what is written, or nothing.
    static QString problemOf(const QString &written, Mode mode);

    /// With secrets masked.
    const QString &written() const { return m_written; }
    /// Only a pattern that speaks of being switched off looks at such lines. The same goes for the definitions of
    /// groups, unless the block that is searched is one.
    bool sees(const Lines::Line &line, const Lines::Line *head = nullptr) const
    {
        return (!line.isSwitchedOff || m_namesSwitch) && (!line.isDefinition || m_namesGroups || head);
    }
    /// A path may start at `depth` or below, which is within the block that is searched.
    Result<Match> match(const Lines::Line &line, const Lines &lines, int depth) const;

private:
    bool takes(Lines::Spelling::Form form, const Lines::Line &line, const Lines &lines) const;
    Result<bool> matches(const QByteArray &words) const;
    bool fits(const QByteArray &words, const QByteArray &pattern) const;
    Result<Match> matchSpelling(const QByteArray &words, const Lines::Line &line, const Lines &lines) const;
    Match matchCommand(const QByteArray &words) const;
    Result<Match> matchRedacted(const Redaction &redaction) const;

    Mode m_mode;
    Role m_role;
    QString m_written;
    QByteArray m_words;
    Result<Regex> m_regex;
    bool m_namesSwitch;
    bool m_namesGroups;
    bool m_namesList;
    /// The words as Junos prints them, if that is otherwise.
    QByteArray m_junosWords;
    RouterOsCommand m_command;
    /// A line without this cannot match the command, and need not be taken apart.
    QByteArray m_commandSign;
    bool m_isNegative = false;
    bool m_startsWithSet = false;
    bool m_startsWithMenu = false;
    bool m_mayStartInSecret = false;
    /// The plain words with which a regular expression begins, if `\S+` follows them as a word of its own.
    QString m_beforeAnyWord;
};

} // namespace labgate::compliance
