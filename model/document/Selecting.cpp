#include "DocumentSelection.h"

#include "document/edits/Written.h"

#include <algorithm>

namespace labgate {
namespace {

/// An item reaches from the start of its first line, where its dash is, to the start of the next item.
int itemAt(const YamlNode &list, const QString &text, int offset)
{
    const auto items = list.items();
    const qsizetype lineEnd = text.indexOf('\n', offset);
    const qsizetype lineBegin = offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0;
    const auto found =
        std::ranges::lower_bound(items, offset, {}, [](const YamlNode &item) { return item.span().end; });
    if (found != items.end() && (lineEnd < 0 || found->span().begin <= lineEnd))
        return int(found - items.begin());
    return found != items.begin() && (found - 1)->span().end > lineBegin ? int(found - items.begin()) - 1 : -1;
}

const Link *linkWrittenAt(const Topology &topology, int index)
{
    const auto found = std::ranges::lower_bound(topology.links, index, {}, &Link::index);
    return found != topology.links.end() && found->index == index ? &*found : nullptr;
}

} // namespace

DocumentSelection selectionAt(const GateFile &file, int offset)
{
    const auto indexIn = [&](const YamlPath &list) { return itemAt(writtenAt(file.root, list), file.text, offset); };
    const auto nameAt = [&](const NamedSection &section, int index) {
        return writtenAt(file.root, {section.key, index, section.nameKey}).text();
    };
    if (const int node = indexIn({"nodes"}); node >= 0)
        return {.nodes = {nameAt(NamedSection::nodes(), node)}};
    if (const Link *link = linkWrittenAt(file.topology, indexIn({"links"})))
        return {.links = {size_t(link - file.topology.links.data())}};
    if (const int test = indexIn({"tests"}); test >= 0)
        return {.check = nameAt(NamedSection::tests(), test)};
    if (const int scenario = indexIn({"scenarios"}); scenario >= 0)
        return {.scenario = nameAt(NamedSection::scenarios(), scenario),
                .step = indexIn({"scenarios", scenario, "steps"})};
    return {};
}

std::vector<SourceSpan> spansOf(const GateFile &file, const DocumentSelection &selection)
{
    std::vector<SourceSpan> spans;
    const auto add = [&](const YamlPath &path) {
        if (const YamlNode node = writtenAt(file.root, path); node.exists())
            spans.push_back(node.span());
    };
    const auto addNamed = [&](const NamedSection &section, const QStringList &chosen, const YamlPath &inside = {}) {
        const QStringList names = chosen.value(0).isEmpty() ? QStringList() : section.namesIn(file.root);
        for (const QString &name : chosen) {
            if (const int index = int(names.indexOf(name)); index >= 0)
                add(YamlPath{section.key, index} + inside);
        }
    };
    addNamed(NamedSection::nodes(), selection.nodes);
    for (const size_t link : selection.links) {
        if (link < file.topology.links.size())
            add({"links", file.topology.links[link].index});
    }
    addNamed(NamedSection::tests(), {selection.check});
    addNamed(NamedSection::scenarios(), {selection.scenario},
             selection.step < 0 ? YamlPath() : YamlPath{"steps", selection.step});
    return spans;
}

DocumentSelection confinedTo(const GateFile &file, DocumentSelection selection)
{
    const QStringList nodes = NamedSection::nodes().namesIn(file.root);
    const QSet<QString> written = setOf(nodes);
    selection.nodes.removeIf([&](const QString &node) { return node.isEmpty() || !written.contains(node); });
    selection.links.removeIf([&](size_t link) { return link >= file.topology.links.size(); });
    if (!selection.check.isEmpty() && !file.check(selection.check) &&
        !NamedSection::tests().namesIn(file.root).contains(selection.check))
        selection.check.clear();
    const int scenario = int(NamedSection::scenarios().namesIn(file.root).indexOf(selection.scenario));
    if (scenario < 0)
        selection.scenario.clear();
    if (scenario < 0 || selection.step >= int(writtenAt(file.root, {"scenarios", scenario, "steps"}).items().size()))
        selection.step = -1;
    return selection;
}

QList<size_t> followLinks(const GateFile &before, const GateFile &after, const QList<size_t> &links)
{
    const bool isSameCount =
        writtenAt(before.root, {"links"}).items().size() == writtenAt(after.root, {"links"}).items().size();
    QList<size_t> followed;
    for (const size_t position : links) {
        const Link &old = before.topology.links.at(position);
        const Link *now = after.topology.linkAt(old.ports.front().node, old.ports.front().interface);
        if (!now && isSameCount)
            now = linkWrittenAt(after.topology, old.index);
        if (now)
            followed << size_t(now - after.topology.links.data());
    }
    return followed;
}

} // namespace labgate
