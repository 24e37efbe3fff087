#pragma once

#include "core/Limits.h"
#include "device/Device.h"
#include "state/readers/Records.h"

namespace labgate {

/// The answers of a lab that has stayed settled since, so that equal reads are done once. On a testbed it holds only
/// vendors' state, which is read in whole tables. For one thread.
class SettledReads
{
public:
    const Reply *find(const QString &node, const QString &command) const
    {
        const auto found = m_replies.constFind({node, command});
        return found == m_replies.cend() ? nullptr : &*found;
    }

    void keep(const QString &node, const QString &command, const Reply &reply)
    {
        if (m_bytes + reply.output.size() > limits::outputBytes)
            forget();
        m_bytes += reply.output.size();
        m_replies.insert({node, command}, reply);
    }

    void forget() { *this = {}; }

    struct State {
        std::shared_ptr<const state::Answer> answer;
        QStringList commands;
    };
    /// By the node and the parts of the query.
    QHash<QStringList, State> states;

private:
    QHash<std::pair<QString, QString>, Reply> m_replies;
    qsizetype m_bytes = 0;
};

} // namespace labgate
