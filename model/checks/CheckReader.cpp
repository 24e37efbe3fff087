#include "Suite.h"

#include "core/Tr.h"
#include "topology/TopologyFields.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

QStringList idsOf(const Kinds &kinds, bool invariants)
{
    QStringList ids;
    for (const CheckKind &kind : kinds.checks) {
        if (kind.isInvariant == invariants)
            ids << kind.id;
    }
    return ids;
}

/// A missing or unknown `kind` is only a warning, and leaves the flaw for the run to report.
const CheckKind *kindOf(const YamlNode &written, const Kinds &kinds, Diagnostics &problems, QString &flaw)
{
    const YamlNode &kind = written.anyCase("kind");
    const YamlNode &type = written.anyCase("type");
    const bool isInvariant = kind.text().trimmed().toLower() == u"invariant";
    if (!isInvariant && !kind.isNull() && !type.isNull())
        problems.error(type.span(), Tr::tr("'type' goes with 'kind: invariant'; otherwise give only one of the two."));
    const YamlNode &naming = isInvariant || kind.isNull() ? type : kind;
    const QString id = naming.text().trimmed().toLower();
    const QStringList known = isInvariant ? idsOf(kinds, true) : idsOf(kinds, false) << "invariant";
    if (known.contains(id) && kinds.check(id))
        return kinds.check(id);

    if (naming.isNull())
        flaw = isInvariant ? Tr::tr("An invariant needs a 'type'.") : Tr::tr("'kind' is missing.");
    else if (kinds.check(id) || id == u"invariant")
        flaw = isInvariant ? Tr::tr("'%1' is not an invariant; write 'kind: %1'.").arg(id)
                           : Tr::tr("An invariant is written 'kind: invariant' with its 'type'.");
    else
        flaw =
            (isInvariant ? Tr::tr("Unknown invariant type '%1'.") : Tr::tr("Unknown kind '%1'.")).arg(naming.text()) +
            didYouMean(id, known);
    problems.add(isInvariant ? Severity::Error : Severity::Warning, (naming.isNull() ? written : naming).span(), flaw);
    return nullptr;
}

const std::vector<Field> &fieldsWithIdentity(const CheckKind *kind)
{
    // Describing a kind translates every label, which is too slow to repeat for thousands of tests.
    thread_local std::map<QString, std::vector<Field>> described;
    std::vector<Field> &fields = described[kind ? kind->id : QString()];
    if (fields.empty())
        fields = (kind ? *kind : CheckKind()).allFields() +
                 std::vector{Field("kind", FieldType::Any), Field("type", FieldType::Any)};
    return fields;
}

YamlNode keptEntries(const YamlNode &map, const std::function<bool(const QString &)> &keep)
{
    std::vector<YamlEntry> entries;
    std::ranges::copy_if(map.entries(), std::back_inserter(entries),
                         [&](const YamlEntry &entry) { return keep(entry.key.text().toLower()); });
    return YamlNode::map(std::move(entries), map.span());
}

void checkTags(const YamlNode &tags, Diagnostics &problems)
{
    static const QRegularExpression form(R"(\A[a-z0-9_-]+\z)");
    for (const YamlNode &tag : tags.items()) {
        if (!form.match(tag.text()).hasMatch())
            problems.error(tag.span(), Tr::tr("A tag is made of a-z, 0-9, '_' and '-'."));
    }
}

Check readOneCheck(const YamlNode &written, const Topology &topology, const Kinds &kinds, Diagnostics &problems)
{
    Check check{.values = YamlNode::map({}, written.span())};
    if (!written.isMap()) {
        check.flaw = Tr::tr("A test must be a mapping with 'name' and 'kind'.");
        problems.error(written.span(), check.flaw);
        return check;
    }
    const int errorsBefore = problems.errorCount();
    check.kind = kindOf(written, kinds, problems, check.flaw);
    const std::vector<Field> &fields = fieldsWithIdentity(check.kind);
    // Without a kind, nothing can be said about the other keys.
    const YamlNode readable =
        check.kind ? written : keptEntries(written, [&](const QString &key) { return findField(fields, key); });
    check.values = keptEntries(readRecord(readable, fields, check.kind ? check.kind->unknownKeys : UnknownKeys::Warn,
                                          topology.scope, problems),
                               [](const QString &key) { return key != u"kind" && key != u"type"; });
    check.name = check.values["name"].text();
    checkTags(check.values["tags"], problems);
    if (!check.kind)
        return check;

    for (const Field &field : check.kind->fields) {
        if (field.isRequired && !check.values[field.key].exists())
            check.flaw = Tr::tr("'%1' is missing or malformed.").arg(field.key);
    }
    if (check.kind->validate && check.flaw.isEmpty() && problems.errorCount() == errorsBefore)
        check.kind->validate(check.values, {topology, kinds, topology.scope, problems});
    if (check.flaw.isEmpty() && problems.errorCount() > errorsBefore)
        check.flaw = Tr::tr("The test has mistakes.");
    return check;
}

/// The entry that names the check's nodes, if it may stand for more than one.
const YamlEntry *entryOfSeveral(const YamlNode &written, const Topology &topology, const Kinds &kinds)
{
    static const QStringList keys{"src", "node", "from", "on"};
    for (const YamlEntry &entry : written.entries()) {
        if (!keys.contains(entry.key.text(), Qt::CaseInsensitive) ||
            !(entry.value.isList() || nodesMatching(entry.value.text(), topology)))
            continue;
        Diagnostics ignored;
        QString flaw;
        const CheckKind *kind = kindOf(written, kinds, ignored, flaw);
        return kind && kind->nodeField() && findField(kind->fields, entry.key.text().toLower()) == kind->nodeField()
                   ? &entry
                   : nullptr;
    }
    return nullptr;
}

/// Each with the place of what named it. A group leaves out the nodes of another type, and the check's own target.
std::vector<YamlNode> namedNodes(const YamlNode &value, const Check &check, const Topology &topology,
                                 Diagnostics &problems)
{
    const QStringList &types = check.kind->nodeField()->choices;
    const auto isUnfit = [&](const QString &name) {
        return name == check.values["dst"].text() || name == check.values["peer"].text() ||
               !(types.isEmpty() || types.contains(topology.scope.nodeTypes.value(name)));
    };
    std::vector<YamlNode> nodes;
    QSet<QString> named;
    for (const YamlNode &item : value.isList() ? value.items() : std::span(&value, 1)) {
        if (!item.isScalar()) {
            problems.error(item.span(), Tr::tr("'%1' must be a single value here.").arg(check.kind->nodeField()->key));
            continue;
        }
        std::optional<QStringList> names = nodesMatching(item.text(), topology);
        if (!names) {
            if (!named.contains(item.text()))
                nodes.push_back(item);
            named << item.text();
            continue;
        }
        const bool matchesAny = !names->isEmpty();
        names->removeIf(isUnfit);
        if (names->isEmpty()) {
            problems.error(item.span(), (matchesAny ? Tr::tr("This check can run on none of the nodes of '%1'.")
                                                    : Tr::tr("No node belongs to '%1'."))
                                            .arg(item.text()));
        }
        for (const QString &name : without(*names, named))
            nodes.push_back(YamlNode::scalar(name, YamlNode::Style::DoubleQuoted, item.span()));
        named += setOf(*names);
    }
    if (value.isList() && value.items().empty())
        problems.error(value.span(), Tr::tr("The list names no node."));
    return nodes;
}

} // namespace

std::optional<QStringList> nodesMatching(const QString &text, const Topology &topology)
{
    const QString words = text.trimmed();
    const bool isGroup = words.startsWith(u"group:", Qt::CaseInsensitive);
    if (!isGroup && !words.contains('*'))
        return std::nullopt;
    const QRegularExpression pattern(QRegularExpression::wildcardToRegularExpression(words),
                                     QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const Node &node : topology.nodes) {
        if (isGroup ? groupsOf(node).contains(words.section(':', 1).trimmed(), Qt::CaseInsensitive)
                    : node.name.contains(pattern))
            names << node.name;
    }
    return names;
}

Check readCheck(const YamlNode &written, const Topology &topology, const Kinds &kinds, Diagnostics &problems)
{
    const YamlEntry *several = entryOfSeveral(written, topology, kinds);
    if (!several)
        return readOneCheck(written, topology, kinds, problems);
    const int errorsBefore = problems.errorCount();
    Diagnostics ignored;
    Check check = readOneCheck(written, topology, kinds, ignored);
    const std::vector<YamlNode> nodes = namedNodes(several->value, check, topology, problems);
    check.flaw.clear();
    for (const YamlNode &node : nodes) {
        check.members.push_back(readOneCheck(written.with(several->key.text(), node), topology, kinds, problems));
        if (check.flaw.isEmpty())
            check.flaw = check.members.back().flaw;
    }
    if (check.flaw.isEmpty() && problems.errorCount() > errorsBefore)
        check.flaw = Tr::tr("The test has mistakes.");
    check.values = check.values.with(check.kind->nodeField()->key, YamlNode::list(nodes, several->value.span()));
    return check;
}

QString Check::node() const
{
    return kind && kind->nodeField() ? values[kind->nodeField()->key].text() : QString();
}

QStringList Check::nodes() const
{
    return kind && kind->nodeField() ? values[kind->nodeField()->key].texts() : QStringList();
}

bool Check::expectsPass() const
{
    return values["expect"].text() != u"fail" && values["expect"].text() != u"down";
}

JsonObject Check::resolved() const
{
    JsonObject test{{"name", json(name)}};
    for (const JsonObject &part : {kind ? kind->identity() : JsonObject(), values.toJson().as_object()})
        test.insert(part.begin(), part.end());
    return test;
}

} // namespace labgate
