#pragma once

#include "Amendment.h"
#include "core/yaml/YamlPatch.h"

namespace labgate {

/// A plan whose texts are being edited in memory.
class PlanDraft
{
public:
    explicit PlanDraft(Plan plan) : m_plan(std::move(plan)) {}

    /// As of the last `apply()`.
    const Plan &plan() const { return m_plan; }

    /// The file need not exist yet.
    void edit(const QString &file, YamlEdit edit) { m_edits[file].push_back(std::move(edit)); }
    /// Changes a list of names in an item at `path`. An empty list is removed.
    void setList(const PlanItem &item, YamlPath path, const QString &key, const QStringList &names);

    /// Patches the texts and loads the plan again, valid or not.
    Result<> apply();
    /// Applies, and fails unless the plan is valid.
    Result<Amendment> finish(Amendment amendment);

private:
    Plan m_plan;
    QMap<QString, YamlEdits> m_edits;
    QHash<QString, QString> m_texts;
};

} // namespace labgate
