#include "Keychain.h"

#include "ServiceThread.h"

#include <qt6keychain/keychain.h>

namespace labgate::keychain {
namespace {

/// A locked keychain first asks the person for its own password.
constexpr std::chrono::minutes patience{2};

template <typename Job>
Result<QString> run(const QString &key, const QString &secret, const std::stop_token &stop)
{
    Result<QString> outcome;
    const auto work = [&](QObject *owner, const std::function<void()> &finish) {
        // The job deletes itself. It must outlive a caller that gave up, since the keychain still answers to it.
        auto *job = new Job("Labgate");
        job->setInsecureFallback(false);
        job->setKey(key);
        if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>)
            job->setTextData(secret);
        QObject::connect(job, &Job::finished, owner, [&outcome, job, finish] {
            if (job->error() != QKeychain::NoError)
                outcome = Error{job->errorString()};
            else if constexpr (std::is_same_v<Job, QKeychain::ReadPasswordJob>)
                outcome = job->textData();
            finish();
        });
        job->start();
    };
    LABGATE_TRY(runOnServiceThread(work, patience, stop));
    return outcome;
}

} // namespace

Result<QString> read(const QString &key, const std::stop_token &stop)
{
    return run<QKeychain::ReadPasswordJob>(key, {}, stop);
}

Result<> write(const QString &key, const QString &secret, const std::stop_token &stop)
{
    LABGATE_TRY(run<QKeychain::WritePasswordJob>(key, secret, stop));
    return {};
}

} // namespace labgate::keychain
