#include "PlanDraft.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/yaml/YamlWriter.h"

#include <QFile>
#include <QSet>

namespace labgate {
namespace {

/// A new file is made of entries that are set in its sections.
QString newFileText(const YamlEdits &edits)
{
    Json root = JsonObject();
    for (const YamlEdit &edit : edits)
        root.get_object()
            .emplace(edit.path.front().key.toStdString(), JsonObject())
            .first->value()
            .get_object()[edit.path.back().key.toStdString()] = edit.value.toJson();
    return blockYaml(root);
}

} // namespace

void PlanDraft::setList(const PlanItem &item, YamlPath path, const QString &key, const QStringList &names)
{
    // The key may be written in another letter case.
    QString spelling = key;
    for (const YamlEntry &entry : item.written.entries())
        spelling = entry.key.text().toLower() == key ? entry.key.text() : spelling;
    path << spelling;
    const QStringList written = item.written[spelling].isList() ? item.written[spelling].texts() : QStringList();
    if (names == written)
        return;
    if (names.isEmpty() || written.isEmpty()) {
        edit(item.file, names.isEmpty() ? YamlEdit::remove(path) : YamlEdit::set(path, json(names)));
        return;
    }
    // Item by item, so that each comment stays with its own. A new name takes the place of one that goes.
    const QSet<QString> wanted = setOf(names);
    const QSet<QString> present = setOf(written);
    qsizetype next = 0;
    for (int index = 0; index < written.size(); ++index) {
        if (wanted.contains(written[index]))
            next += names.value(next) == written[index] ? 1 : 0;
        else if (next < names.size() && !present.contains(names[next]))
            edit(item.file, YamlEdit::set(YamlPath(path) << index, json(names[next++])));
        else
            edit(item.file, YamlEdit::remove(YamlPath(path) << index));
    }
    for (; next < names.size(); ++next) {
        if (!present.contains(names[next]))
            edit(item.file, YamlEdit::append(path, json(names[next])));
    }
}

Result<> PlanDraft::apply()
{
    if (m_edits.isEmpty())
        return {};
    for (auto edits = m_edits.cbegin(); edits != m_edits.cend(); ++edits) {
        const PlanFile *file = m_plan.file(edits.key());
        if (!file) {
            m_texts[edits.key()] = newFileText(*edits);
            continue;
        }
        const auto patched = patchYaml(file->text, file->root, *edits);
        if (!patched)
            return patched.error().withContext(file->path);
        m_texts[file->path] = patched->text;
    }
    m_edits.clear();
    m_plan = loadPlan(m_plan.path, m_texts, m_plan.dataModelPath);
    return {};
}

Result<Amendment> PlanDraft::finish(Amendment amendment)
{
    LABGATE_TRY(apply());
    if (m_plan.hasErrors()) {
        return Error{Tr::tr("Nothing was written, because the plan would no longer be valid:") + '\n' +
                     m_plan.messages(Severity::Error).join('\n')};
    }
    for (auto text = m_texts.cbegin(); text != m_texts.cend(); ++text)
        amendment.texts.insert(text.key(), *text);
    return amendment;
}

Result<> Amendment::save(const Plan &plan) const
{
    const QStringList paths = texts.keys();
    for (const QString &path : paths) {
        const PlanFile *file = plan.file(path);
        const auto now = readText(path);
        if (file ? !now || *now != file->text : QFile::exists(path))
            return Error{Tr::tr("Nothing was written, because %1 has changed meanwhile.").arg(path)};
    }
    for (qsizetype done = 0; done < paths.size(); ++done) {
        const Result<> written = writeFile(paths[done], texts[paths[done]].toUtf8());
        if (written)
            continue;
        for (const QString &path : paths.first(done)) {
            if (const PlanFile *file = plan.file(path))
                LABGATE_TRY(writeFile(path, file->text.toUtf8()));
            else
                QFile::remove(path);
        }
        return written;
    }
    return {};
}

} // namespace labgate
