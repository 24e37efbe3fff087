#include "ConfigChange.h"
#include "JunosStatements.h"
#include "config/commands/Alignment.h"
#include "config/prediction/KeyIndex.h"

namespace labgate {

using namespace config;

namespace {

class Reverter
{
public:
    /// The definitions of `namesInUse` stay as they are.
    Reverter(ConfigSyntax syntax, LaterEdits laterEdits, QSet<QString> namesInUse)
        : m_syntax(syntax), m_keepsEdits(laterEdits == LaterEdits::Keep), m_namesInUse(std::move(namesInUse))
    {
    }

    ConfigNode revert(const ConfigNode &now, const ConfigNode &before, const ConfigNode &after) const
    {
        auto named = mapped<QSet<QString>>(before.children + after.children, &ConfigNode::line);
        KeyIndex index(m_syntax, now);
        std::vector<std::optional<ConfigNode>> children(now.children.begin(), now.children.end());
        for (const Pairing &pairing : pairSettings(m_syntax, before, after)) {
            const ConfigNode &either = pairing.to ? *pairing.to : *pairing.from;
            if ((!pairing.keepsLine() && isOrdered(m_syntax, now, either.line)) ||
                m_namesInUse.contains(pairing.setting.name))
                continue;
            const qsizetype position = index.find(pairing, named);
            auto reverted = revertSetting(position < 0 ? nullptr : &now.children[position], pairing);
            if (position >= 0)
                children[size_t(position)] = std::move(reverted);
            else
                children.push_back(std::move(reverted));
        }
        ConfigNode result = emptied(now);
        for (const std::optional<ConfigNode> &child : children) {
            if (child)
                result.children << *child;
        }
        if (orderedLines(m_syntax, before) != orderedLines(m_syntax, after)) {
            const ConfigNodes entries = revertOrder(result, before, after);
            result.children.removeIf([&](const ConfigNode &child) { return isOrdered(m_syntax, now, child.line); });
            result.children += entries;
        }
        return result;
    }

private:
    /// Takes the change's entries out of an ordered list, and puts each old one back behind the entry that it followed.
    ConfigNodes revertOrder(const ConfigNode &now, const ConfigNode &before, const ConfigNode &after) const
    {
        const ConfigNodes old = orderedChildren(m_syntax, before);
        const ConfigNodes fresh = orderedChildren(m_syntax, after);
        const ConfigNodes present = orderedChildren(m_syntax, now);
        const Alignment change(orderedLines(m_syntax, before), orderedLines(m_syntax, after));
        const Alignment since(orderedLines(m_syntax, after), orderedLines(m_syntax, now));
        // The old entries to put behind each present one. The first slot is for the start of the list.
        QList<ConfigNodes> behind(present.size() + 1);
        QList<bool> leaves(present.size());
        for (qsizetype i = 0; i < fresh.size(); ++i) {
            const qsizetype position = since.target[i];
            if (change.stays(i))
                continue;
            const bool isUntouched =
                since.stays(position) && (change.moves(i) || holdSame(m_syntax, present[position], fresh[i]));
            if (m_keepsEdits && !isUntouched)
                return present;
            if (position >= 0)
                leaves[position] = true;
        }
        QHash<QString, qsizetype> addedSince;
        for (qsizetype i = 0; i < present.size(); ++i) {
            if (since.source[i] < 0)
                addedSince.insert(present[i].line, i);
        }
        for (qsizetype i = 0, slot = 0; i < old.size(); ++i) {
            const qsizetype target = change.target[i];
            const qsizetype position = target < 0 ? addedSince.value(old[i].line, -1) : since.target[target];
            if (position >= 0 && target < 0 && !m_keepsEdits) {
                leaves[position] = true;
                behind[slot] << old[i];
            } else if (position >= 0 && !leaves[position]) {
                slot = position + 1;
            } else if (position >= 0 || target < 0) {
                behind[slot] << (position >= 0 ? present[position] : old[i]);
            }
        }
        ConfigNodes entries = behind.front();
        for (qsizetype i = 0; i < present.size(); ++i)
            entries += (leaves[i] ? ConfigNodes() : ConfigNodes{present[i]}) + behind[i + 1];
        return entries;
    }

    /// Nothing stands for a setting that is absent.
    std::optional<ConfigNode> revertSetting(const ConfigNode *now, const Pairing &pairing) const
    {
        const auto copyOf = [](const ConfigNode *node) { return node ? std::optional(*node) : std::nullopt; };
        const ConfigNode none = emptied(pairing.to ? *pairing.to : *pairing.from);
        // An unnumbered list is printed only while it has entries, and means nothing by itself.
        const bool isList = none.kind == ConfigNode::Kind::List;
        const bool isContainer = pairing.setting.isContainer || isList;
        if ((pairing.keepsLine() && none.kind != ConfigNode::Kind::Text) || isContainer) {
            // Somebody has removed or replaced the whole section, and with it what the change did there.
            if (!isContainer && (!now || now->line != none.line))
                return copyOf(now);
            const ConfigNode inner =
                revert(now ? *now : none, pairing.from ? *pairing.from : none, pairing.to ? *pairing.to : none);
            const bool isHiddenIfEmpty = isList || (m_syntax == ConfigSyntax::Frr && pairing.setting.removal.isEmpty());
            const bool staysEmpty = pairing.from && !isHiddenIfEmpty && (now || !pairing.to);
            return inner.children.isEmpty() && !staysEmpty ? std::nullopt : std::optional(inner);
        }
        const bool isUntouched = now && pairing.to
                                     ? now->line == pairing.to->line && holdSame(m_syntax, *now, *pairing.to)
                                     : now == pairing.to;
        return copyOf(isUntouched || !m_keepsEdits ? pairing.from : now);
    }

    ConfigSyntax m_syntax;
    bool m_keepsEdits;
    QSet<QString> m_namesInUse;
};

} // namespace

ConfigTree withoutChange(const ConfigTree &now, const ConfigChange &change, LaterEdits laterEdits)
{
    const ConfigNode root = rootOf(inNormalForm(now));
    const QSet<QString> names = laterEdits == LaterEdits::Keep ? setOf(change.newNames) : QSet<QString>();
    // A name that is still mentioned without the change is in other use. Its definition may use further names.
    for (QSet<QString> inUse;;) {
        const ConfigNode reverted =
            Reverter(now.syntax, laterEdits, inUse)
                .revert(root, rootOf({now.syntax, change.before}), rootOf({now.syntax, change.after}));
        const QSet<QString> used = namesMentioned(reverted.children, names);
        if (inUse.contains(used))
            return {now.syntax, reverted.children};
        inUse += used;
    }
}

} // namespace labgate
