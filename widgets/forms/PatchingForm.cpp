#include "PatchingForm.h"

#include <QScopedValueRollback>

namespace labgate {
namespace {

constexpr std::chrono::milliseconds typingPause{400};

JsonObject objectOf(const YamlNode &mapping)
{
    return mapping.isMap() ? mapping.toJson().as_object() : JsonObject();
}

} // namespace

PatchingForm::PatchingForm(QWidget *parent) : Form(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, [this] { commit(Moment::Pause); });
    connect(this, &Form::editingFinished, this, [this] { commit(Moment::Finished); });
    connect(this, &Form::edited, this, [this](int input) {
        m_input = input;
        m_isPending = true;
        m_pause.start();
    });
}

void PatchingForm::flush()
{
    commit(Moment::Leaving);
}

void PatchingForm::commit(Moment moment)
{
    if (!m_isPending || m_isApplying || (moment != Moment::Leaving && hasNewErrors()))
        return;
    // Another edit may have moved or replaced the mapping, with the document yet to say so.
    if (!written().exists() || documentHasChanged())
        return;
    const QScopedValueRollback applying(m_isApplying, true);
    m_pause.stop();
    apply(moment);
}

YamlNode PatchingForm::withoutKeys(const YamlNode &mapping, const QStringList &keys, Qt::CaseSensitivity sensitivity)
{
    std::vector<YamlEntry> entries(mapping.entries().begin(), mapping.entries().end());
    std::erase_if(entries, [&](const YamlEntry &entry) { return keys.contains(entry.key.text(), sensitivity); });
    return YamlNode::map(std::move(entries), mapping.span());
}

YamlEdits PatchingForm::editsTo(const JsonObject &values, const YamlPath &path) const
{
    const Json before = m_agreed;
    const Json after = values;
    YamlEdits edits;
    for (const auto &[key, value] : JsonView(after).members()) {
        if (const JsonView former = JsonView(before)[key]; !former.exists() || former.value() != value.value())
            edits.push_back(YamlEdit::set(path + YamlPath{key}, value.value()));
    }
    for (const auto &[key, value] : JsonView(before).members()) {
        if (!JsonView(after)[key].exists())
            edits.push_back(YamlEdit::remove(path + YamlPath{key}));
    }
    return edits;
}

void PatchingForm::agree(bool isStillPending)
{
    m_isPending = isStillPending;
    m_agreed = objectOf(written());
    m_agreedErrors = errors();
}

bool PatchingForm::documentHasChanged() const
{
    return objectOf(written()) != m_agreed;
}

bool PatchingForm::hasNewErrors() const
{
    return std::ranges::any_of(errors(), [this](const QString &error) { return !m_agreedErrors.contains(error); });
}

QString PatchingForm::mergeKey() const
{
    return "form " + QString::number(m_input);
}

} // namespace labgate
