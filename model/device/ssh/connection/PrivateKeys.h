#pragma once

#include "device/secrets/Vault.h"

#include <memory>

struct ssh_key_struct;

namespace labgate {

using SshKey = std::shared_ptr<ssh_key_struct>;

/// Key files, each unlocked once: that is slow on purpose, and hundreds of devices may share one key.
class PrivateKeys
{
public:
    explicit PrivateKeys(Vault &vault) : m_vault(vault) {}

    Result<SshKey> load(const QString &path, const QString &device, const std::optional<QString> &passphrase,
                        const std::stop_token &stop);

    /// From the `.pub` file beside it, or null.
    static SshKey publicHalf(const QString &path);

private:
    Vault &m_vault;
    std::timed_mutex m_mutex;
    QHash<QString, SshKey> m_keys;
};

} // namespace labgate
