#include "Masking.h"

#include "FreeWith.h"
#include "SecretReplacing.h"
#include "Secrets.h"

#include <QMultiHash>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <bitset>
#include <cctype>
#include <mutex>
#include <shared_mutex>
#include <string_view>
#include <vector>

namespace labgate {
namespace {

using Spans = std::vector<std::pair<qsizetype, qsizetype>>;

// Each branch ends with the secret, after \K. Repeats are possessive or bounded, which keeps the search linear.
constexpr auto secretForms = R"re((?xim)
(?: (?: pass(?:word|wd|phrase) | secret | token | psk | (?:auth|authentication|api|private|shared)[_-]?key | key[_-]?string
      | snmp[_-]?community | community[_-]string )
    (?: "\h*+:\h*+" \K (?:[^"\\\n]++|\\.)++ | \h?=\h*+ \K (?&value) | :\h++ \K (?&value) (?=\h*+(?:[,}\r]|$)) )
  | (?<![a-z0-9]) (?:
      (?: neighbor\h++\S{1,64}+\h++password | enable\h++(?:password|secret) | key-string | authentication\h++string )
      (?&encoding) \h++ (?!(?&prose)) \K (?&value) (?:\h++(?&value))*+
    | (?: pass(?:word|wd|phrase) | secret | (?:authentication|privacy|pre-shared|server|auth)-key | wpa-psk
        | isakmp\h++key | message-digest-key\h++\d++ | key\h++config-key\h++password-encrypt
        | hash-algo\h++\S{1,32}+\h++key | tcp-md5-auth )
      (?&encoding) \h++ (?!(?&prose)) \K (?&value)
    | (?: (?:tacacs|radius)-server | server-private | authentication\h++(?:\d++\h++type\h++)?md5 ) (?&words) \h++ (?:key|value)
      (?&encoding) \h++ \K (?&value)
    | key (?<=^key|\hkey) (?: \h++[05-9]\h++ \K (?&value) (?=\h*+[;\r]|\h*+$)
                            | (?<=^key|^\hkey|\h\hkey) \h++ (?!\d{1,5}\b|chain\h) \K (?&value) (?=\h*+[;\r]|\h*+$) )
    | (?:standby|vrrp|glbp) (?:\h++\d++)? (?:\h++peer)? \h++authentication (?:\h++text)? \h++ (?!md5\h|ietf-md5\h) \K (?&value)
    | (?: authentication\h++text | nhrp\h++authentication ) \h++ \K (?&value)
    | snmp(?:-server)? \h++ (?: community (?:\h++(?:[07]|clear|encrypted)(?=\h++(?!r[ow]\b)\S))?
        | host \h++\S++ (?: \h++(?:traps|informs|clear|encrypted|(?:vrf|version)\h++\S++) )*+ (?!\h++(?:use-vrf|source-interface|(?:no)?auth|priv)\h) )
      \h++ \K (?&value)
    | community \h (?:name|index|securityname) :\h*+ \K (?&value)
    | r[ow]community6? \h++ \K (?&value)
    | (?: auth\h++(?:md5|sha[\d-]*+) | priv\h++(?:3?des(?:56)?|aes[\d-]*+(?:\h++(?:128|192|256)\b)?|(?=0x)) )
      (?&encoding) \h*+ \K (?&value)
    | authorization:\h*+ (?:\w++\h++)? \K (?&value) )
  | \$(?:\d|14)\$ \K [\w./$-]{8,}+
  | -----BEGIN\h[A-Z\h]{0,20}PRIVATE\hKEY----- \s*+ \K (?:[^-]++|-(?!----))++ )
(?(DEFINE)
  (?<value> "(?:[^"\\\n]|\\.){1,512}+" | (?: [^\s"\\;] | ;(?=\S) | \\(?!n) | "(?=\w) )++ )
  (?<words> (?:\h++(?!key\h|value\h)\S{1,128}+){0,12}+ )
  (?<encoding> (?: \h++ (?: \d{1,2} | \d{3,10}(?=\h++(?:md5|type|sha|hmac)) | md5 | sha\d*+ | hmac-[\w-]++
                          | clear | encrypted | hidden | ascii(?:-text)? | hexadecimal | text
                          | local | remote | level | key | type | value | password | address\h++[\d.:a-f]++(?:\h++[\d.]++)? )
                   (?=\h++(?!(?:role|address|authenticate|privilege)\h|\d++(?:\.\d++){3}\b)[^\s#]) ){0,6}+ )
  (?<prose> (?: is | was | were | has | for | of | or | and | to | in | from | that | must | authentication | encryption
              | policy | required | expired ) (?=\h++\S|[.,:]\s|[.,:]$) ) )
)re";

// Junos writes an SNMP community and a BGP community alike; only the enclosing block tells them apart.
constexpr auto snmpBlock = R"re((?m)snmp \{\r?\n\K(?:\h++.*+\n)++)re";
constexpr auto blockCommunity = R"re((?m)^\h++community \K(?:"[^"\n]*+"|(?:[^\s;]|;(?=\S))++))re";

/// How the branches of secretForms begin. Trying the pattern only there is several times faster.
constexpr std::string_view secretStarts =
    "api aut com ena glb has isa key mes nei nhr pas pre pri psk rad roc rwc sec ser sha snm "
    "sta tac tcp tok vrr wpa --- $0$ $1$ $2$ $3$ $4$ $5$ $6$ $7$ $8$ $9$ $14 ";

/// The low five bits of three characters, which are the same in either letter case.
size_t trigram(const char *text)
{
    return size_t((text[0] & 31) << 10 | (text[1] & 31) << 5 | (text[2] & 31));
}

qsizetype nextSecretStart(const QByteArray &text, qsizetype from)
{
    static const auto starts = [] {
        std::bitset<1 << 15> bits;
        for (size_t i = 0; i < secretStarts.size(); i += 4)
            bits.set(trigram(&secretStarts[i]));
        return bits;
    }();
    while (from + 3 <= text.size() && !starts[trigram(text.data() + from)])
        ++from;
    return from;
}

class Pattern
{
public:
    enum class Search { Everywhere, AtSecretStarts };

    explicit Pattern(const char *source, Search search = Search::Everywhere) : m_search(search)
    {
        int error = 0;
        PCRE2_SIZE offset = 0;
        const uint32_t options = search == Search::AtSecretStarts ? PCRE2_ANCHORED : 0;
        m_code.reset(pcre2_compile(PCRE2_SPTR(source), PCRE2_ZERO_TERMINATED, options, &error, &offset, nullptr));
        pcre2_jit_compile(m_code.get(), PCRE2_JIT_COMPLETE);
    }

    void find(const QByteArray &text, qsizetype from, qsizetype to, Spans &spans) const
    {
        const Owned<pcre2_match_data, pcre2_match_data_free> match(pcre2_match_data_create(1, nullptr));
        const PCRE2_SIZE *found = pcre2_get_ovector_pointer(match.get());
        while ((from = m_search == Search::AtSecretStarts ? nextSecretStart(text, from) : from) < to) {
            const int result =
                pcre2_match(m_code.get(), PCRE2_SPTR(text.data()), size_t(to), size_t(from), 0, match.get(), nullptr);
            if (result == PCRE2_ERROR_NOMATCH) {
                from = m_search == Search::AtSecretStarts ? from + 1 : to;
                continue;
            }
            // What could not be searched is hidden, not shown.
            spans.emplace_back(result < 0 ? from : qsizetype(found[0]), result < 0 ? to : qsizetype(found[1]));
            from = spans.back().second;
        }
    }

private:
    Search m_search;
    Owned<pcre2_code, pcre2_code_free> m_code;
};

/// Indexed by their first two bytes, so that one pass finds any number of them.
class RegisteredSecrets
{
public:
    void add(const QByteArray &secret)
    {
        const std::unique_lock lock(m_mutex);
        if (secret.trimmed().size() < 2 || m_secrets.contains(startOf(secret.data()), secret))
            return;
        m_starts.set(startOf(secret.data()));
        m_secrets.insert(startOf(secret.data()), secret);
    }

    void find(QByteArrayView text, Spans &spans) const
    {
        const std::shared_lock lock(m_mutex);
        if (m_secrets.isEmpty())
            return;
        const auto inWord = [text](qsizetype i) { return i >= 0 && i < text.size() && std::isalnum(uchar(text[i])); };
        for (qsizetype at = 0; at + 1 < text.size(); ++at) {
            const quint16 start = startOf(text.data() + at);
            if (!m_starts[start])
                continue;
            for (auto [secret, end] = m_secrets.equal_range(start); secret != end; ++secret) {
                const qsizetype after = at + secret->size();
                if (text.sliced(at).startsWith(*secret) && (secret->size() >= 8 || !(inWord(at - 1) || inWord(after))))
                    spans.emplace_back(at, after);
            }
        }
    }

private:
    static quint16 startOf(const char *text) { return quint16(uchar(text[0]) << 8 | uchar(text[1])); }

    mutable std::shared_mutex m_mutex;
    std::bitset<65536> m_starts;
    QMultiHash<quint16, QByteArray> m_secrets;
};

RegisteredSecrets &registeredSecrets()
{
    static RegisteredSecrets secrets;
    return secrets;
}

Spans findSecrets(const QByteArray &text)
{
    static const Pattern forms(secretForms, Pattern::Search::AtSecretStarts);
    static const Pattern block(snmpBlock);
    static const Pattern community(blockCommunity);
    Spans spans;
    Spans blocks;
    forms.find(text, 0, text.size(), spans);
    block.find(text, 0, text.size(), blocks);
    for (const auto &[from, to] : blocks)
        community.find(text, from, to, spans);
    registeredSecrets().find(text, spans);
    std::ranges::sort(spans);
    return spans;
}

} // namespace

QByteArray replaceSecrets(const QByteArray &text, const std::function<QByteArray(const QByteArray &)> &standIn)
{
    const Spans spans = findSecrets(text);
    if (spans.empty())
        return text;
    QByteArray replaced;
    replaced.reserve(text.size());
    qsizetype done = 0;
    for (auto span = spans.begin(); span != spans.end();) {
        auto [from, to] = *span;
        while (++span != spans.end() && span->first <= to)
            to = std::max(to, span->second);
        replaced.append(text.data() + done, from - done).append(standIn(text.sliced(from, to - from)));
        done = to;
    }
    return replaced.append(text.data() + done, text.size() - done);
}

QByteArray maskSecrets(const QByteArray &text)
{
    return replaceSecrets(text, [](const QByteArray &) { return QByteArrayLiteral("********"); });
}

QString maskSecrets(const QString &text)
{
    return text.isEmpty() ? text : QString::fromUtf8(maskSecrets(text.toUtf8()));
}

QByteArrayList secretsIn(const QByteArray &text)
{
    QByteArrayList secrets;
    for (const auto &[from, to] : findSecrets(text))
        secrets << text.sliced(from, to - from);
    return secrets;
}

void registerSecret(const QString &secret)
{
    registeredSecrets().add(secret.toUtf8());
}

} // namespace labgate
