#include "SecretForms.h"

#include "SecretCommands.h"
#include "SecretFields.h"
#include "SecretLine.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <utility>

namespace labgate {
namespace {

using namespace vocabulary;
using Text = std::string_view;

constexpr auto npos = Text::npos;
/// How much of the text before a word is looked at. The bound keeps the work linear.
constexpr size_t lookBack = 200;

/// Beside the leads, these begin URLs, hashes and the other words that Scanner::readWord() knows.
constexpr Text otherTrigrams =
    ":// $0$ $1$ $2$ $3$ $4$ $5$ $6$ $7$ $8$ $9$ $14 $2a $2b $2y $y$ nmp mux hos rap sin m2s pin url tyn "
    "zer llu ";

/// The low five bits of three characters, which are the same in either letter case.
size_t trigram(const char *text)
{
    return size_t((text[0] & 31) << 10 | (text[1] & 31) << 5 | (text[2] & 31));
}

/// Looking closely only at these places is what makes masking fast.
size_t nextCandidate(Text text, size_t from)
{
    static const auto candidates = [] {
        std::bitset<1 << 15> bits;
        for (const Text list : {leadTrigrams, otherTrigrams}) {
            for (size_t i = 0; i < list.size(); i += 4)
                bits.set(trigram(&list[i]));
        }
        return bits;
    }();
    for (; from + 3 <= text.size(); ++from) {
        if (candidates[trigram(text.data() + from)])
            return from;
    }
    return npos;
}

bool isLetter(char c)
{
    return (c | ' ') >= 'a' && (c | ' ') <= 'z';
}

bool isInWord(char c)
{
    return isLetter(c) || (c >= '0' && c <= '9') || c == '-' || c == '_';
}

bool take(Text &text, Text start)
{
    const bool isThere = text.starts_with(start);
    text.remove_prefix(isThere ? start.size() : 0);
    return isThere;
}

bool isSwitch(Text value)
{
    static const WordSet words("yes no true false none null");
    return words.has(lowered(value.substr(0, 6)));
}

/// The size of what a regular expression has at the start in place of a space, or 0. JSON doubles its backslash.
size_t gapSize(Text text)
{
    if (text.starts_with(".*") || text.starts_with(".+"))
        return 2;
    for (const Text form : {R"(\s)", R"(\\s)", R"(\h)", R"(\\h)", "[ ]", R"([ \t])", R"([ \\t])"}) {
        if (text.starts_with(form))
            return form.size() + (text.substr(form.size(), 1).find_first_of("+*?") == 0 ? 1 : 0);
    }
    return 0;
}

/// False for a pattern that any value would match, such as `\S+`. A group or a class may also be followed by keywords,
/// encodings and the factory's communities, which a rule names in order to forbid them.
bool spellsSomething(Text pattern)
{
    const bool isGeneral = pattern.starts_with('(') || pattern.starts_with('\\');
    const auto spells = [](char c) { return isInWord(c) || uchar(c) > 127; };
    while (!pattern.empty()) {
        const Text word(pattern.begin(), std::ranges::find_if_not(pattern, spells));
        if (!word.empty() && !(isGeneral && (word == "public" || word == "private" || isCommandWord(word) ||
                                             (isNumber(word) && word.size() <= 2))))
            return true;
        const bool isEscape = pattern.size() > 1 && pattern[0] == '\\' && pattern[1] != '\\';
        pattern.remove_prefix(isEscape ? 2 : std::max<size_t>(word.size(), 1));
    }
    return false;
}

/// The part of a URL's path that lets anyone post as a bot or through a webhook, if there is one.
Text tokenInPath(Text url)
{
    if (const size_t bot = url.find("/bot"); bot != npos) {
        const Text token = url.substr(bot + 4, url.find('/', bot + 1) - bot - 4);
        if (const size_t colon = token.find(':'); colon != npos && isNumber(token.substr(0, colon)))
            return token.substr(colon + 1);
    }
    for (const Text start : {"hooks.slack.com/services/", "/api/webhooks/", "/webhookb2/"}) {
        if (const size_t at = url.find(start); at != npos)
            return url.substr(at + start.size());
    }
    return {};
}

class Scanner
{
public:
    explicit Scanner(Text text) : m_text(text), m_line(text) {}

    SecretSpans scan() &&
    {
        for (size_t at = nextCandidate(m_text, 0); at != npos; at = nextPlace()) {
            m_next = at + 1;
            if (m_text.substr(at).starts_with("://"))
                readUrl(at + 3);
            else if (m_text[at] == '$')
                readHash(m_text.substr(at + 1));
            else if (isLetter(m_text[at]) && isInWord(m_text[at + 1]) && isLetter(m_text[at + 2]))
                readWord(wordAround(at));
        }
        return std::move(m_spans);
    }

private:
    /// In the record of an SNMP community even `name` introduces a secret, so every word there is read.
    size_t nextPlace() const
    {
        return m_next < m_communityEnd && m_next + 3 <= m_text.size() ? m_next : nextCandidate(m_text, m_next);
    }

    size_t startOf(Text part) const { return size_t(part.data() - m_text.data()); }
    size_t endOf(Text part) const { return startOf(part) + part.size(); }
    Text after(Text part) const { return m_text.substr(endOf(part)); }
    char characterBefore(Text part) const { return startOf(part) == 0 ? '\n' : m_text[startOf(part) - 1]; }

    Text restOfLine(size_t from)
    {
        m_line.moveTo(from);
        return m_text.substr(from, std::max(m_line.end(), from) - from);
    }

    /// The line from its start up to the word, without the sign that a diff puts before it.
    Text before(Text word)
    {
        m_line.moveTo(startOf(word));
        const size_t to = startOf(word);
        const size_t from = std::clamp(m_line.start(), to - std::min(to, lookBack), to);
        const Text start = m_text.substr(from, to - from);
        const Text signedPart = skipped(start);
        const bool hasSign =
            signedPart.starts_with('+') || (signedPart.starts_with('-') && !signedPart.starts_with("--"));
        return hasSign ? signedPart.substr(1) : start;
    }

    /// Hides what lies ahead of the scan, which still has to read the text up to there.
    void hideAhead(Text secret)
    {
        if (!secret.empty())
            m_spans.push_back({qsizetype(startOf(secret)), qsizetype(endOf(secret))});
    }

    void hide(Text secret, bool isJsonNumber = false)
    {
        if (secret.empty())
            return;
        m_spans.push_back({qsizetype(startOf(secret)), qsizetype(endOf(secret)), isJsonNumber});
        m_next = std::max(m_next, endOf(secret));
        // The value of a command may open a private key, whose body follows on the next lines.
        if (const size_t opening = secret.ends_with("PRIVATE KEY-----") ? secret.rfind("-----BEGIN ") : npos;
            opening != npos && secret.find("-----END ", opening) == npos)
            hideKeyBody(after(secret));
    }

    /// Hides the inside of the quotes at the start of the text, and returns what follows them.
    Text hideQuoted(Text text)
    {
        const size_t size = quotedSize(text);
        const size_t quote = text.starts_with('\\') ? 2 : 1;
        if (size > 0)
            hide(text.substr(quote, size == npos ? npos : size - 2 * quote));
        return text.substr(std::min(size, text.size()));
    }

    Text wordAround(size_t at)
    {
        size_t from = at;
        while (from > 0 && isInWord(m_text[from - 1]))
            --from;
        if (from > 0 && from < at && m_text[from - 1] == '\\' && Text("nrt").find(m_text[from]) != npos)
            ++from;
        while (m_next < m_text.size() && isInWord(m_text[m_next]))
            ++m_next;
        const Text word = m_text.substr(from, m_next - from);
        const bool isRemovedLine = word[0] == '-' && isLetter(word[1]) && skipped(before(word)).empty();
        return word.substr(isRemovedLine ? 1 : 0);
    }

    /// A password may hold `@` and `/`, but so may a path.
    void readUrl(size_t from)
    {
        const Text line = restOfLine(from);
        size_t size = 0;
        while (size < line.size() && uchar(line[size]) > ' ' && !line.substr(size).starts_with("://"))
            ++size;
        const Text url = line.substr(0, size);
        const Text authority = url.substr(0, url.find('/'));
        const size_t colon = authority.find(':');
        const bool hasPassword = colon != npos && !url.starts_with('[') && !isNumber(authority.substr(colon + 1));
        const size_t at = authority.rfind('@');
        if (const size_t end = at == npos && hasPassword ? url.rfind('@') : at; end != npos)
            hide(url.substr(0, end));
        readUrlPath(line);
    }

    /// Chat services take the token of a bot or a webhook in the path, and RouterOS may break the line anywhere in it.
    void readUrlPath(Text line)
    {
        constexpr size_t longest = 500;
        std::string url;
        std::vector<size_t> places;
        for (size_t at = 0; at < line.size() && url.size() < longest;) {
            if (const size_t size = line[at] == '\\' ? continuationAt(line.substr(at)) : 0; size > 0) {
                at += size;
                continue;
            }
            if ((!isInWord(line[at]) && Text("./:@").find(line[at]) == npos) || line.substr(at).starts_with("://"))
                break;
            url += line[at];
            places.push_back(at++);
        }
        if (const Text token = tokenInPath(url); !token.empty()) {
            const auto first = size_t(token.data() - url.data());
            hideAhead(line.substr(places[first], places[first + token.size() - 1] + 1 - places[first]));
        }
    }

    /// The forms of crypt(3), which Junos and IOS also use for what they encrypt.
    void readHash(Text rest)
    {
        static const WordSet schemes("0 1 2 3 4 5 6 7 8 9 14 2a 2b 2y y");
        constexpr size_t shortest = 8;
        const size_t dollar = rest.substr(0, 3).find('$');
        if (dollar == npos || !schemes.has(rest.substr(0, dollar)))
            return;
        rest.remove_prefix(dollar + 1);
        const Text hash(rest.begin(), std::ranges::find_if_not(
                                          rest, [](char c) { return isInWord(c) || Text("./$+=").find(c) != npos; }));
        if (hash.size() >= shortest)
            hide(hash);
    }

    void readWord(Text word)
    {
        constexpr size_t longest = 100;
        if (word.size() > longest)
            return;
        if (gapSize(after(word)) > 0)
            readPattern(word);
        if (readSnmpData(word))
            return;
        if (readSection(word) || readScriptVariable(word) || readEnvironmentEntry(word))
            return;
        const Lead lead = leadOf(word);
        if (word.starts_with("KEY-----"))
            readPrivateKey(word);
        else if (lead == Lead::Community)
            readCommunity(word);
        else if (word.ends_with("auth") && after(word).starts_with("=key,"))
            hideWord(endOf(word) + Text("=key,").size());
        else if (lead != Lead::None)
            readValue(word, lead);
        else
            readOtherWord(word);
    }

    /// Only the head of some sections tells that a field in them is a secret. Returns whether the word is in one.
    bool readSection(Text word)
    {
        if (startOf(word) < m_sectionEnd)
            return false;
        if (word == "zerotier" && characterBefore(word) == '/')
            m_sectionEnd = hideInMenu(after(word), " identity=");
        else if ((word == "snmp-community" || (word == "snmp" && after(word).starts_with(" community"))) &&
                 skipped(before(word)).starts_with("config "))
            m_sectionEnd = hideEntryNames();
        else
            return false;
        return true;
    }

    /// Hides the names in the FortiOS table that the current line opens. Returns where the table ends.
    size_t hideEntryNames()
    {
        SecretLine line = m_line;
        size_t at = line.end();
        for (size_t depth = 1, size = 0; depth > 0 && (size = breakSize(m_text.substr(at))) > 0; at = line.end()) {
            line.moveTo(at + size);
            Text rest = skipped(m_text.substr(at + size, line.end() - at - size), " \t+-");
            if (const Text verb = takeWord(rest); verb == "config")
                ++depth;
            else if (verb == "end")
                --depth;
            else if (verb == "set" && takeWord(rest) == "name")
                hideAhead(skipped(rest));
        }
        return at;
    }

    /// A RouterOS script sets a variable with `:local pass "value"`. Returns whether the word names such a secret.
    bool readScriptVariable(Text word)
    {
        const Text start = m_text.substr(0, startOf(word));
        if ((!start.ends_with(":local ") && !start.ends_with(":global ") && !start.ends_with(":set ")) ||
            !namesSecretVariable(word))
            return false;
        // A value that is taken from another variable or from a command is not written here.
        const Text value = skipped(after(word).substr(0, lookBack), " \\");
        if (!value.starts_with('[') && !(value.size() > 1 && value[0] == '$' && isLetter(value[1])))
            readCommand(word, Lead::Secret);
        return true;
    }

    /// In `add key=PASSWORD value=x` of RouterOS the key only names a variable. Returns whether the word begins one.
    bool readEnvironmentEntry(Text word)
    {
        if (word != "key" || !after(word).starts_with('=') || startOf(word) < m_entryEnd)
            return false;
        const Text start = before(word);
        if (start.find("add ") == npos && start.find("set ") == npos)
            return false;
        const Text rest = restOfLine(endOf(word) + 1);
        m_entryEnd = endOf(rest);
        const Text line(start.begin(), rest.end());
        const size_t value = line.find(" value=");
        if (value == npos)
            return false;
        const Text key = assignedValue(rest);
        const Text name = skipped(key, "\\\" \r\n");
        if (namesSecretVariable(Text(name.begin(), std::ranges::find_if_not(name, isInWord))))
            hideAhead(assignedValue(line.substr(value + Text(" value=").size())));
        m_next = std::max(m_next, endOf(key));
        return true;
    }

    /// A check's regular expression may spell out a config line, so its line is read again with spaces for the gaps.
    void readPattern(Text word)
    {
        if (startOf(word) < m_patternEnd)
            return;
        const size_t from = m_text.rfind('\n', startOf(word)) + 1;
        m_patternEnd = std::min(m_text.find('\n', startOf(word)), m_text.size());
        std::string line(m_text.substr(from, m_patternEnd - from));
        for (size_t at = 0; at < line.size(); ++at) {
            const size_t size = gapSize(Text(line).substr(at));
            std::fill_n(line.begin() + qsizetype(at), size, ' ');
        }
        Scanner spaced(line);
        spaced.m_patternEnd = npos;
        for (const SecretSpan &span : std::move(spaced).scan()) {
            const auto size = size_t(span.to - span.from);
            if (!span.isJsonNumber && spellsSomething(Text(line).substr(size_t(span.from), size)))
                hideAhead(m_text.substr(from + size_t(span.from), size));
        }
    }

    /// In JSON, YAML and XML only the fields around a community tell SNMP from BGP. Returns whether the word names one.
    bool readSnmpData(Text word)
    {
        if (startOf(word) >= m_snmpDataEnd && namesSnmp(word))
            m_snmpDataEnd = field(word).end();
        if (startOf(word) >= m_snmpDataEnd || !isFieldName(word))
            return false;
        const bool isInRecord = startOf(word) < m_communityEnd;
        if (namesCommunity(word)) {
            // A list may be wrapped in a second field of such a name. Stopping there keeps the work linear.
            if (startOf(word) >= m_innerEnd)
                (isInRecord ? m_innerEnd : m_communityEnd) = readCommunityRecords(word);
        } else if (!isInRecord || !namesIdentity(word) || holdsAddress(word)) {
            return false;
        }
        readValue(word, Lead::Secret);
        return true;
    }

    /// Some devices file each record under its community. Returns where the records end.
    size_t readCommunityRecords(Text word)
    {
        static const WordSet wrappers("config state");
        const SecretField communities = field(word);
        for (const Text key : communities.recordKeys()) {
            if (!wrappers.has(key) && !isOption(key) && !namesCommunity(key) && !namesIdentity(key))
                hideAhead(key);
        }
        return communities.end();
    }

    SecretField field(Text word)
    {
        m_line.moveTo(startOf(word));
        return {m_text, word, m_line};
    }

    bool isFieldName(Text word) const
    {
        return characterBefore(word) != '/' && (characterBefore(word) == '<' || after(word).starts_with('>') ||
                                                skipped(after(word).substr(0, lookBack), "\\\"' ").starts_with(':'));
    }

    /// The clients of a community are listed by `name` too.
    bool holdsAddress(Text word) const
    {
        const Text value = skipped(after(word).substr(0, lookBack), "\\\"': >");
        return isAddress(value.substr(0, value.find_first_of("\\\"'<,} \r\n")));
    }

    /// Hides the list or the YAML text block under a word that names a secret. Returns whether there is one.
    bool readItems(Text word)
    {
        const Text value = skipped(after(word).substr(0, lookBack), "\\\"': \t");
        const bool isList = value.starts_with('[');
        // What stands in an object or an element is judged by its own name.
        if (value.starts_with('{') || characterBefore(word) == '<' || characterBefore(word) == ':' ||
            (isList && startOf(word) < m_listEnd))
            return false;
        const SecretField secrets = field(word);
        if (isList)
            m_listEnd = secrets.end();
        for (const Text item : secrets.items())
            hideAhead(item);
        return !secrets.items().empty();
    }

    /// Some programs take a secret after an option whose name does not say so.
    void readOptions(Text program, char letter, Text longEnding)
    {
        if (startOf(program) < m_optionsEnd)
            return;
        Text rest = restOfLine(endOf(program));
        m_optionsEnd = endOf(rest);
        for (Text option = takeWord(rest); !option.empty(); option = takeWord(rest)) {
            if (option.size() < 2 || option[0] != '-')
                continue;
            // Options without a value may be joined to it, and so may its own value, as in `-sku` and `-ubob:x`.
            const bool isLong = option[1] == '-';
            const size_t last =
                isLong ? std::min(option.find('='), option.size() - 1) : option.find_first_not_of("fgikLnsSv", 1);
            if (isLong ? !option.substr(0, option.find('=')).ends_with(longEnding)
                       : last == npos || (option[last] | ' ') != letter)
                continue;
            rest = skipped(Text(option.begin() + last + 1, rest.end()));
            const Text value = rest;
            rest.remove_prefix(std::min(quotedSize(rest), rest.size()));
            rest.remove_prefix(std::min(rest.find_first_of(" \t"), rest.size()));
            hideAhead(value.substr(0, value.size() - rest.size()));
        }
    }

    void hideWord(size_t from)
    {
        Text rest = restOfLine(from);
        hide(takeWord(rest));
    }

    void readPrivateKey(Text word)
    {
        const Text opening = before(word);
        if (opening.find("-----BEGIN ") == npos || !opening.ends_with("PRIVATE "))
            return;
        hideKeyBody(m_text.substr(startOf(word) + Text("KEY-----").size()));
    }

    void hideKeyBody(Text rest)
    {
        rest = skipped(rest, " \t\r\n");
        size_t size = 0;
        while (size < rest.size() && rest[size] != '"' && !rest.substr(size).starts_with("-----"))
            size += rest[size] == '\\' ? 2 : 1;
        hide(rest.substr(0, size));
    }

    /// The commands in which no word says that a secret follows, and the words that tell SNMP from BGP.
    void readOtherWord(Text word)
    {
        // The number of words between each command and its secret.
        static const std::map<Text, size_t> commands{{"smux", 2},       {"com2sec", 2},     {"com2sec6", 2},
                                                     {"trapsink", 1},   {"trap2sink", 1},   {"informsink", 1},
                                                     {"createuser", 1}, {"securityname", 0}};
        const std::string name = lowered(word);
        if (name == "snmp" || name == "snmp-server" || name == "snmp-agent") {
            noteSnmp(word);
        } else if (name == "curl") {
            readOptions(word, 'u', "-user");
        } else if (word == "cellular") {
            readCellularProfile(word);
        } else if (word == "sshpass") {
            readOptions(word, 'p', "-password");
        } else if (const auto command = commands.find(name); command != commands.end()) {
            readCommand(word, Lead::Secret, command->second);
        } else if (word == "host" && isTrapReceiver(word)) {
            readCommand(word, Lead::Secret, 1);
        } else if ((word == "trap-group" && isInSnmp(word)) || (word == "trap" && before(word).find("rmon ") != npos)) {
            readCommand(word, Lead::Secret);
        } else if (name.ends_with("authorization") && after(word).starts_with(':')) {
            Text rest = restOfLine(endOf(word) + 1);
            const Text scheme = takeWord(rest);
            const Text credential = takeWord(rest);
            hide(credential.empty() ? scheme : credential);
        } else if ((name == "secrets" || name == "pin" || name == "sshpass" || name.ends_with("_pass")) &&
                   after(word).starts_with('=')) {
            readValue(word, Lead::Secret);
        }
    }

    /// IOS puts a user and a password after the method, as in `cellular 0 lte profile create 1 apn chap user x`.
    void readCellularProfile(Text word)
    {
        Text rest = restOfLine(endOf(word)).substr(0, lookBack);
        if (rest.find(" profile create ") == npos)
            return;
        for (Text method = takeWord(rest); !method.empty(); method = takeWord(rest)) {
            if ((method == "chap" || method == "pap" || method == "pap_chap") && !takeWord(rest).empty())
                return hideWord(startOf(rest));
        }
    }

    /// IOS XR lists the receivers of a VRF in a block, without `snmp-server` on each line.
    bool isTrapReceiver(Text word)
    {
        Text rest = after(word).substr(0, lookBack);
        takeWord(rest);
        const Text kind = takeWord(rest);
        return kind == "traps" || kind == "informs" || (isInSnmp(word) && lastWord(before(word)).starts_with("snmp"));
    }

    bool isInSnmp(Text word) const { return startOf(word) < m_snmpEnd; }

    /// Junos writes an SNMP community like a BGP community, and RouterOS like any other name.
    void noteSnmp(Text word)
    {
        const Text rest = after(word);
        const bool isNew = !isInSnmp(word);
        m_snmpEnd = std::max(m_snmpEnd, endOf(restOfLine(endOf(word))));
        if (!isNew)
            return;
        if (rest.starts_with(" {")) {
            int depth = 0;
            const auto *end = std::ranges::find_if(rest, [&](char c) {
                depth += int(c == '{') - int(c == '}');
                return c == '}' && depth == 0;
            });
            m_snmpEnd = endOf(Text(rest.begin(), end));
        } else if (before(word).ends_with("[edit ")) {
            m_snmpEnd = endOf(rest.substr(0, rest.find("[edit")));
        } else if (characterBefore(word) == '/' &&
                   rest.substr(std::min<size_t>(1, rest.size())).starts_with("community")) {
            m_snmpEnd = hideInMenu(rest, " name=");
        }
    }

    /// Hides the values of a field up to the next menu of RouterOS, and returns where that begins.
    size_t hideInMenu(Text rest, Text field)
    {
        // The values lie ahead of the scan, so they need a line of their own.
        SecretLine line = m_line;
        size_t at = 0;
        for (; at < rest.size() && !rest.substr(at).starts_with("\n/") && !rest.substr(at).starts_with("\\n/"); ++at) {
            if (!rest.substr(at).starts_with(field))
                continue;
            const size_t from = startOf(rest) + at + field.size();
            line.moveTo(from);
            const Text value = assignedValue(m_text.substr(from, line.end() - from));
            hideAhead(value);
            at += value.size();
        }
        return startOf(rest) + at;
    }

    void readCommunity(Text word)
    {
        Text rest = after(word).substr(0, lookBack);
        if (rest.starts_with('"'))
            return;
        const Text next = takeWord(rest);
        const std::string label = lowered(next);
        if (label == "name:" || label == "index:" || label == "securityname:" || label == "string:")
            readLabelled(word, skipped(restOfLine(endOf(next))));
        else if (const Text option = takeWord(rest); isInSnmp(word) || option == "authorization" || option == "clients")
            readValue(word, Lead::Secret);
    }

    void readValue(Text word, Lead lead)
    {
        const Text rest = after(word);
        const bool isNamed = lead == Lead::Secret || namesSecret(word);
        const Text sign = skipped(rest.substr(0, lookBack), " \t'\"])");
        if (sign.starts_with("==") || sign.starts_with("!=")) {
            if (isNamed)
                hideQuoted(skipped(restOfLine(startOf(sign) + 2)));
        } else if (rest.starts_with('=') || rest.starts_with(" =")) {
            if (isNamed || lead == Lead::Key)
                readAssignment(word, isNamed);
        } else if (rest.starts_with(' ') || rest.starts_with('\t')) {
            // The end of a file's name or of an attribute is no command.
            if (characterBefore(word) != '.' && characterBefore(word) != '/')
                readCommand(word, lead);
        } else if (!isNamed || (!rest.starts_with(": [") && readItems(word))) {
            return;
        } else if (rest.starts_with(": ") || rest.starts_with(":\t")) {
            readLabelled(word, skipped(restOfLine(endOf(word) + 1)));
        } else if (rest.starts_with('>')) {
            const Text content = rest.substr(1, rest.find_first_of("<\"", 1) - 1);
            if (after(content).starts_with("</") && !skipped(content, " \t\r\n").empty())
                hide(content);
        } else {
            readMember(word);
        }
    }

    void readCommand(Text word, Lead lead, size_t arguments = 0)
    {
        if (!after(word).starts_with(' ') && !after(word).starts_with('\t'))
            return;
        const Text start = before(word);
        // In `add mode=secret port=1` of RouterOS the word is a value, and the next field follows it.
        if (Text rest = after(word).substr(0, lookBack); characterBefore(word) == '=' &&
                                                         (start.starts_with("add ") || start.starts_with("set ")) &&
                                                         start.find('"') == npos && takeWord(rest).find('=') != npos)
            return;
        const size_t above = std::min(startOf(start), lookBack);
        const CommandLine line{m_text.substr(startOf(start) - above, above), start, word, restOfLine(endOf(word))};
        // RouterOS has `/ppp secret add name=a`, whose values are judged by their own names.
        if (!skipped(start).starts_with('/') || line.after.substr(0, lookBack).find("name=") == npos)
            hide(secretOf(line, lead, arguments).value_or(Text()));
    }

    /// Without quotes it reaches to the next `name=` or `-option`.
    static Text assignedValue(Text text)
    {
        const size_t quoted = quotedSize(text);
        if (quoted == npos)
            return text;
        Text rest = text.substr(quoted);
        if (quoted > 0 && (rest.empty() || Text(" ,;)]").find(rest[0]) != npos))
            return text.substr(0, quoted);
        takeWord(rest);
        for (Text ahead = rest;; rest = ahead) {
            const Text word = takeWord(ahead);
            if (word.empty() || word == "\\" || word.starts_with('-') ||
                Text(word.begin(), word.end() - 1).find('=') != npos || (word.ends_with('=') && word.size() > 1))
                return text.substr(0, text.size() - rest.size());
        }
    }

    void readAssignment(Text word, bool isNamed)
    {
        const Text start = before(word);
        const bool isSpaced = after(word).starts_with(' ');
        Text rest = restOfLine(endOf(word) + (isSpaced ? 2 : 1));
        // Python's `sorted(x, key=len)` names a function, and `KEY=VALUE` in a message is a pattern.
        if (!isNamed && quotedSize(rest.substr(0, 2)) == 0 &&
            (isSpaced || rest.starts_with("VALUE") || start.ends_with(", ") || start.ends_with('(')))
            return;
        if (const Text value = assignedValue(skipped(rest));
            !isSwitch(value) && value != "\"\"" && value != "''" &&
            (isSpaced || !rest.starts_with(' ') || takeWord(rest).find('=') == npos))
            hide(value);
    }

    /// `password: value`, as in YAML and in what devices show.
    void readLabelled(Text word, Text value)
    {
        const Text start = before(word);
        value = value.substr(0, value.find_last_not_of(" \t") + 1);
        const bool isSentence = value.ends_with('.') && value.find(' ') != npos && !skipped(start, " \t-").empty();
        if (isSentence || isDeterminer(lastWord(start)) || isSwitch(value))
            return;
        const bool isInBraces = start.find('{') != npos;
        hide(isInBraces ? value.substr(0, quotedSize(value) > 0 ? quotedSize(value) : value.find_first_of(",}"))
                        : value);
    }

    /// `"password": "value"`, as in JSON, in JSON inside JSON, and in what Python prints.
    void readMember(Text word)
    {
        Text rest = after(word);
        const char quote = rest.empty() ? '\0' : rest[0];
        if (!take(rest, "\"") && !take(rest, "'") && !take(rest, "\\\""))
            return;
        if (rest = skipped(rest); !take(rest, ":"))
            return;
        rest = skipped(rest);
        const Text line = restOfLine(startOf(rest));
        const Text number = line.substr(0, line.find_first_not_of("0123456789"));
        if (!number.empty() && skipped(after(number).substr(0, 1), " \r\n,}").empty())
            return hide(number, quote == '"');
        if (rest = line; !take(rest, "["))
            return void(hideQuoted(rest));
        for (rest = skipped(rest); quotedSize(rest) > 0;)
            rest = skipped(hideQuoted(rest), ", ");
    }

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

} // namespace

SecretSpans findSecretForms(QByteArrayView text)
{
    return Scanner(Text(text.data(), size_t(text.size()))).scan();
}

} // namespace labgate
