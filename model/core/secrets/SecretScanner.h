#pragma once

#include "SecretCommands.h"
#include "SecretFields.h"
#include "SecretForms.h"
#include "SecretLine.h"

/// SecretForms.cpp has the forms that any text may use, and PlatformSecrets.cpp those of particular platforms and
/// programs.
namespace labgate::vocabulary {

using Text = std::string_view;

constexpr auto npos = Text::npos;
/// How much of the text before a word is looked at. The bound keeps the work linear.
constexpr size_t lookBack = 200;

inline bool isLetter(char c)
{
    return (c | ' ') >= 'a' && (c | ' ') <= 'z';
}

inline bool isInWord(char c)
{
    return isLetter(c) || (c >= '0' && c <= '9') || c == '-' || c == '_';
}

inline bool take(Text &text, Text start)
{
    const bool isThere = text.starts_with(start);
    text.remove_prefix(isThere ? start.size() : 0);
    return isThere;
}

inline bool isSwitch(Text value)
{
    static const WordSet words("yes no true false none null");
    return words.has(lowered(value.substr(0, 6)));
}

class Scanner
{
public:
    explicit Scanner(Text text) : m_text(text), m_line(text) {}

    SecretSpans scan() &&;

private:
    size_t nextPlace() const;
    size_t startOf(Text part) const { return size_t(part.data() - m_text.data()); }
    size_t endOf(Text part) const { return startOf(part) + part.size(); }
    Text after(Text part) const { return m_text.substr(endOf(part)); }
    char characterBefore(Text part) const { return startOf(part) == 0 ? '\n' : m_text[startOf(part) - 1]; }

    Text restOfLine(size_t from);
    Text before(Text word);
    void hideAhead(Text secret);
    void hide(Text secret, bool isJsonNumber = false);
    Text hideQuoted(Text text);
    Text wordAround(size_t at);
    void readUrl(size_t from);
    void readUrlPath(Text line);
    void readHash(Text rest);
    void readWord(Text word);
    bool readSection(Text word);
    size_t hideEntryNames();
    bool readScriptVariable(Text word);
    bool readEnvironmentEntry(Text word);
    void readPattern(Text word);
    bool readSnmpData(Text word);
    size_t readCommunityRecords(Text word);
    SecretField field(Text word);
    bool isFieldName(Text word) const;
    bool holdsAddress(Text word) const;
    bool readItems(Text word);
    void readOptions(Text program, char letter, Text longEnding);
    void hideWord(size_t from);
    void readPrivateKey(Text word);
    void hideKeyBody(Text rest);
    void readOtherWord(Text word);
    void readCellularProfile(Text word);
    bool isTrapReceiver(Text word);
    bool isInSnmp(Text word) const { return startOf(word) < m_snmpEnd; }

    void noteSnmp(Text word);
    size_t hideInMenu(Text rest, Text field);
    void readCommunity(Text word);
    void readValue(Text word, Lead lead);
    void readCommand(Text word, Lead lead, size_t arguments = 0);
    static Text assignedValue(Text text);
    void readAssignment(Text word, bool isNamed);
    void readLabelled(Text word, Text value);
    void readMember(Text word);

    const Text m_text;
    SecretLine m_line;
    SecretSpans m_spans;
    /// Where the scan goes on.
    size_t m_next = 0;
    /// The end of the last line or block that is about SNMP.
    size_t m_snmpEnd = 0;
    /// The ends of the last field that is about SNMP, of its communities, and of a second such field inside those.
    size_t m_snmpDataEnd = 0;
    size_t m_communityEnd = 0;
    size_t m_innerEnd = 0;
    /// How far each kind of reading ahead has come, so that none reads a part twice.
    size_t m_listEnd = 0;
    size_t m_optionsEnd = 0;
    size_t m_patternEnd = 0;
    size_t m_sectionEnd = 0;
    size_t m_entryEnd = 0;
};

} // namespace labgate::vocabulary
