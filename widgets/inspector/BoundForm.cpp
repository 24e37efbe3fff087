#include "BoundForm.h"

#include "document/edits/TopologyEdits.h"
#include "document/edits/Written.h"
#include "widgets/theme/Parts.h"

namespace labgate {
namespace {

constexpr int mostNotices = 3;

bool covers(const SourceSpan &outer, const SourceSpan &inner)
{
    return outer.begin <= inner.begin && inner.begin <= outer.end;
}

} // namespace

std::optional<YamlPath> ItemAddress::in(const YamlNode &root) const
{
    YamlPath path;
    if (!list.isEmpty()) {
        const int found = nameKey.isEmpty() ? position : int(NamedSection{list, nameKey}.namesIn(root).indexOf(name));
        if (found < 0)
            return std::nullopt;
        path = {list, found};
    }
    if (step >= 0)
        path += YamlPath{"steps", step};
    path = respelled(root, path);
    return yamlAt(root, path).isMap() ? std::optional(path) : std::nullopt;
}

BoundForm::BoundForm(TopologyDocument &document, DescriberFor describerFor, QStringList apart, theme::Banner *notice)
    : m_document(document), m_describerFor(std::move(describerFor)), m_apart(std::move(apart)), m_notice(notice)
{
    connect(this, &Form::edited, this, [this] {
        m_refusal.clear();
        showNotice();
        emit valueChanged();
    });
    connect(&document, &TopologyDocument::changed, this, &BoundForm::followDocument);
    connect(&document, &TopologyDocument::opened, this, [this] {
        m_address.reset();
        agree();
    });
}

void BoundForm::bind(const std::optional<ItemAddress> &address)
{
    if (address == m_address)
        return;
    flush();
    m_address = address;
    m_notice->hide();
    if (m_address)
        reload();
}

YamlNode BoundForm::written() const
{
    const YamlNode &root = m_document.lastGoodFile().root;
    const auto path = m_address ? m_address->in(root) : std::nullopt;
    return path ? withoutKeys(yamlAt(root, *path), m_apart, Qt::CaseInsensitive) : YamlNode();
}

void BoundForm::reload()
{
    const YamlNode values = written();
    m_refusal.clear();
    agree(); // An input that loses the focus to the new ones must find nothing pending.
    setScope(m_document.lastGoodFile().topology.scope);
    load(m_describerFor(values), values);
    agree();
    setEnabled(values.exists() && m_document.isParsed());
    showNotice();
    emit valueChanged();
}

void BoundForm::followDocument()
{
    if (!m_address || isApplying())
        return;
    if (documentHasChanged())
        return reload();
    setScope(m_document.lastGoodFile().topology.scope);
    validate();
    if (!isPending())
        agree();
    setEnabled(written().exists() && m_document.isParsed());
    showNotice();
}

void BoundForm::apply(Moment moment)
{
    const bool isNamed = !m_address->nameKey.isEmpty() && m_address->step < 0;
    const QString nameKey = respelled(written(), YamlPath{m_address->nameKey}).first().key;
    const QString name = isNamed ? draft()[nameKey].text() : m_address->name;
    JsonObject values = value();
    if (isNamed)
        values[nameKey.toStdString()] = agreed().at(nameKey.toStdString());

    // Half a name is no name, so a rename waits until the user has finished.
    Result<> applied = patch(values);
    if (applied && name != m_address->name && moment != Moment::Pause)
        applied = rename(name);
    m_refusal = applied ? QString() : applied.error().message;
    setScope(m_document.lastGoodFile().topology.scope);
    validate();
    agree(!applied || name != m_address->name);
    showNotice();
}

Result<> BoundForm::patch(const JsonObject &values)
{
    const auto path = m_address->in(m_document.file().root);
    if (!path)
        return Error{tr("It is no longer in the file.")};
    const QString item = !m_address->name.isEmpty()  ? m_address->name
                         : m_address->list.isEmpty() ? tr("the lab")
                                                     : tr("link");
    const DocumentChange change{
        .description = tr("Edit %1").arg(item), .edits = editsTo(values, *path), .mergeKey = mergeKey()};
    return change.edits.empty() ? Result<>() : m_document.apply(change);
}

Result<> BoundForm::rename(const QString &name)
{
    const GateFile &file = m_document.file();
    const ItemAddress former = *m_address;
    if (name.isEmpty() || NamedSection{former.list, former.nameKey}.namesIn(file.root).contains(name))
        return Error{name.isEmpty() ? tr("It needs a name.") : tr("The name '%1' is taken.").arg(name)};
    DocumentSelection selection = m_document.selection();
    Result<DocumentChange> change;
    const auto follow = [&](QString &selected) { selected = selected == former.name ? name : selected; };
    if (former.list == u"nodes") {
        change = renameNode(m_document, former.name, name);
        std::ranges::for_each(selection.nodes, follow);
    } else if (former.list == u"tests") {
        change = renameTest(m_document, former.name, name);
        follow(selection.check);
    } else {
        change = DocumentChange{tr("Rename %1").arg(former.name),
                                {YamlEdit::set(*former.in(file.root) + YamlPath{former.nameKey}, json(name))}};
        follow(selection.scenario);
    }
    LABGATE_TRY(change);
    change->selection = selection;
    m_address->name = name;
    auto applied = m_document.apply(change);
    if (!applied)
        m_address = former;
    return applied;
}

void BoundForm::showNotice()
{
    using theme::Tone;
    if (!m_document.isParsed())
        return m_notice->setMessage(Tone::Error, tr("The YAML does not parse. Mend it there to edit here again."));
    if (!m_refusal.isEmpty() || (isPending() && hasNewErrors())) {
        const QString reason = m_refusal.isEmpty() ? generalErrors().value(0, tr("Mend the marked field.")) : m_refusal;
        return m_notice->setMessage(Tone::Error, tr("Not applied yet. %1").arg(reason));
    }
    // Some mistakes show only in the whole file, such as an address that another node has.
    const YamlNode values = written();
    QStringList lines = generalErrors();
    bool hasError = !lines.isEmpty();
    for (const Diagnostic &problem : m_document.file().problems.sorted()) {
        const bool isHere = std::ranges::any_of(values.entries(), [&](const YamlEntry &entry) {
            return covers(entry.key.span(), problem.span) || covers(entry.value.span(), problem.span);
        });
        if (isHere && !isPending() && lines.size() < mostNotices && !errors().contains(problem.message)) {
            lines << problem.message;
            hasError |= problem.severity == Severity::Error;
        }
    }
    const Tone tone = hasError ? Tone::Failed : Tone::Error;
    m_notice->setMessage(tone, lines.join('\n'));
}

} // namespace labgate
