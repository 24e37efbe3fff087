#pragma once

#include "Prompter.h"
#include "core/Result.h"

#include <QSet>

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>

namespace labgate {

struct SecretNeed {
    /// Tells this secret from the testbed's others, and names it in the keychain: "password of ops (default)".
    QString id;
    /// What a person is asked for.
    QString label;
    QString device;
    /// What the testbed gives. Nothing else is tried then.
    std::optional<QString> written;
    /// False where trying is harmless, as with a key's passphrase.
    bool canLockAccount = true;

    /// SSH and HTTP share an account's password.
    static SecretNeed password(const QString &user, const QString &credential, const QString &device,
                               const std::optional<QString> &written);
    static SecretNeed enablePassword(const QString &user, const QString &credential, const QString &device,
                                     const std::optional<QString> &written);
};

/// Finds one testbed's secrets (in the file, in the keychain, or by asking) and rations their use, so that a stale
/// one cannot lock an account: it goes to one device at a time, and to more at once only as it keeps being accepted.
class Vault
{
public:
    /// True if the secret was accepted, false if it was rejected.
    using Attempt = std::function<Result<bool>(const QString &secret)>;

    Vault(const QString &testbedPath, Prompter &prompter);

    /// A secret's id follows this in the keychain.
    static QString keychainPrefix(const QString &testbedPath);

    Prompter &prompter() { return m_prompter; }

    Result<> use(const SecretNeed &need, const Attempt &attempt, const std::stop_token &stop);

    /// Fails once a secret has been rejected twice in a row, until forgetRejections().
    Result<> checkNotHalted() const;
    void forgetRejections();
    /// A question that was declined is otherwise not put again.
    void askAgain();

private:
    struct Secret {
        std::optional<SecretAnswer> value;
        bool wasSought = false;
        bool wasDeclined = false;
        int inUse = 0;
        int acceptedInARow = 0;
        QStringList rejectedInARow;
        QSet<QString> acceptedBy;
        QSet<QString> rejectedBy;
    };
    using Lock = std::unique_lock<std::mutex>;

    Result<> useTurn(Secret &secret, const SecretNeed &need, const Attempt &attempt, Lock &lock,
                     const std::stop_token &stop);
    bool ask(Secret &secret, const SecretNeed &need, Lock &lock, const std::stop_token &stop);
    void noteAccepted(Secret &secret, const SecretNeed &need, Lock &lock, const std::stop_token &stop);

    /// Entries belong to one testbed file, so another that names the same user cannot have them sent to its hosts.
    QString m_keychainPrefix;
    Prompter &m_prompter;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_turnEnded;
    std::map<QString, Secret> m_secrets;
    Result<> m_running;
};

} // namespace labgate
