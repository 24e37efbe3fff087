#include "HostKeys.h"

#include "KnownHosts.h"
#include "core/system/Descriptor.h"

#include <QCryptographicHash>

#include <libssh/libssh.h>

namespace labgate {
namespace {

Result<KnownHost::Key> serverKey(SshSession &session)
{
    ssh_key presented = nullptr;
    ssh_get_server_publickey(session.handle(), &presented);
    const Owned<ssh_key_struct, ssh_key_free> key(presented);
    char *encoded = nullptr;
    if (ssh_pki_export_pubkey_base64(presented, &encoded) != SSH_OK)
        return session.lastError();
    return KnownHost::Key{ssh_key_type_to_char(ssh_key_type(presented)),
                          Owned<char, ssh_string_free_char>(encoded).get()};
}

QString fingerprintOf(const KnownHost::Key &key)
{
    const QByteArray digest = QCryptographicHash::hash(QByteArray::fromBase64(key.encoded), QCryptographicHash::Sha256);
    return "SHA256:" + QString::fromLatin1(digest.toBase64(QByteArray::OmitTrailingEquals));
}

} // namespace

Result<> HostKeys::verify(SshSession &session, const Endpoint &endpoint, const QString &device)
{
    const auto presented = LABGATE_GET(serverKey(session));
    const UnknownHostKey key{.address = endpoint.address(),
                             .type = QString::fromLatin1(presented.type),
                             .fingerprint = fingerprintOf(presented),
                             .knownHostsFile = endpoint.knownHostsFile};
    const auto refusal = [&](const QString &form) {
        return Error{form.arg(key.address, key.type + ' ' + key.fingerprint, key.knownHostsFile)};
    };

    const std::scoped_lock lock(m_mutex);
    const auto known = LABGATE_GET(findKnownHost(endpoint));
    if (known.revoked.contains(presented.encoded))
        return refusal(Tr::tr("The host key of %1, %2, is revoked in %3."));
    if (std::ranges::count(known.keys, presented.encoded, &KnownHost::Key::encoded) > 0)
        return {};
    if (!known.keys.empty()) {
        return refusal(Tr::tr("The host key of %1 has changed, so someone may be in between. It is now %2. If the "
                              "device was replaced, remove its line from %3."));
    }
    const QByteArray entry = known.name + ' ' + presented.type + ' ' + presented.encoded;
    if (!endpoint.options["auth_strict_key"].boolean(true))
        return recordKnownHost(key.knownHostsFile, entry);
    if (!m_declined.contains(entry))
        gather({key, entry}, device);
    return refusal(Tr::tr("The host key of %1 is unknown and was not trusted. %2 is not in %3; review it in the "
                          "workbench or in a terminal."));
}

void HostKeys::gather(Unknown unknown, const QString &device)
{
    auto same = std::ranges::find_if(m_unknown, [&](const Unknown &other) {
        return other.entry == unknown.entry && other.key.knownHostsFile == unknown.key.knownHostsFile;
    });
    if (same == m_unknown.end())
        same = m_unknown.insert(same, std::move(unknown));
    if (!same->key.devices.contains(device))
        same->key.devices << device;
}

void HostKeys::review(const std::stop_token &stop)
{
    const auto reviewing = lockUnlessStopped(m_reviewing, stop);
    std::unique_lock lock(m_mutex);
    if (!reviewing || m_unknown.empty())
        return;
    std::ranges::sort(m_unknown, {}, [](const Unknown &unknown) { return unknown.key.devices.front(); });
    std::vector<UnknownHostKey> keys;
    std::ranges::transform(m_unknown, std::back_inserter(keys), &Unknown::key);
    lock.unlock();
    const std::vector<size_t> trusted = m_prompter.reviewHostKeys(keys, stop);
    lock.lock();
    // More may have been gathered meanwhile, behind these.
    for (size_t i = 0; i < keys.size(); ++i) {
        const auto &[key, entry] = m_unknown[i];
        if (std::ranges::count(trusted, i) == 0) {
            if (!stop.stop_requested())
                m_declined << entry;
        } else if (const auto recorded = recordKnownHost(key.knownHostsFile, entry); !recorded) {
            m_prompter.warn(recorded.error().message);
        } else {
            ++m_trustedCount;
            m_cleared.unite({key.devices.begin(), key.devices.end()});
        }
    }
    m_unknown.erase(m_unknown.begin(), m_unknown.begin() + std::ssize(keys));
}

void HostKeys::askAgain()
{
    const std::scoped_lock lock(m_mutex);
    m_declined.clear();
}

void HostKeys::waitLike(const QString &other, const QString &device)
{
    const std::scoped_lock lock(m_mutex);
    for (Unknown &unknown : m_unknown) {
        if (unknown.key.devices.contains(other) && !unknown.key.devices.contains(device))
            unknown.key.devices << device;
    }
}

int HostKeys::trustedCount() const
{
    const std::scoped_lock lock(m_mutex);
    return m_trustedCount;
}

bool HostKeys::isAwaitingReview(const QString &device) const
{
    const std::scoped_lock lock(m_mutex);
    return std::ranges::any_of(m_unknown, [&](const Unknown &unknown) { return unknown.key.devices.contains(device); });
}

bool HostKeys::takeCleared(const QString &device)
{
    const std::scoped_lock lock(m_mutex);
    return m_cleared.remove(device);
}

} // namespace labgate
