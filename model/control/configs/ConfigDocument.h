#pragma once

#include "document/TextDocument.h"

namespace labgate {

class CommandGrammar;
class LabController;

/// A node's FRR config or nftables ruleset. The real programs check it, in a sandbox, whenever it has changed.
class ConfigDocument : public TextDocument
{
    Q_OBJECT

public:
    ConfigDocument(LabController &controller, QString node, QUndoStack *sharedStack = nullptr);

    const QString &node() const { return m_node; }
    /// For a node that has been renamed, or a file that several nodes share.
    void setNode(const QString &node) { m_node = node; }
    bool isRuleset() const;
    std::vector<Diagnostic> problems() const override
    {
        return m_checked == text() ? m_problems : std::vector<Diagnostic>();
    }

    /// Calls back with the words that FRR takes next, given the text up to the cursor.
    void complete(const QString &textBefore, QObject *receiver, const std::function<void(const QStringList &)> &done);
    /// The line, from 1, that defines the route map or list which is named at this place; 0 if there is none.
    int definitionAt(int line, int column) const;

private:
    void check();

    LabController &m_controller;
    QString m_node;
    std::optional<QString> m_checked;
    std::vector<Diagnostic> m_problems;
    bool m_isChecking = false;
    /// By the kinds of the sections around a line.
    QHash<QString, std::shared_ptr<const CommandGrammar>> m_grammars;
    std::function<void()> m_waiting;
};

} // namespace labgate
