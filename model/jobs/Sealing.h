#pragma once

#include "core/Json.h"

#include <QHash>
#include <QSet>

#include <mutex>

namespace labgate {

struct PlanTestResult;

/// Parameter files go into git, so the secrets in them are encrypted as `<sealed:...>`, with a key that does not travel
/// with the project. Equal secrets give equal text, so a file changes only when its secret does. Threads may share it.
class Sealer
{
public:
    /// A secret that a job cuts out of this reply is then known without the words around it.
    void noteReply(const QByteArray &output);
    /// What is sealed there stays sealed, even if nothing tells any more that it is a secret.
    void noteStored(const Json &stored);
    /// Makes the user's key when the first secret needs one.
    Result<Json> sealed(const Json &plain) const;
    /// Masks the secrets that it has noted, which no form gives away once a job has cut them out.
    void mask(PlanTestResult &result) const;

private:
    Result<QByteArray> sealedText(const QByteArray &plain) const;

    mutable std::mutex m_mutex;
    QSet<QByteArray> m_secrets;
    /// By plain text.
    QHash<QByteArray, QByteArray> m_stored;
};

/// Fails on a secret that was sealed with another key, or altered since.
Result<Json> unsealed(const Json &stored);

/// False for the JSON text of most files, which then need no walk through all their values.
bool mayHoldSealed(const QByteArray &text);

} // namespace labgate
