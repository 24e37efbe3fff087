#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

/// The words by which secrets are recognised. Only the words that introduce a secret need to be complete: a word that
/// is missing from any other list hides too much, never too little.
namespace labgate::vocabulary {

/// What a word says of the value after it.
enum class Lead {
    None,
    Secret,         ///< `password`, `pre-shared-key`
    Key,            ///< `key` and `token`, which are ordinary words too.
    Authentication, ///< Mostly a method follows, but HSRP and NHRP put the secret there.
    Cipher,         ///< `auth`, `priv` and `encryption`, where a secret follows the algorithm.
    Community,      ///< A secret in SNMP, but not in BGP.
};

Lead leadOf(std::string_view word);

/// Whether the value of a field of this name is a secret. A plain `key` is mostly a map's.
bool namesSecret(std::string_view name);

/// Whether a variable of this name, in a script or an environment, holds a secret. People shorten such names freely.
bool namesSecretVariable(std::string_view name);

/// Whether it looks like a word of a sentence, a number or an address.
bool isOrdinary(std::string_view word);

/// Whether a field of this name holds the settings of SNMP, in which a community is a secret.
bool namesSnmp(std::string_view name);
/// Whether a field of this name holds one community or several, of SNMP or of BGP.
bool namesCommunity(std::string_view name);
/// Whether a field of this name, in the record of a community, holds the community itself.
bool namesIdentity(std::string_view name);

/// Each word that leadOf() knows holds one of these groups of three letters.
inline constexpr std::string_view leadTrigrams = "ass pwd cre oke psk key cak pmk uth riv ryp mmu ";

std::string lowered(std::string_view word);

class WordSet
{
public:
    /// The words are in lower case with a space between them, and must outlive the set.
    explicit WordSet(std::string_view words);
    bool has(std::string_view lowerCaseWord) const { return m_words.contains(lowerCaseWord); }

private:
    std::unordered_set<std::string_view> m_words;
};

// These take a word in lower case.

bool isNumber(std::string_view word);
bool isAddress(std::string_view word);
bool isAlgorithm(std::string_view word);
/// It stands between the lead and the secret, and says how the secret is written or used.
bool isQualifier(std::string_view word);
/// A qualifier with one argument, such as `level 15`.
bool takesArgument(std::string_view word);
/// It can follow a secret on its line.
bool isOption(std::string_view word);
/// After any lead it shows that the line is about secrets and holds none, as in `password encryption aes`.
bool isSetting(std::string_view word);
/// The same, after a lead that is not Lead::Secret, as in `authentication message-digest`.
bool isMethod(std::string_view word);
/// A lead that commands put after another one. Any other word there may be the secret, such as `mypassword`.
bool isKeyword(std::string_view word);
/// Commands use the word around their secrets, in any of the ways above.
bool isCommandWord(std::string_view word);
/// Before a lead that is not Lead::Secret it shows that the line holds none, as in `aaa authentication` and `host key`.
bool isHarmlessKind(std::string_view word);
/// A name of the user's choice comes next, as after `route-map`.
bool introducesName(std::string_view word);
/// The same, but no command ever puts a word that introduces a secret there.
bool introducesPolicyName(std::string_view word);
/// A sentence goes on with it, as in "The password was rejected", in a language that Labgate speaks.
bool continuesSentence(std::string_view word);
bool isDeterminer(std::string_view word);

} // namespace labgate::vocabulary
