// The input is what a device sends. Its first line is also the command that was typed.

#include "Fuzz.h"
#include "device/ssh/Screen.h"
#include "device/ssh/Transcript.h"
#include "device/testbed/Profile.h"

using namespace labgate;

void fuzz(const QByteArray &input)
{
    static const std::vector profiles{*loadProfile("ios"),  *loadProfile("iosxr"), *loadProfile("junos"),
                                      *loadProfile("nxos"), *loadProfile("eos"),   *loadProfile("frr")};
    Screen whole;
    whole.feed(input);
    Screen byBytes;
    for (const char &byte : input)
        byBytes.feed({&byte, 1});
    REQUIRE(whole.text() == byBytes.text());

    const Profile &profile = profiles[size_t(input.size()) % profiles.size()];
    const QString command = QString::fromUtf8(input).section('\n', 0, 0).trimmed();
    if (profile.checkReadOnly(command))
        REQUIRE(!command.contains('\r') && !command.contains(QChar::Null));
    profile.pingAnswers(whole.text());
    const Transcript transcript(profile, whole.text());
    const auto waiting = transcript.waitingLine();
    if (!waiting)
        return;
    transcript.lineAbove(waiting->begin);
    const qsizetype begin = transcript.echoEnd(command, waiting->text, waiting->begin).value_or(0);
    REQUIRE(begin <= waiting->begin);
    for (const auto logs : {Transcript::Logs::Keep, Transcript::Logs::Remove}) {
        const QByteArray output = transcript.answer(begin, waiting->begin, logs).output;
        REQUIRE(output.size() <= waiting->begin - begin);
        profile.judged({.output = output});
    }
}
