#include "SecretVocabulary.h"

#include <algorithm>

namespace labgate::vocabulary {
namespace {

bool endsWithAny(std::string_view word, std::initializer_list<std::string_view> endings)
{
    return std::ranges::any_of(endings, [word](std::string_view ending) { return word.ends_with(ending); });
}

bool holdsOnly(std::string_view word, std::string_view characters)
{
    return !word.empty() && word.find_first_not_of(characters) == std::string_view::npos;
}

/// `authKey`, `auth_key` and `AUTH-KEY-2` all become `auth-key`.
std::string hyphenated(std::string_view word)
{
    std::string parts;
    bool wasLower = false;
    for (const char c : word.substr(0, word.find_last_not_of("0123456789-_") + 1)) {
        const bool isUpper = c >= 'A' && c <= 'Z';
        if (isUpper && wasLower)
            parts += '-';
        parts += isUpper ? char(c | ' ') : c == '_' ? '-' : c;
        wasLower = !isUpper && c != '-' && c != '_';
    }
    return parts;
}

std::string lastPart(const std::string &name)
{
    return name.substr(name.rfind('-') + 1);
}

} // namespace

Lead leadOf(std::string_view word)
{
    static const WordSet publicKinds("public pub host trusted request control gre lacp oper actor partner series sort");
    const std::string name = hyphenated(word);
    if (name == "key" || name == "token")
        return Lead::Key;
    if (name.ends_with("-key"))
        return publicKinds.has(lastPart(name.substr(0, name.size() - 4))) ? Lead::None : Lead::Secret;
    if (name == "cak" || name == "pmk" || endsWithAny(name, {"password",
                                                             "passwd",
                                                             "passphrase",
                                                             "passcode",
                                                             "pwd",
                                                             "secret",
                                                             "token",
                                                             "psk",
                                                             "authkey",
                                                             "authenticationkey",
                                                             "apikey",
                                                             "privatekey",
                                                             "privkey",
                                                             "sharedkey",
                                                             "secretkey",
                                                             "keystring",
                                                             "key-string",
                                                             "octet-string",
                                                             "md5-auth",
                                                             "snmpcommunity",
                                                             "rocommunity",
                                                             "rwcommunity",
                                                             "snmp-community",
                                                             "trap-community",
                                                             "community-string",
                                                             "auth-pass",
                                                             "auth-string"}))
        return Lead::Secret;
    // Verdicts and counters end in `pass` too.
    static const WordSet logins(
        "ssh become sudo su enable login user admin root db ftp smtp proxy api httpapi vault priv");
    if (name.ends_with("-pass") && logins.has(lastPart(name.substr(0, name.size() - 5))))
        return Lead::Secret;
    if (name == "community" || name == "community-map" || name == "community-name")
        return Lead::Community;
    if (name.ends_with("authentication") || name == "authentication-mode")
        return Lead::Authentication;
    return name == "auth" || name == "priv" || name == "encryption" || name == "privacy-mode" ? Lead::Cipher
                                                                                              : Lead::None;
}

bool namesSecret(std::string_view name)
{
    const Lead lead = leadOf(name);
    return lead == Lead::Secret || (lead == Lead::Key && lowered(name).starts_with("token"));
}

bool namesSecretVariable(std::string_view name)
{
    const std::string parts = hyphenated(name);
    const Lead lead = leadOf(name);
    return lead == Lead::Secret || lead == Lead::Key || (parts.ends_with("pass") && !parts.ends_with("bypass")) ||
           endsWithAny(parts, {"-pw", "credentials", "community"});
}

bool isOrdinary(std::string_view word)
{
    return word.find_first_not_of("abcdefghijklmnopqrstuvwxyz-.,:", 1) == std::string_view::npos ||
           holdsOnly(word, "0123456789./");
}

bool namesSnmp(std::string_view name)
{
    return !std::ranges::search(name, std::string_view("snmp"), {}, [](char c) { return char(c | ' '); }).empty();
}

bool namesCommunity(std::string_view name)
{
    const std::string parts = hyphenated(name);
    return endsWithAny(parts, {"community", "communities", "community-config", "community-strings"}) ||
           parts == "community-name";
}

bool namesIdentity(std::string_view name)
{
    static const WordSet words("name string value text text-name index security-name");
    return words.has(hyphenated(name));
}

std::string lowered(std::string_view word)
{
    std::string lower(word);
    for (char &c : lower)
        c = c >= 'A' && c <= 'Z' ? char(c | ' ') : c;
    return lower;
}

WordSet::WordSet(std::string_view words)
{
    for (size_t from = 0, to = 0; from < words.size(); from = to + 1) {
        to = std::min(words.find(' ', from), words.size());
        m_words.insert(words.substr(from, to - from));
    }
}

bool isNumber(std::string_view word)
{
    return holdsOnly(word, "0123456789");
}

bool isAddress(std::string_view word)
{
    return (holdsOnly(word, "0123456789./") && std::ranges::count(word, '.') == 3) ||
           (holdsOnly(word, "0123456789abcdef:/") && std::ranges::count(word, ':') >= 2);
}

bool isAlgorithm(std::string_view word)
{
    static const WordSet parts("md5 sha sha1 sha2 sha224 sha256 sha384 sha512 aes aes128 aes192 aes256 des des56 3des "
                               "hmac cmac gmac cbc gcm ccm cfb ctr ah esp keyed meticulous ietf scrypt yescrypt "
                               "1 2 12 20 96 128 160 192 224 256 384 512");
    if (word.empty() || isNumber(word))
        return false;
    for (size_t from = 0, to = 0; from <= word.size(); from = to + 1) {
        to = std::min(word.find_first_of("-_", from), word.size());
        if (!parts.has(word.substr(from, to - from)))
            return false;
    }
    return true;
}

bool isQualifier(std::string_view word)
{
    static const WordSet words(
        "8a clear encrypted unencrypted hidden ascii ascii-text hex hexadecimal text string simple plain local remote "
        "accept key type value password password6 key-string set-key config-key password-encrypt mode ipsec null "
        "pre-share algorithm hash-algo address peer traps informs inbound outbound cipher "
        "irreversible-cipher --");
    return words.has(word);
}

bool takesArgument(std::string_view word)
{
    static const WordSet words("level spi key-id keyid vrf version udp-port hostname");
    return words.has(word);
}

bool isOption(std::string_view word)
{
    static const WordSet words(
        "{ role privilege address hostname no-xauth authenticate level-1 level-2 level-1-2 send-only snp "
        "cryptographic-algorithm start-time ro rw view group use-acl use-ipv4acl use-ipv6acl ipv4 ipv6 access priv "
        "localizedkey localizedv2key engineid context security-name target-list systemowner sdrowner authorization "
        "clients client-list-name routing-instance targets categories udp-port port auth-port acct-port timeout "
        "description owner prefer source version use-vrf minpoll maxpoll burst iburst acl mib-view "
        "privacy-mode");
    return words.has(word);
}

bool isSetting(std::string_view word)
{
    static const WordSet words("key-chain keychain strength-check secure-mode min-length minimum-length "
                               "maximum-length change-type minimum-changes use-vrf filter-vrf source-interface ] →");
    return words.has(word);
}

bool isMethod(std::string_view word)
{
    static const WordSet words(
        "chain generate zeroize import export pubkey-chain storage rsa dsa ecdsa ed25519 exchange id key-name options "
        "message-digest none disable disabled enable enabled eigrp rsa-sig rsa-encr ecdsa-sig eap chap pap ms-chap "
        "ms-chap-v2 dot1x mab open order priority port-control host-mode periodic timer event violation "
        "control-direction fallback display command login list aaa radius tacacs tacplus protocol certificate "
        "keyboard-interactive publickey public-key ssh-rsa ssh-dsa ssh-ecdsa ssh-ed25519 plain-text-password "
        "window-size lifetime challenge retries accounting failure success ring bucket scheme hwtacacs");
    return words.has(word);
}

bool isKeyword(std::string_view word)
{
    static const WordSet words(
        "key password secret key-string hex-key pre-shared-key authentication-key encrypted-password simple-password");
    return words.has(word);
}

bool isCommandWord(std::string_view word)
{
    return isKeyword(word) || isQualifier(word) || takesArgument(word) || isOption(word) || isSetting(word) ||
           isMethod(word) || isAlgorithm(word) || isHarmlessKind(word) || introducesName(word);
}

bool isHarmlessKind(std::string_view word)
{
    static const WordSet words("public host tunnel gre lacp oper actor partner object duplicate unknown unexpected aaa "
                               "http ppp dot1x login snmp traps");
    return words.has(word);
}

bool introducesName(std::string_view word)
{
    static const WordSet words(
        "route-map prefix-list access-list community-list standard expanded extended chain key-chain keychain vrf "
        "neighbor peer-group group route-policy policy-statement term community class-map policy-map class username "
        "user local-user host");
    return words.has(word);
}

bool introducesPolicyName(std::string_view word)
{
    static const WordSet words("route-map prefix-list access-list community-list large-community-list "
                               "extcommunity-list route-policy policy-statement class-map policy-map");
    return words.has(word);
}

bool continuesSentence(std::string_view word)
{
    static const WordSet words(
        "is are was were has have had does did do for of or and to in on at by as if not from with that which than "
        "but when must may can cannot could should will would uses needs holds goes differs changed matches "
        "authentication encryption policy recovery prompt required expired von für ist wird wurde");
    return words.has(word);
}

bool isDeterminer(std::string_view word)
{
    static const WordSet words("a an the its your this that each every another");
    return words.has(word);
}

} // namespace labgate::vocabulary
