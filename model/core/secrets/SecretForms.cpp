#include "SecretScanner.h"

#include <bitset>

namespace labgate::vocabulary {
namespace {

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

} // namespace

SecretSpans Scanner::scan() &&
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

// In the record of an SNMP community even `name` introduces a secret, so every word there is read.
size_t Scanner::nextPlace() const
{
    return m_next < m_communityEnd && m_next + 3 <= m_text.size() ? m_next : nextCandidate(m_text, m_next);
}

Text Scanner::restOfLine(size_t from)
{
    m_line.moveTo(from);
    return m_text.substr(from, std::max(m_line.end(), from) - from);
}

// The line from its start up to the word, without the sign that a diff puts before it.
Text Scanner::before(Text word)
{
    m_line.moveTo(startOf(word));
    const size_t to = startOf(word);
    const size_t from = std::clamp(m_line.start(), to - std::min(to, lookBack), to);
    const Text start = m_text.substr(from, to - from);
    const Text signedPart = skipped(start);
    const bool hasSign = signedPart.starts_with('+') || (signedPart.starts_with('-') && !signedPart.starts_with("--"));
    return hasSign ? signedPart.substr(1) : start;
}

// Hides what lies ahead of the scan, which still has to read the text up to there.
void Scanner::hideAhead(Text secret)
{
    if (!secret.empty())
        m_spans.push_back({qsizetype(startOf(secret)), qsizetype(endOf(secret))});
}

void Scanner::hide(Text secret, bool isJsonNumber)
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

// Hides the inside of the quotes at the start of the text, and returns what follows them.
Text Scanner::hideQuoted(Text text)
{
    const size_t size = quotedSize(text);
    const size_t quote = text.starts_with('\\') ? 2 : 1;
    if (size > 0)
        hide(text.substr(quote, size == npos ? npos : size - 2 * quote));
    return text.substr(std::min(size, text.size()));
}

Text Scanner::wordAround(size_t at)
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

// A password may hold `@` and `/`, but so may a path.
void Scanner::readUrl(size_t from)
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

// Chat services take the token of a bot or a webhook in the path, and RouterOS may break the line anywhere in it.
void Scanner::readUrlPath(Text line)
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

// The forms of crypt(3), which Junos and IOS also use for what they encrypt.
void Scanner::readHash(Text rest)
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

void Scanner::readWord(Text word)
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

// A check's regular expression may spell out a config line, so its line is read again with spaces for the gaps.
void Scanner::readPattern(Text word)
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

void Scanner::readValue(Text word, Lead lead)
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

void Scanner::readCommand(Text word, Lead lead, size_t arguments)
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

// Without quotes it reaches to the next `name=` or `-option`.
Text Scanner::assignedValue(Text text)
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

void Scanner::readAssignment(Text word, bool isNamed)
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

// `password: value`, as in YAML and in what devices show.
void Scanner::readLabelled(Text word, Text value)
{
    const Text start = before(word);
    value = value.substr(0, value.find_last_not_of(" \t") + 1);
    const bool isSentence = value.ends_with('.') && value.find(' ') != npos && !skipped(start, " \t-").empty();
    if (isSentence || isDeterminer(lastWord(start)) || isSwitch(value))
        return;
    const bool isInBraces = start.find('{') != npos;
    hide(isInBraces ? value.substr(0, quotedSize(value) > 0 ? quotedSize(value) : value.find_first_of(",}")) : value);
}

// `"password": "value"`, as in JSON, in JSON inside JSON, and in what Python prints.
void Scanner::readMember(Text word)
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

} // namespace labgate::vocabulary

labgate::SecretSpans labgate::findSecretForms(QByteArrayView text)
{
    return vocabulary::Scanner(vocabulary::Text(text.data(), size_t(text.size()))).scan();
}
