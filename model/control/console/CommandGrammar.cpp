#include "CommandGrammar.h"

#include "core/Address.h"
#include "core/Lists.h"

#include <QRegularExpression>

namespace labgate {
namespace {

bool isKeyword(const QString &word)
{
    return word.front().isLower() || word.front().isDigit();
}

bool standsFor(const QString &placeholder, const QString &typed)
{
    if (placeholder.startsWith('('))
        return typed.front().isDigit();
    if (placeholder.startsWith("A.B.C.D") || placeholder.startsWith("X:X::X:X"))
        return IpPrefix::parse(typed).has_value();
    return true;
}

} // namespace

CommandGrammar::CommandGrammar(const QStringList &commands)
{
    for (const QString &command : commands)
        read(command);
}

size_t CommandGrammar::follow(size_t from, const QString &word)
{
    m_states[from].next.push_back(m_states.size());
    m_states.push_back({word});
    return m_states.size() - 1;
}

void CommandGrammar::read(const QString &command)
{
    static const QRegularExpression token(R"(\$[\w-]+|[\[\]<>{}|]|[^\s\[\]<>{}|$!]+)");
    struct Group {
        size_t start;
        size_t end;
    };
    std::vector<Group> groups;
    size_t at = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(command)) {
        const QString word = match.captured();
        if (word.startsWith('$'))
            continue;
        if (!QString("[]<>{}|").contains(word)) {
            at = follow(at, word);
        } else if (QString("[<{").contains(word)) {
            at = follow(at);
            groups.push_back({at, m_states.size()});
            m_states.emplace_back();
        } else if (!groups.empty()) {
            const Group group = groups.back();
            m_states[at].next.push_back(group.end);
            if (word == u"]")
                m_states[group.start].next.push_back(group.end);
            if (word == u"}")
                m_states[group.end].next.push_back(group.start);
            at = word == u"|" ? group.start : group.end;
            if (word != u"|")
                groups.pop_back();
        }
    }
}

/// The states with a word that can be reached from these without typing.
std::vector<size_t> CommandGrammar::wordsFrom(std::vector<size_t> pending) const
{
    std::vector<size_t> words;
    std::vector<bool> seen(m_states.size());
    while (!pending.empty()) {
        const State &state = m_states[pending.back()];
        pending.pop_back();
        for (const size_t next : state.next) {
            if (!seen[next])
                (m_states[next].word.isEmpty() ? pending : words).push_back(next);
            seen[next] = true;
        }
    }
    return words;
}

QStringList CommandGrammar::completions(const QString &typed) const
{
    const qsizetype lastWord = typed.lastIndexOf(' ') + 1;
    const QString head = typed.left(lastWord);
    std::vector<size_t> candidates = wordsFrom({0});
    for (const QString &word : head.split(' ', Qt::SkipEmptyParts)) {
        // As in FRR, a keyword wins over a value.
        const bool isKnown =
            std::ranges::any_of(candidates, [&](size_t state) { return m_states[state].word == word; });
        std::erase_if(candidates, [&](size_t state) {
            const QString &wanted = m_states[state].word;
            return isKnown ? wanted != word : isKeyword(wanted) || !standsFor(wanted, word);
        });
        candidates = wordsFrom(candidates);
    }
    QStringList lines;
    for (const size_t state : candidates) {
        if (const QString &word = m_states[state].word; isKeyword(word) && word.startsWith(typed.mid(lastWord)))
            lines << head + word;
    }
    lines.sort();
    return distinct(lines);
}

} // namespace labgate
