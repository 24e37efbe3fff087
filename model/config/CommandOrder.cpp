#include "CommandOrder.h"

#include "Alignment.h"
#include "Prediction.h"
#include "core/Masking.h"
#include "core/Tr.h"

#include <QRegularExpression>

namespace labgate {

using namespace config;

ConfigCommands writtenCommands(const ConfigTree &from, const QString &typed)
{
    ConfigCommands commands;
    for (const TypedLine &line : linesWithEffect(from, typed))
        commands.push_back({line.context, line.line, line.role == TypedLine::Role::Opener});
    return commands;
}

bool keepsPolicy(const ConfigTree &, const ConfigTree &, const ConfigCommands &commands)
{
    static const QRegularExpression policy("route-m|-list|neighbor|redistribute|network|router bgp");
    return commands.size() < 2 || !scriptOf(commands).contains(policy);
}

QStringList describeMoves(const ConfigCommands &written, const ConfigCommands &sent)
{
    const auto textsOf = [](const ConfigCommands &commands) {
        QStringList texts;
        for (const ConfigCommand &command : commands)
            texts << command.context.join('\n') + '\n' + command.line;
        return texts;
    };
    const Alignment alignment(textsOf(written), textsOf(sent));
    QStringList sentences;
    for (size_t i = 0; i < sent.size(); ++i) {
        if (alignment.moves(qsizetype(i)))
            sentences << Tr::tr("'%1' was moved.").arg(maskSecrets(sent[i].line));
        else if (!alignment.stays(qsizetype(i)))
            sentences << Tr::tr("'%1' was added.").arg(maskSecrets(sent[i].line));
    }
    for (size_t i = 0; i < written.size(); ++i) {
        if (alignment.target[qsizetype(i)] < 0)
            sentences << Tr::tr("'%1' was left out.").arg(maskSecrets(written[i].line));
    }
    return sentences;
}

std::vector<size_t> stepEnds(const ConfigTree &, const ConfigCommands &commands)
{
    std::vector<size_t> ends;
    for (size_t i = 1; i <= commands.size(); ++i) {
        if (i == commands.size() || !commands[i - 1].line.contains(u"description "))
            ends.push_back(i);
    }
    return ends;
}

} // namespace labgate
