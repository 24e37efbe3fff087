#include "PrivateKeys.h"

#include "core/system/Files.h"
#include "device/ssh/Deadline.h"

#include <QFile>

#include <libssh/libssh.h>

namespace labgate {
namespace {

struct Imported {
    SshKey key;
    bool needsPassphrase = false;
};

Imported imported(const QByteArray &text, const char *passphrase)
{
    Imported result;
    // Without a callback, OpenSSL would ask on the terminal by itself.
    const auto noteNeed = [](const char *, char *, size_t, int, int, void *needs) {
        *static_cast<bool *>(needs) = true;
        return -1;
    };
    ssh_key key = nullptr;
    if (ssh_pki_import_privkey_base64(text.data(), passphrase, noteNeed, &result.needsPassphrase, &key) == SSH_OK)
        result.key = SshKey(key, ssh_key_free);
    return result;
}

} // namespace

Result<SshKey> PrivateKeys::load(const QString &path, const QString &device, const std::optional<QString> &passphrase,
                                 const std::stop_token &stop)
{
    const auto lock = lockUnlessStopped(m_mutex, stop);
    if (!lock)
        return cancelled();
    if (SshKey known = m_keys.value(path))
        return known;
    const auto content = LABGATE_GET(readText(path));
    const QByteArray text = unixText(content).trimmed().toUtf8() + '\n';
    Imported result = imported(text, nullptr);
    if (result.needsPassphrase) {
        const SecretNeed need{"passphrase of " + path, Tr::tr("Passphrase of %1").arg(path), device, passphrase, false};
        const auto unlock = [&](const QString &secret) -> Result<bool> {
            result = imported(text, qUtf8Printable(secret));
            return result.key != nullptr;
        };
        LABGATE_TRY(m_vault.use(need, unlock, stop));
    }
    if (!result.key)
        return badInput(Tr::tr("%1 is not a private key that libssh can read.").arg(path));
    return m_keys[path] = result.key;
}

SshKey PrivateKeys::publicHalf(const QString &path)
{
    ssh_key key = nullptr;
    ssh_pki_import_pubkey_file(QFile::encodeName(path + ".pub").data(), &key);
    return key ? SshKey(key, ssh_key_free) : nullptr;
}

} // namespace labgate
