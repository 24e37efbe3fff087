#include "Common.h"
#include "checks/Assertion.h"
#include "checks/KnownNames.h"

#include <QRegularExpression>

namespace labgate {
namespace {

void validate(const YamlNode &values, const Validation &validation)
{
    const Node *node = validation.topology.node(values["src"].text());
    // An external device's profile says what only reads there, and the testbed applies it.
    if (const auto words = readOnlyWords(values["command"].text(), node ? node->readTools() : ReadTools{true, true});
        !words && (!node || node->type != NodeType::External))
        validation.problems.error(values["command"].span(), words.error().message);
    const YamlNode &field = values["assertion"]["field"];
    for (const YamlNode &step : field["path"].items()) {
        if (step.text().trimmed().isEmpty())
            validation.problems.error(step.span(), Tr::tr("An item of 'path' must not be blank."));
    }
}

/// A device that refuses a command seldom says which name it does not know, and never suggests another.
Error withUnknownName(const Error &refusal, const YamlNode &values, const Observer &observer)
{
    KnownNames names(observer.topology());
    for (const QString &name : unansweredOperands(values["command"].text(), {})) {
        const NamedObject operand{NamedObject::Kind::Operand, values["src"].text(), name};
        if (const auto known = names.check(operand, observer.target(), observer.context()); !known)
            return {refusal.message + '\n' + known.error().message, known.error().kind};
    }
    return refusal;
}

/// The addresses and interfaces that an assertion looks for, as neighbours of the node.
std::vector<NamedObject> neighborsSought(const YamlNode &values, const Topology &topology)
{
    static const QRegularExpression word(R"([\w.:-]*\w)");
    static const QRegularExpression escape(R"(\\[A-Za-z]?)");
    const QString &node = values["src"].text();
    const YamlNode &operand = values["assertion"].entries().front().value;
    QString text = (operand.isMap() ? operand["pattern"] : operand).text();
    std::vector<NamedObject> sought;
    for (const auto &match : word.globalMatch(text.remove(escape))) {
        const auto address = IpAddress::parse(match.captured());
        if (address || topology.port(node, match.captured()))
            sought.push_back({NamedObject::Kind::BgpNeighbor, node, address ? address->toString() : match.captured()});
    }
    return sought;
}

/// A field of a vendor's text is looked up in what the platform's reader makes of it.
Result<Reply> answerTo(const YamlNode &values, Observer &observer)
{
    const QString &node = values["src"].text();
    const Reply reply = LABGATE_GET(observer.read(node, values["command"].text()));
    if (!values["assertion"]["field"].exists() || observer.vendorOf(node).isEmpty() || !reply.accepted() ||
        parseJson(reply.output))
        return reply;
    const Result<Json> form = state::parsedForm(observer.vendorOf(node), values["command"].text(), reply);
    if (!form)
        return form.error().withContext(Tr::tr("The output is not JSON"));
    return Reply{.output = compactJson(*form)};
}

Result<Observation> observe(const YamlNode &values, Observer &observer)
{
    const auto reply = LABGATE_GET(answerTo(values, observer));
    auto seen = evaluateAssertion(values["assertion"], reply, observer.expectsPass);
    if (!seen && !reply.accepted())
        return withUnknownName(seen.error(), values, observer);
    if (seen && restsOnAbsence(values["assertion"], seen->holds)) {
        for (const QString &name : unansweredOperands(values["command"].text(), reply.output))
            seen->missing.push_back({NamedObject::Kind::Operand, values["src"].text(), name});
        // An empty summary shows that a neighbour has gone, but nothing about the state of any.
        if (seen->holds == observer.expectsPass && seen->missing.empty() &&
            listsNoNeighbor(values["command"].text(), reply.output)) {
            seen->missing = neighborsSought(values, observer.topology());
            if (seen->missing.empty())
                return Error{Tr::tr("The answer lists no BGP neighbour, so what it lacks proves nothing. Ask about a "
                                    "family, VRF or AS that has one or, if none is meant to, look for the answer "
                                    "itself with 'contains'.")};
        }
    }
    const QStringList path = values["assertion"]["field"]["path"].texts();
    if (seen && !seen->holds && values["assertion"]["field"]["value"].text() == u"Established" && path.size() > 1)
        seen->cause = IpAddress::parse(path[path.size() - 2])
                          ? sessionFailure(observer, values["src"].text(), path[path.size() - 2])
                          : QString();
    return seen;
}

/// A test on a neighbour's state that could not pass if that were Established.
QString sessionExpectedDown(const YamlNode &values, bool expectsPass)
{
    const YamlNode &field = values["assertion"]["field"];
    const QStringList path = field["path"].texts();
    if (path.size() < 2 || (path.back() != u"state" && path.back() != u"bgpState"))
        return {};
    const bool holdsWhenUp = (field["value"].text() == u"Established") == (field["op"].text() == u"==");
    return holdsWhenUp == expectsPass ? QString() : path[path.size() - 2];
}

} // namespace

std::vector<CheckKind> execChecks()
{
    return {
        {.id = "exec",
         .isInvariant = false,
         .title = Tr::tr("Command output"),
         .help = Tr::tr("Runs a read-only command on a node and tests its output."),
         .fields = {nodeField("src"),
                    Field(
                        "command", FieldType::Command, Tr::tr("Command"),
                        Tr::tr("vtysh -c \"show ...\", nft list ... or ip ... show. A form also takes a bare show ..."))
                        .required(),
                    assertionField()},
         .unknownKeys = UnknownKeys::Refuse,
         .validate = validate,
         .sessionExpectedDown = sessionExpectedDown,
         .observe = observe}};
}

} // namespace labgate
