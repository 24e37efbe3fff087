#pragma once

#include "ParameterEdits.h"
#include "document/TextDocument.h"
#include "jobs/parameters/Parameters.h"

#include <QSet>

namespace labgate {

/// One test's parameter file, with the candidates that it was chosen from. An edit changes only its own span.
class ParameterDocument : public TextDocument
{
    Q_OBJECT

public:
    ParameterDocument(const ParameterStore &store, QString testId, QUndoStack *sharedStack = nullptr);

    /// The file need not exist.
    Result<> load();
    const QString &testId() const { return m_testId; }
    /// Null while there is no text, or it is not a JSON object.
    std::shared_ptr<const Json> parameters() const;
    std::vector<Diagnostic> problems() const override;
    const std::shared_ptr<const ParameterTable> &table() const { return m_table; }
    /// Nothing was unticked or edited since it was learned.
    bool isAsLearned() const;

    void setArchetype(std::optional<Archetype> archetype);
    void setCurrent(const std::shared_ptr<const CurrentState> &current);
    /// Around a learning run, so that the table can tell what it found.
    void beginLearning();
    void endLearning();

    // Rows are positions in table(). Each of these is one undo step.
    Result<> setTicked(const std::vector<int> &rows, bool isTicked);
    /// The rows must be sorted.
    Result<> tickOnly(const std::vector<int> &rows);
    /// The value keeps its type.
    Result<> setCell(int row, const QString &field, const QString &text);
    /// Ticked rows get the values that the devices show, or else the learned ones; those that are gone are unticked.
    Result<> takeCurrent(const std::vector<int> &rows);
    /// What stands at the top and is not structured.
    JsonObject knobs() const;
    Result<> setKnobs(const JsonObject &knobs, const QString &mergeKey = {});

signals:
    void tableChanged();

private:
    class State;

    Result<> edit(const QString &description, const std::vector<RowEdit> &edits);
    Result<> become(const QString &description, const Json &after, const QString &mergeKey = {});
    void loadCandidates();
    void keepUnticked();
    void rebuild();

    const ParameterStore m_store;
    const QString m_testId;
    ParameterSources m_sources;
    std::shared_ptr<const Json> m_beforeLearning;
    /// The rows that only the file had when learning began.
    QSet<QStringList> m_handWritten;
    std::shared_ptr<const ParameterTable> m_table = std::make_shared<ParameterTable>();
};

} // namespace labgate
