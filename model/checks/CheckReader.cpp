#include "Suite.h"

#include "core/Tr.h"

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

} // namespace

Check readCheck(const YamlNode &written, const Topology &topology, const Kinds &kinds, Diagnostics &problems)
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

QString Check::node() const
{
    const bool hasNode =
        kind && kind->fields.front().type == FieldType::Node && kind->fields.front().shape == FieldShape::One;
    return hasNode ? values[kind->fields.front().key].text() : QString();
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
