#include "SecretCommands.h"

#include <algorithm>
#include <vector>

namespace labgate {
namespace {

using namespace vocabulary;

constexpr auto npos = std::string_view::npos;
constexpr std::string_view spaces = " \t\r\n";

bool isSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

bool isLetters(std::string_view word)
{
    return std::ranges::all_of(word, [](char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; });
}

bool isCapitalised(std::string_view word)
{
    return word.size() > 1 && word[0] >= 'A' && word[0] <= 'Z' && word[1] >= 'a' && isLetters(word);
}

/// In lower case, and without the punctuation that a sentence or Junos puts after a word.
std::string bare(std::string_view word)
{
    constexpr size_t longest = 64;
    word = word.substr(0, longest);
    return lowered(word.substr(0, word.find_last_not_of(".,:;") + 1));
}

/// A last word may also be the type of the secret before it, or the neighbour that it is for.
bool startsOptions(std::string_view rest)
{
    const std::string word = bare(takeWord(rest));
    return isOption(word) || (takeWord(rest).empty() && (isAddress(word) || word == "0" || word == "6" || word == "7"));
}

class Command
{
public:
    Command(const CommandLine &line, Lead lead) : m_line(line), m_lead(lead), m_rest(line.after)
    {
        for (std::string_view rest = line.before; !rest.empty();) {
            if (const std::string_view word = takeWord(rest); !word.empty())
                m_before.push_back(word);
        }
        m_isCertain = lead == Lead::Secret || isAlwaysSecretHere();
    }

    std::optional<std::string_view> secret(size_t arguments)
    {
        if (isName() || isVariable() || isSentence() || isOfHarmlessKind())
            return {};
        for (; arguments > 0; --arguments)
            takeWord(m_rest);
        // No command has more qualifiers, and the bound keeps the work linear.
        for (int left = 12; left > 0; --left) {
            const Step step = next();
            if (step == Step::Harmless)
                return {};
            if (step == Step::Value)
                break;
        }
        if (m_lead == Lead::Cipher && !m_isCertain && !m_hasAlgorithm)
            return {};
        return value();
    }

private:
    enum class Step { Qualifier, Harmless, Value };

    std::string previous(size_t distance) const
    {
        return distance > m_before.size() ? std::string() : lowered(m_before[m_before.size() - distance]);
    }

    bool follows(std::initializer_list<std::string_view> starts) const
    {
        return std::ranges::any_of(m_before, [&](std::string_view word) {
            return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
        });
    }

    /// These commands take no key's number and no method, so even `key 1234` is a secret.
    bool isAlwaysSecretHere() const
    {
        if (m_lead == Lead::Authentication)
            return follows({"standby", "hsrp", "vrrp", "glbp", "nhrp"}) && !follows({"vrrp-group"});
        if (m_lead == Lead::Cipher)
            return m_line.word == "priv" && follows({"auth"}) && follows({"user"});
        if (m_lead != Lead::Key || !m_before.empty())
            return follows({"tacacs", "radius", "server-private", "isakmp"});
        const size_t chain = m_line.above.rfind("chain");
        const std::string_view block = m_line.above.substr(chain == npos ? 0 : chain);
        return block.find("tacacs") != npos || block.find("radius") != npos;
    }

    /// A route map may be called TOP-SECRET, but a user may also be called `user`.
    bool isName() const
    {
        const std::string last = previous(1);
        if (last == "standard" || last == "expanded" || last == "extended")
            return introducesPolicyName(previous(2));
        return !introducesName(previous(2)) &&
               (introducesPolicyName(last) || (introducesName(last) && m_line.word != lowered(m_line.word)));
    }

    bool isOfHarmlessKind() const
    {
        return !m_isCertain && m_lead != Lead::Cipher && isHarmlessKind(previous(1)) && !introducesName(previous(2));
    }

    /// A message may name a variable, such as NETBOX_TOKEN.
    bool isVariable() const
    {
        return m_line.word.find('_') != npos && m_line.word.find_first_of("abcdefghijklmnopqrstuvwxyz") == npos &&
               previous(1).find("env") == npos;
    }

    bool isSentence() const
    {
        std::string_view rest = m_line.after;
        const std::string_view written = takeWord(rest);
        const std::string word = bare(written);
        const bool isCommand = introducesName(previous(2)) ||
                               (m_before.empty() ? !m_line.before.empty() && m_isCertain && !isCapitalised(m_line.word)
                                                 : m_before.front() == "username");
        if (isCommand || isQualifier(word) || isAlgorithm(word))
            return false;
        const bool goesOn = !takeWord(rest).empty() || written.find_last_of(".,:") + 1 == written.size();
        const bool hasDigit = word.find_first_of("0123456789") != npos && !word.starts_with('(');
        if (goesOn && (continuesSentence(word) || (isDeterminer(previous(1)) && !hasDigit)))
            return true;
        return !m_isCertain && !isNumber(word) && standsAmongPlainWords();
    }

    /// No command begins with a capital, and a message puts a colon before a command that it cites.
    bool standsAmongPlainWords() const
    {
        const auto colon = std::ranges::find_if(m_before.rbegin(), m_before.rend(),
                                                [](std::string_view word) { return word.ends_with(':'); });
        return isCapitalised(m_line.word) || follows({"description", "remark"}) ||
               std::any_of(colon.base(), m_before.end(),
                           [](std::string_view word) { return word.size() > 1 && isDeterminer(word); }) ||
               (colon.base() != m_before.end() && isCapitalised(*colon.base()) &&
                std::all_of(colon.base(), m_before.end(), [](std::string_view word) { return isLetters(bare(word)); }));
    }

    Step next()
    {
        std::string_view rest = m_rest;
        const std::string word = bare(takeWord(rest));
        std::string_view further = rest;
        const std::string following = bare(takeWord(further));
        const bool hasMore = !following.empty() && !startsOptions(rest);
        if (m_rest.find_first_not_of(spaces) == npos || isHarmless(word, following, hasMore))
            return Step::Harmless;
        if (takesArgument(word) && (!m_isCertain || !takeWord(further).empty()))
            takeWord(rest);
        else if (!(isNumber(word) ? isQualifyingNumber(word, following, hasMore) : qualifies(word, following, hasMore)))
            return Step::Value;
        m_isCertain |= hasMore && (word == "text" || word == "string");
        m_hasAlgorithm |= isAlgorithm(word);
        m_isCertain |= m_hasAlgorithm && (m_line.word == "auth" || m_line.word == "priv");
        m_isEncoded |= word == "encrypted" || (isNumber(word) && word != "0");
        m_last = word;
        m_rest = rest;
        return Step::Qualifier;
    }

    bool isHarmless(const std::string &word, const std::string &following, bool hasMore) const
    {
        if (word == "{" || isSetting(word))
            return true;
        // SNMPv3 names a user where the older versions name a community.
        if (m_line.word == "host")
            return !following.empty() && (word == "auth" || word == "noauth" || word == "priv");
        if (m_isCertain)
            return false;
        // A later lead is judged in its own turn.
        return isMethod(word) || (isOption(word) && !m_last.empty()) ||
               (isKeyword(word) &&
                (hasMore || (following.empty() && m_lead == Lead::Authentication && !m_hasAlgorithm)));
    }

    bool qualifies(const std::string &word, const std::string &following, bool hasMore) const
    {
        if (m_last.empty() && (word == "read" || word == "write") && follows({"snmp-agent"}))
            return true;
        return (isQualifier(word) || isAlgorithm(word) || isAddress(word)) && (hasMore || !isKeyword(word)) &&
               (hasMore || !m_isCertain || takesArgument(following));
    }

    /// A number is a secret unless it is a key's id, an encoding or a key's length.
    bool isQualifyingNumber(const std::string &word, const std::string &following, bool hasMore) const
    {
        constexpr size_t idDigits = 5;
        if (!m_isCertain && word.size() <= idDigits && !isNumber(m_last) && !(m_hasAlgorithm && word.size() > 3))
            return true;
        return hasMore && (word.size() <= 2 || isAlgorithm(following) || following == "type" ||
                           (isAlgorithm(m_last) && (word == "128" || word == "192" || word == "256")));
    }

    /// A secret in clear may hold spaces, and so any word, where the command ends with it.
    bool takesRestOfLine() const
    {
        static const WordSet leads("password secret key key-string");
        return m_last == "string" ||
               (leads.has(lowered(m_line.word)) && !m_isEncoded && !follows({"isakmp", "isis", "snmp"}));
    }

    std::optional<std::string_view> value() const
    {
        std::string_view value = m_rest.substr(std::min(m_rest.find_first_not_of(spaces), m_rest.size()));
        const size_t quoted = quotedSize(value);
        std::string_view rest = value.substr(quoted == npos ? value.size() : quoted);
        if (quoted > 0 && (rest.starts_with(';') || follows({"set"})) &&
            (rest.empty() || rest[0] == ';' || rest[0] == ' '))
            return value.substr(0, quoted);
        if (quoted == 0 || (!rest.empty() && !isSpace(rest[0])))
            takeWord(rest);
        const bool takesRest = takesRestOfLine();
        for (std::string_view ahead = rest; (takesRest || !startsOptions(rest)) && !takeWord(ahead).empty();)
            rest = ahead;
        value.remove_suffix(rest.size());
        for (const std::string_view ending : {"; ## SECRET-DATA", ";", " {"}) {
            if (value.ends_with(ending))
                value.remove_suffix(ending.size());
        }
        return value;
    }

    const CommandLine &m_line;
    const Lead m_lead;
    std::vector<std::string_view> m_before;
    /// What follows the qualifiers that have been read, and the last of those.
    std::string_view m_rest;
    std::string m_last;
    /// A secret must follow, so a last word is the secret whatever it looks like.
    bool m_isCertain = false;
    bool m_hasAlgorithm = false;
    bool m_isEncoded = false;
};

} // namespace

std::optional<std::string_view> secretOf(const CommandLine &line, Lead lead, size_t arguments)
{
    return Command(line, lead).secret(arguments);
}

std::string_view takeWord(std::string_view &text)
{
    const auto *from = std::ranges::find_if_not(text, isSpace);
    const auto *to = std::find_if(from, text.end(), isSpace);
    if (from == to)
        return text = text.substr(text.size());
    text = {to, text.end()};
    return {from, to};
}

std::string lastWord(std::string_view text)
{
    text = text.substr(0, text.find_last_not_of(spaces) + 1);
    return lowered(text.substr(text.find_last_of(spaces) + 1));
}

size_t quotedSize(std::string_view text)
{
    const bool isEscaped = text.starts_with("\\\"");
    if (!isEscaped && !text.starts_with('"') && !text.starts_with('\''))
        return 0;
    const std::string_view quote = text.substr(0, isEscaped ? 2 : 1);
    const std::string_view escape = isEscaped ? R"(\\)" : R"(\)";
    for (size_t at = quote.size(); at < text.size(); ++at) {
        if (text.substr(at).starts_with(quote))
            return at + quote.size();
        if (text.substr(at).starts_with(escape))
            at += escape.size() + (isEscaped && text.substr(at + escape.size()).starts_with('\\') ? 1 : 0);
    }
    return npos;
}

} // namespace labgate
