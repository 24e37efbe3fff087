#pragma once

#include "Channel.h"
#include "Conversation.h"
#include "Screen.h"
#include "Transcript.h"
#include "device/secrets/Vault.h"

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
    Result<> probe(const Deadline &deadline) override;
    bool wasAnswered() const override { return !m_screen.text().isEmpty(); }

private:
    using Line = Transcript::Line;
    /// What a typed line led to.
    struct Turn {
        qsizetype answerBegin = 0;
        Line waiting;
    };
    /// Whether Enter may be pressed on a device that has gone quiet. Never during a change: it could mean yes.
    enum class Nudge { Never, WhenQuiet };

    Transcript transcript() const { return {m_profile, m_screen.text()}; }
    bool isPrompt(const QString &line) const { return line.contains(m_profile.prompt); }
    bool isConfiguring() const { return m_prompt.contains(m_profile.configPrompt); }

    Result<> type(const QString &line, const Deadline &deadline);
    Result<Line> await(const std::function<bool(const Line &)> &isEnd, Nudge nudge, const Deadline &deadline);
    /// Presses Enter, and takes for the prompt only a line that then comes twice. Returns the first of them.
    Result<Line> confirmPrompt(const Line &candidate, const Deadline &deadline);
    Result<Transcript::Answer> readOnce(const QString &command, const Deadline &deadline);
    /// Until a prompt or a question. An answer to a question is not echoed like a command.
    Result<Turn> takeTurn(const QString &line, const Deadline &deadline);
    Result<> enable(const Endpoint &endpoint, Vault &vault, const std::stop_token &stop);

    enum class Questions { Refuse, AnswerWithNextLine };
    /// Stops at the first line that the device rejects.
    Result<> sendLines(const QStringList &lines, Questions questions, Reply &reply, const Deadline &deadline);

    SshSession &m_session;
    const Profile &m_profile;
    Channel m_channel;
    Screen m_screen;
    QString m_prompt;
    bool m_isAsking = false;
};

} // namespace labgate
