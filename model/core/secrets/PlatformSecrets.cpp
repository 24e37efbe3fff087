#include "SecretScanner.h"

namespace labgate::vocabulary {

// Only the head of some sections tells that a field in them is a secret. Returns whether the word is in one.
bool Scanner::readSection(Text word)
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

// Hides the names in the FortiOS table that the current line opens. Returns where the table ends.
size_t Scanner::hideEntryNames()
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

// A RouterOS script sets a variable with `:local pass "value"`. Returns whether the word names such a secret.
bool Scanner::readScriptVariable(Text word)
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

// In `add key=PASSWORD value=x` of RouterOS the key only names a variable. Returns whether the word begins one.
bool Scanner::readEnvironmentEntry(Text word)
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

// In JSON, YAML and XML only the fields around a community tell SNMP from BGP. Returns whether the word names one.
bool Scanner::readSnmpData(Text word)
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

// Some devices file each record under its community. Returns where the records end.
size_t Scanner::readCommunityRecords(Text word)
{
    static const WordSet wrappers("config state");
    const SecretField communities = field(word);
    for (const Text key : communities.recordKeys()) {
        if (!wrappers.has(key) && !isOption(key) && !namesCommunity(key) && !namesIdentity(key))
            hideAhead(key);
    }
    return communities.end();
}

SecretField Scanner::field(Text word)
{
    m_line.moveTo(startOf(word));
    return {m_text, word, m_line};
}

bool Scanner::isFieldName(Text word) const
{
    return characterBefore(word) != '/' && (characterBefore(word) == '<' || after(word).starts_with('>') ||
                                            skipped(after(word).substr(0, lookBack), "\\\"' ").starts_with(':'));
}

// The clients of a community are listed by `name` too.
bool Scanner::holdsAddress(Text word) const
{
    const Text value = skipped(after(word).substr(0, lookBack), "\\\"': >");
    return isAddress(value.substr(0, value.find_first_of("\\\"'<,} \r\n")));
}

// Hides the list or the YAML text block under a word that names a secret. Returns whether there is one.
bool Scanner::readItems(Text word)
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

// Some programs take a secret after an option whose name does not say so.
void Scanner::readOptions(Text program, char letter, Text longEnding)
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

void Scanner::hideWord(size_t from)
{
    Text rest = restOfLine(from);
    hide(takeWord(rest));
}

void Scanner::readPrivateKey(Text word)
{
    const Text opening = before(word);
    if (opening.find("-----BEGIN ") == npos || !opening.ends_with("PRIVATE "))
        return;
    hideKeyBody(m_text.substr(startOf(word) + Text("KEY-----").size()));
}

void Scanner::hideKeyBody(Text rest)
{
    rest = skipped(rest, " \t\r\n");
    size_t size = 0;
    while (size < rest.size() && rest[size] != '"' && !rest.substr(size).starts_with("-----"))
        size += rest[size] == '\\' ? 2 : 1;
    hide(rest.substr(0, size));
}

// The commands in which no word says that a secret follows, and the words that tell SNMP from BGP.
void Scanner::readOtherWord(Text word)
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

// IOS puts a user and a password after the method, as in `cellular 0 lte profile create 1 apn chap user x`.
void Scanner::readCellularProfile(Text word)
{
    Text rest = restOfLine(endOf(word)).substr(0, lookBack);
    if (rest.find(" profile create ") == npos)
        return;
    for (Text method = takeWord(rest); !method.empty(); method = takeWord(rest)) {
        if ((method == "chap" || method == "pap" || method == "pap_chap") && !takeWord(rest).empty())
            return hideWord(startOf(rest));
    }
}

// IOS XR lists the receivers of a VRF in a block, without `snmp-server` on each line.
bool Scanner::isTrapReceiver(Text word)
{
    Text rest = after(word).substr(0, lookBack);
    takeWord(rest);
    const Text kind = takeWord(rest);
    return kind == "traps" || kind == "informs" || (isInSnmp(word) && lastWord(before(word)).starts_with("snmp"));
}

// Junos writes an SNMP community like a BGP community, and RouterOS like any other name.
void Scanner::noteSnmp(Text word)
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
    } else if (characterBefore(word) == '/' && rest.substr(std::min<size_t>(1, rest.size())).starts_with("community")) {
        m_snmpEnd = hideInMenu(rest, " name=");
    }
}

// Hides the values of a field up to the next menu of RouterOS, and returns where that begins.
size_t Scanner::hideInMenu(Text rest, Text field)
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

void Scanner::readCommunity(Text word)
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

} // namespace labgate::vocabulary
