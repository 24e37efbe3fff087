#include "BoundForm.h"

#include "document/TopologyEdits.h"
#include "document/Written.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QScopedValueRollback>

namespace labgate {
namespace {

constexpr int pauseMilliseconds = 400;
constexpr int mostNotices = 3;

JsonObject objectOf(const YamlNode &mapping)
{
    return mapping.isMap() ? mapping.toJson().as_object() : JsonObject();
}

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
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, [this] { commit(Moment::Pause); });
    connect(this, &Form::editingFinished, this, [this] { commit(Moment::Finished); });
    connect(this, &Form::edited, this, [this](int input) {
        m_input = input;
        m_isPending = true;
        m_refusal.clear();
        m_pause.start();
        showNotice();
        emit valueChanged();
    });
    connect(&document, &TopologyDocument::changed, this, &BoundForm::followDocument);
    connect(&document, &TopologyDocument::opened, this, [this] {
        m_isPending = false;
        m_address.reset();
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

void BoundForm::flush()
{
    commit(Moment::Leaving);
}

YamlNode BoundForm::written() const
{
    const YamlNode &root = m_document.lastGoodFile().root;
    const auto path = m_address ? m_address->in(root) : std::nullopt;
    if (!path)
        return {};
    const YamlNode whole = yamlAt(root, *path);
    std::vector<YamlEntry> entries(whole.entries().begin(), whole.entries().end());
    std::erase_if(entries, [this](const YamlEntry &entry) { return m_apart.contains(entry.key.text().toLower()); });
    return YamlNode::map(std::move(entries), whole.span());
}

void BoundForm::reload()
{
    const YamlNode values = written();
    m_isPending = false;
    m_refusal.clear();
    m_agreed = objectOf(values);
    setScope(m_document.lastGoodFile().topology.scope);
    load(m_describerFor(values), values);
    m_agreedErrors = errors();
    setEnabled(values.exists() && m_document.isParsed());
    showNotice();
    emit valueChanged();
}

void BoundForm::followDocument()
{
    if (!m_address || m_isApplying)
        return;
    const YamlNode values = written();
    if (objectOf(values) != m_agreed)
        return reload();
    setScope(m_document.lastGoodFile().topology.scope);
    validate();
    if (!m_isPending)
        m_agreedErrors = errors();
    setEnabled(values.exists() && m_document.isParsed());
    showNotice();
}

bool BoundForm::hasNewErrors() const
{
    return std::ranges::any_of(errors(), [this](const QString &error) { return !m_agreedErrors.contains(error); });
}

void BoundForm::commit(Moment moment)
{
    if (!m_isPending || m_isApplying || !m_address || (moment != Moment::Leaving && hasNewErrors()))
        return;
    // Another edit may have moved or replaced the item, with the document yet to say so.
    if (objectOf(written()) != m_agreed)
        return;
    const QScopedValueRollback applying(m_isApplying, true);
    m_pause.stop();
    const bool isNamed = !m_address->nameKey.isEmpty() && m_address->step < 0;
    const QString nameKey = respelled(written(), YamlPath{m_address->nameKey}).first().key;
    const QString name = isNamed ? draft()[nameKey].text() : m_address->name;
    JsonObject values = value();
    if (isNamed)
        values[nameKey.toStdString()] = m_agreed[nameKey.toStdString()];

    // Half a name is no name, so a rename waits until the user has finished.
    Result<> applied = patch(values);
    if (applied && name != m_address->name && moment != Moment::Pause)
        applied = rename(name);
    m_refusal = applied ? QString() : applied.error().message;
    m_isPending = !applied || name != m_address->name;
    m_agreed = objectOf(written());
    setScope(m_document.lastGoodFile().topology.scope);
    validate();
    m_agreedErrors = errors();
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
    DocumentChange change{.description = tr("Edit %1").arg(item), .mergeKey = "form " + QString::number(m_input)};
    const Json before = m_agreed;
    const Json after = values;
    for (const auto &[key, value] : JsonView(after).members()) {
        if (const JsonView former = JsonView(before)[key]; !former.exists() || former.value() != value.value())
            change.edits.push_back(YamlEdit::set(*path + YamlPath{key}, value.value()));
    }
    for (const auto &[key, value] : JsonView(before).members()) {
        if (!JsonView(after)[key].exists())
            change.edits.push_back(YamlEdit::remove(*path + YamlPath{key}));
    }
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
        return m_notice->setMessage(Tone::Error, theme::icon("warning", Tone::Error),
                                    tr("The YAML does not parse. Mend it there to edit here again."));
    if (!m_refusal.isEmpty() || (m_isPending && hasNewErrors())) {
        const QString reason = m_refusal.isEmpty() ? generalErrors().value(0, tr("Mend the marked field.")) : m_refusal;
        return m_notice->setMessage(Tone::Error, theme::icon("warning", Tone::Error),
                                    tr("Not applied yet. %1").arg(reason));
    }
    // Some mistakes show only in the whole file, such as an address that another node has.
    const YamlNode values = written();
    QStringList lines = generalErrors();
    bool hasError = !lines.isEmpty();
    for (const Diagnostic &problem : m_document.file().problems.sorted()) {
        const bool isHere = std::ranges::any_of(values.entries(), [&](const YamlEntry &entry) {
            return covers(entry.key.span(), problem.span) || covers(entry.value.span(), problem.span);
        });
        if (isHere && !m_isPending && lines.size() < mostNotices && !errors().contains(problem.message)) {
            lines << problem.message;
            hasError |= problem.severity == Severity::Error;
        }
    }
    const Tone tone = hasError ? Tone::Failed : Tone::Error;
    m_notice->setMessage(tone, theme::icon("warning", tone), lines.join('\n'));
}

} // namespace labgate
