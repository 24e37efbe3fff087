#pragma once

#include <QStringList>

#include <vector>

namespace labgate {

/// FRR's list of commands, read for what may come next. In its notation `[a]` is optional, `<a|b>` is a choice,
/// `{a|b}` is several in any order, and `NAME`, `A.B.C.D` and `(1-10)` stand for values.
class CommandGrammar
{
public:
    explicit CommandGrammar(const QStringList &commands);

    /// The typed line with its last word completed, in each way that some command allows. Sorted.
    QStringList completions(const QString &typed) const;

private:
    struct State {
        /// What must be typed to leave this state; empty if nothing.
        QString word;
        std::vector<size_t> next;
    };

    size_t follow(size_t from, const QString &word = {});
    void read(const QString &command);
    std::vector<size_t> wordsFrom(std::vector<size_t> pending) const;

    std::vector<State> m_states{1};
};

} // namespace labgate
