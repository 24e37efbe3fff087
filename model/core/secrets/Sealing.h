#pragma once

#include "KnownSecrets.h"
#include "core/json/Json.h"

#include <map>
#include <mutex>

namespace labgate {

/// Parameter files go into git and result folders get passed around, so the secrets that they must hold are encrypted
/// as `<sealed:...>`, with a key that does not travel with the project. Equal secrets give equal text, so a file
/// changes only when its secret does. Threads may share it.
class Sealer
{
public:
    /// A secret that a job cuts out of this reply is then known without the words around it.
    void noteReply(const QByteArray &output);
    /// What is sealed there stays sealed, even if nothing tells any more that it is a secret.
    void noteStored(const Json &stored);
    /// A value that is already there is given back just as it is stored, so that the two compare equal.
    void imitate(const Json &stored);
    /// Makes the user's key when the first secret needs one.
    Result<Json> sealed(const Json &plain) const;
    /// These also mask the secrets that it has noted, which no form gives away once a job has cut them out.
    QString masked(const QString &text) const;
    Json masked(const Json &data) const;
    bool knowsSecrets() const;

private:
    Result<Json> sealedScalar(const Json &scalar, const QByteArray &key) const;

    mutable std::mutex m_mutex;
    KnownSecrets m_replied;
    /// Those of the replies and those of the files.
    KnownSecrets m_known;
    /// The sealed parts of each stored text.
    QHash<QByteArray, SecretSpans> m_stored;
    /// By key and plain value.
    std::map<std::pair<QByteArray, QByteArray>, Json> m_imitated;
};

/// Fails on a secret that was sealed with another key, or altered since.
Result<Json> unsealed(const Json &stored);

/// False for the text of most files, which then need no walk through all their values.
bool mayHoldSealed(const QByteArray &text);

} // namespace labgate
