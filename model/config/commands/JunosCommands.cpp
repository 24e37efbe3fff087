#include "Alignment.h"
#include "ConfigCommands.h"
#include "Pairing.h"
#include "config/JunosStatements.h"

namespace labgate::config {
namespace {

QString below(const QString &path, const QString &line)
{
    return path.isEmpty() ? line : path + ' ' + line;
}

bool isLeaf(const ConfigNode &node)
{
    return std::ranges::all_of(node.children, [](const ConfigNode &child) { return child.line == inactiveMark; });
}

/// The keywords that start the section's statements of several words. Deleting such a keyword would delete them all.
QSet<QString> stemsIn(const ConfigNode &section)
{
    QSet<QString> stems;
    for (const ConfigNode &child : section.children) {
        if (const qsizetype blank = child.line.indexOf(' '); blank > 0)
            stems << child.line.first(blank);
    }
    return stems;
}

/// All takes effect at the commit, so the order need only be right for the candidate: deletions come first.
class Planner
{
public:
    void section(const ConfigNode &from, const ConfigNode &to, const QString &path)
    {
        const QSet<QString> oldStems = stemsIn(from);
        const QSet<QString> stems = stemsIn(to);
        for (const Pairing &pairing : pairSettings(ConfigSyntax::Junos, from, to)) {
            if ((pairing.to ? pairing.to : pairing.from)->line == inactiveMark) {
                if (pairing.to)
                    m_deactivations << "deactivate " + path;
                else
                    m_activations << "activate " + path;
                continue;
            }
            if (pairing.from && !pairing.keepsLine()) {
                const ConfigNode &old = *pairing.from;
                if (stems.contains(old.line) || oldStems.contains(old.line))
                    section(old, emptied(old), below(path, old.line));
                else if (!pairing.to || !old.children.isEmpty())
                    m_deletions << "delete " + below(path, stems.contains(pairing.setting.removal)
                                                               ? old.line
                                                               : pairing.setting.removal);
            }
            if (!pairing.to)
                continue;
            // Junos may drop a statement with its last child, so one that is to stay alone is set again.
            const ConfigNode &fresh = *pairing.to;
            if (isLeaf(fresh) && !stems.contains(fresh.line) && (!pairing.keepsLine() || !isLeaf(*pairing.from)))
                m_settings << "set " + below(path, fresh.line);
            section(pairing.keepsLine() ? *pairing.from : emptied(fresh), fresh, below(path, fresh.line));
        }
        reorder(orderedLines(ConfigSyntax::Junos, from), orderedLines(ConfigSyntax::Junos, to), path);
    }

    QStringList lines() const { return m_activations + m_deletions + m_settings + m_moves + m_deactivations; }

private:
    /// A new term goes to the end, from where it must be moved.
    void reorder(const QStringList &old, const QStringList &wanted, const QString &path)
    {
        if (old.isEmpty() || old == wanted)
            return;
        const Alignment alignment(old, wanted);
        bool isEndMixed = false;
        for (qsizetype i = 0; i < wanted.size(); ++i)
            isEndMixed |= alignment.anchor[i] < 0 && alignment.moves(i);
        for (qsizetype i = 0; i < wanted.size(); ++i) {
            if (alignment.anchor[i] > i)
                m_moves << "insert " + below(path, wanted[i]) + " before " + wanted[alignment.anchor[i]];
            else if (alignment.anchor[i] < 0 && isEndMixed)
                m_moves << "insert " + below(path, wanted[i]) + " after " + wanted[i - 1];
        }
    }

    QStringList m_activations;
    QStringList m_deletions;
    QStringList m_settings;
    QStringList m_moves;
    QStringList m_deactivations;
};

} // namespace

ConfigCommands junosCommands(const ConfigTree &from, const ConfigTree &to)
{
    Planner planner;
    planner.section(rootOf(inNormalForm(from)), rootOf(inNormalForm(to)), {});
    ConfigCommands commands;
    for (const QString &line : planner.lines())
        commands.push_back({{}, line});
    return commands;
}

} // namespace labgate::config
