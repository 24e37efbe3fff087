#pragma once

#include "TextDocument.h"
#include "core/yaml/YamlPatch.h"

namespace labgate {

/// Any YAML file, such as one of a plan, a job or compliance tests. Edits patch only their own spans.
class YamlDocument : public TextDocument
{
    Q_OBJECT

public:
    explicit YamlDocument(QUndoStack *sharedStack = nullptr, QObject *parent = nullptr);

    /// Of the present text. Missing while that is not YAML; a null scalar while it is empty.
    const YamlNode &root() const;
    /// What is wrong with it as YAML or, if nothing is, what setProblems() was last given.
    std::vector<Diagnostic> problems() const override;
    /// For whoever knows what the file means: call it from changed(), and editors underline them.
    void setProblems(std::vector<Diagnostic> problems);

    /// One undo step, unless nothing changes. On an error nothing has changed. Empty text counts as an empty mapping.
    Result<> apply(const QString &description, const YamlEdits &edits, const QString &mergeKey = {});

private:
    class State;
};

} // namespace labgate
