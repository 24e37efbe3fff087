#pragma once

#include "TextState.h"
#include "TopologyDocument.h"

namespace labgate {

/// The topology's reading, with the selection and the positions that follow it through edits and undo.
class TopologyDocument::State final : public TextState
{
public:
    State(TextDocument &owner, const Kinds &known, const QString &recoveryFolder);

    void take(const StepEffect &effect) override;
    void push(const QString &description, StepEffect forward, const QString &mergeKey) override;
    void announce() override;
    void announceSelection();
    void store() override;
    Result<> saveTo(const QString &target) override;

    const Kinds &kinds;
    std::shared_ptr<const GateFile> file = std::make_shared<GateFile>();
    std::shared_ptr<const GateFile> lastGood = file;
    DocumentSelection selection;
    NodePositions positions;
    /// An edit has parsed the text that it made, which then need not be parsed again.
    std::optional<PatchedYaml> patched;

private:
    void parse() override;
    Result<> startAfresh() override;
    QSet<QString> filesNamed() const override;
    bool wouldReadOtherwise() const override;
    /// Until the text is saved, nodes that it no longer has may still come back.
    NodePositions positionsWorthKeeping() const;
    TopologyDocument &topology() const { return static_cast<TopologyDocument &>(document); }

    DocumentSelection m_announcedSelection;
    bool m_hasPositionsToStore = false;
};

} // namespace labgate
