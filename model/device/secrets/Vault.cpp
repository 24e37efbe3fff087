#include "Vault.h"

#include "Keychain.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/system/Waiting.h"

#include <QFileInfo>

namespace labgate {
namespace {

/// Many sites lock an account at the third.
constexpr int rejectionsToHalt = 2;
constexpr int questionsForOneLogin = 3;

auto unlocked(std::unique_lock<std::mutex> &lock, const auto &work)
{
    lock.unlock();
    const auto relock = qScopeGuard([&] { lock.lock(); });
    return work();
}

} // namespace

SecretNeed SecretNeed::password(const QString &user, const QString &credential, const QString &device,
                                const std::optional<QString> &written)
{
    return {QString("password of %1 (%2)").arg(user, credential), Tr::tr("Password of %1").arg(user), device, written};
}

SecretNeed SecretNeed::enablePassword(const QString &user, const QString &credential, const QString &device,
                                      const std::optional<QString> &written)
{
    return {QString("enable password of %1 (%2)").arg(user, credential), Tr::tr("Enable password"), device, written};
}

Vault::Vault(const QString &testbedPath, Prompter &prompter)
    : m_keychainPrefix(keychainPrefix(testbedPath)), m_prompter(prompter)
{
}

QString Vault::keychainPrefix(const QString &testbedPath)
{
    const QFileInfo file(testbedPath);
    return (file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()) + ": ";
}

Result<> Vault::checkNotHalted() const
{
    const std::scoped_lock lock(m_mutex);
    return m_running;
}

void Vault::forgetRejections()
{
    const std::scoped_lock lock(m_mutex);
    m_running = {};
    for (auto &[id, secret] : m_secrets) {
        secret.rejectedInARow.clear();
        secret.rejectedBy.clear();
    }
}

void Vault::askAgain()
{
    const std::scoped_lock lock(m_mutex);
    for (auto &[id, secret] : m_secrets)
        secret.wasDeclined = false;
}

Result<> Vault::use(const SecretNeed &need, const Attempt &attempt, const std::stop_token &stop)
{
    Lock lock(m_mutex);
    Secret &secret = m_secrets[need.id];
    if (!m_turnEnded.wait(lock, stop, [&] { return secret.inUse < std::max(1, secret.acceptedInARow); }))
        return cancelled();
    LABGATE_TRY(m_running);
    ++secret.inUse;
    const Result<> outcome = useTurn(secret, need, attempt, lock, stop);
    --secret.inUse;
    if (need.canLockAccount && secret.rejectedInARow.size() >= rejectionsToHalt) {
        m_running = Error{Tr::tr("Halted so that no account is locked: %1 rejected the %2.")
                              .arg(secret.rejectedInARow.join(Tr::tr(" and ")), need.id)};
    }
    m_turnEnded.notify_all();
    return outcome;
}

Result<> Vault::useTurn(Secret &secret, const SecretNeed &need, const Attempt &attempt, Lock &lock,
                        const std::stop_token &stop)
{
    if (need.written) {
        secret.value = {*need.written};
    } else if (!secret.wasSought) {
        if (const auto stored = unlocked(lock, [&] { return keychain::read(m_keychainPrefix + need.id, stop); }))
            secret.value = {*stored};
        secret.wasSought = !stop.stop_requested();
    }
    for (int questions = 0;;) {
        if (!secret.value || secret.rejectedBy.contains(need.device)) {
            // What other devices accept is not replaced because one differs.
            const bool isDoubted = secret.acceptedBy.isEmpty() || secret.acceptedBy.contains(need.device);
            const bool mayAsk = !need.written && isDoubted && questions++ < questionsForOneLogin;
            if (!mayAsk || !ask(secret, need, lock, stop))
                break;
        }
        const QString value = secret.value->secret;
        registerSecret(value);
        const auto accepted = unlocked(lock, [&] { return attempt(value); });
        LABGATE_TRY(accepted);
        if (*accepted) {
            noteAccepted(secret, need, lock, stop);
            return {};
        }
        secret.acceptedInARow = 0;
        secret.rejectedInARow << need.device;
        secret.rejectedBy << need.device;
    }
    if (stop.stop_requested())
        return cancelled();
    if (secret.value)
        return Error{Tr::tr("The %1 was rejected.").arg(need.id)};
    return Error{Tr::tr("The %1 is not in the keychain, and nobody gave it. Type it once in the workbench, or name an "
                        "environment variable for it in the testbed.")
                     .arg(need.id)};
}

bool Vault::ask(Secret &secret, const SecretNeed &need, Lock &lock, const std::stop_token &stop)
{
    if (secret.wasDeclined || stop.stop_requested())
        return false;
    const SecretQuestion question{need.label, need.device, secret.value.has_value()};
    const auto answer = unlocked(lock, [&] { return m_prompter.askSecret(question, stop); });
    secret.wasDeclined = !answer && !stop.stop_requested();
    if (answer) {
        secret.value = answer;
        secret.acceptedBy.clear();
        secret.rejectedBy.clear();
    }
    return answer.has_value();
}

void Vault::noteAccepted(Secret &secret, const SecretNeed &need, Lock &lock, const std::stop_token &stop)
{
    secret.acceptedBy << need.device;
    ++secret.acceptedInARow;
    secret.rejectedInARow.clear();
    if (!std::exchange(secret.value->store, false))
        return;
    const QString value = secret.value->secret;
    unlocked(lock, [&] {
        if (const auto stored = keychain::write(m_keychainPrefix + need.id, value, stop); !stored)
            m_prompter.warn(Tr::tr("The keychain did not take the %1, so you will be asked again: %2")
                                .arg(need.id, stored.error().message));
    });
}

} // namespace labgate
