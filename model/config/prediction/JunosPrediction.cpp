#include "ListEditor.h"

#include "Draft.h"
#include "config/JunosStatements.h"
#include "config/commands/Pairing.h"

namespace labgate::config {
namespace {

Draft *find(Draft &root, const QStringList &path)
{
    Draft *node = &root;
    for (const QString &statement : path)
        node = node ? node->find(statement) : nullptr;
    return node;
}

void set(Draft &root, const QStringList &path)
{
    static const QStringList verdicts{"accept", "reject", "discard"};
    Draft *node = &root;
    for (const QString &statement : path) {
        Draft *child = node->find(statement);
        // A term has only one verdict.
        if (!child && node->line() == u"then" && verdicts.contains(statement)) {
            for (const QString &verdict : verdicts) {
                if (Draft *replaced = node->find(verdict))
                    node->erase(replaced);
            }
        }
        if (const Setting setting = junosSetting(node->line(), statement); !child && setting.key != statement) {
            for (Draft *replaced : node->withKey(setting.key))
                node->erase(replaced);
        }
        node = child ? child : &node->insert({statement});
    }
}

/// A keyword without its value stands for all of its values.
void remove(Draft &parent, const QString &statement)
{
    Draft *same = parent.find(statement);
    if (same)
        parent.erase(same);
    for (Draft *child : same && !looksLikeJunosKeyword(statement) ? QList<Draft *>() : parent.children()) {
        if (child->line().startsWith(statement + ' '))
            parent.erase(child);
    }
}

void activate(Draft &root, const QStringList &path)
{
    Draft *node = find(root, path);
    Draft *mark = node ? node->find(inactiveMark) : nullptr;
    if (!mark)
        return;
    node->erase(mark);
    // The keyword of a block such as `source-address { ... }` was there only to carry the mark.
    Draft *parent = find(root, path.first(path.size() - 1));
    const auto hasValue = [&](const Draft *sibling) { return sibling->line().startsWith(path.back() + ' '); };
    if (looksLikeJunosKeyword(path.back()) && !node->after(nullptr) &&
        std::ranges::any_of(parent->children(), hasValue))
        parent->erase(node);
}

void insert(Draft &root, const QStringList &words)
{
    const qsizetype side = std::max(words.lastIndexOf(u"before"), words.lastIndexOf(u"after"));
    for (const QStringList &path : side > 0 ? junosPaths(words.first(side)) : std::vector<QStringList>()) {
        Draft *parent = find(root, path.first(path.size() - 1));
        Draft *moved = parent ? parent->find(path.back()) : nullptr;
        Draft *other = parent ? parent->find(words.mid(side + 1).join(' ')) : nullptr;
        if (moved && other)
            parent->move(moved, words[side] == u"before" ? other : parent->after(other));
    }
}

void edit(Draft &root, const QString &verb, const QStringList &words)
{
    if (verb == u"insert")
        return insert(root, words);
    for (const QStringList &path : words.isEmpty() ? std::vector<QStringList>() : junosPaths(words)) {
        Draft *parent = find(root, path.first(path.size() - 1));
        if (verb == u"set")
            set(root, path);
        else if (verb == u"delete" && parent)
            remove(*parent, path.back());
        else if (verb == u"activate")
            activate(root, path);
        else if (verb == u"deactivate" && parent)
            set(root, path + QStringList{inactiveMark});
    }
}

} // namespace

ConfigTree withJunosLines(const ConfigTree &config, const QString &lines)
{
    Draft root(config.syntax, rootOf(inNormalForm(config)));
    std::vector<QStringList> levels{{}};
    for (const SourceLine &line : sourceLines(lines)) {
        QStringList words = quotedWords(line.text);
        const bool isFromTop = words.value(0) == u"top";
        words = words.mid(isFromTop);
        if (words.isEmpty()) {
            levels.resize(1);
            continue;
        }
        const QString verb = words.takeFirst();
        // Junos takes `ge-0/0/0.5` for `ge-0/0/0 unit 5`.
        if (words.value(0) == u"interfaces" && words.value(1).count('.') == 1 && (isFromTop || levels.back().isEmpty()))
            words = words.first(1) + QString(words[1]).replace('.', " unit ").split(' ') + words.mid(2);
        const QStringList path = isFromTop ? words : levels.back() + words;
        if (verb == u"edit") {
            levels.push_back(path);
        } else if (verb == u"exit" && levels.size() > 1) {
            levels.pop_back();
        } else if (const auto paths = junosPaths(levels.back()); verb == u"up" && !paths.empty()) {
            const qsizetype kept = paths.front().size() - std::max(words.value(0).toInt(), 1);
            levels.back() = quotedWords(paths.front().first(std::max<qsizetype>(kept, 0)).join(' '));
        } else {
            edit(root, verb, path);
        }
    }
    return {config.syntax, root.node().children};
}

} // namespace labgate::config
