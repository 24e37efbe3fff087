#pragma once

#include "Conversation.h"
#include "Screen.h"
#include "Transcript.h"
#include "device/secrets/Vault.h"
#include "device/ssh/connection/Channel.h"

namespace labgate {

/// A device's own command line on a terminal, where only a prompt tells that an answer is complete.
class CommandLine : public Conversation
{
public:
    CommandLine(SshSession &session, const Profile &profile);

    /// Finds the prompt, enters privileged mode, and then sets up the terminal, which some allow only there.
    Result<> start(const Endpoint &endpoint, Vault &vault, const std::stop_token &stop);

    Result<Reply> read(const QString &command, const Deadline &deadline) override;
    Result<Reply> apply(const Change &change, const Deadline &deadline) override;
    ConfigAccess::Rollback rollbackKind() const override { return m_profile.access.rollback; }
    std::optional<Clock::time_point> rollbackDue() const override { return m_rollbackDue; }
    Result<LateChange> disarm(const RollbackTimer &timer, const Deadline &deadline) override;
    Result<> probe(const Deadline &deadline) override;
    bool wasAnswered() const override { return !m_screen.text().isEmpty(); }

    /// Types a line, and returns what is printed until the next prompt or question. `question` is one that the caller
    /// expects, beside those that the profile knows.
    Result<QByteArray> send(const QString &line, const Deadline &deadline, const QRegularExpression &question = {});
    bool isAsking() const { return m_isAsking; }
    bool isConfiguring() const { return m_prompt.contains(m_profile.configPrompt); }
    /// The prompt or the question.
    const QString &waitingLine() const { return m_isAsking ? m_question : m_prompt; }

private:
    using Line = Transcript::Line;
    /// Whether Enter may be pressed on a device that has gone quiet. Never during a change: it could mean yes.
    enum class Nudge { Never, WhenQuiet };

    Transcript transcript() const { return {m_profile, m_screen.text()}; }
    bool isPrompt(const QString &line) const { return line.contains(m_profile.prompt); }

    Result<> type(const QString &line, const Deadline &deadline);
    Result<Line> await(const std::function<bool(const Line &)> &isEnd, Nudge nudge, const Deadline &deadline);
    /// Presses Enter, and takes for the prompt only a line that then comes twice. Returns the first of them.
    Result<Line> confirmPrompt(const Line &candidate, const Deadline &deadline);
    Result<Transcript::Answer> readOnce(const QString &command, const Deadline &deadline);
    Result<> enable(const Endpoint &endpoint, Vault &vault, const std::stop_token &stop);

    SshSession &m_session;
    const Profile &m_profile;
    Channel m_channel;
    Screen m_screen;
    QString m_prompt;
    QString m_question;
    bool m_isAsking = false;
    std::optional<Clock::time_point> m_rollbackDue;
};

} // namespace labgate
