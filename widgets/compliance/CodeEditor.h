#pragma once

#include "control/compliance/RuleProject.h"
#include "core/system/Delay.h"

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;
class QSyntaxHighlighter;

namespace labgate::compliance {

/// Edits a rule's expression, definitions or template, wherever that is stored. Python is coloured.
class CodeEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    enum class Syntax { Plain, Python };
    CodeEditor(RuleProject &project, const QString &name, Syntax syntax);

    /// Call it again whenever the rules have changed.
    void bind(const std::optional<RulePlace> &place);
    /// Puts what has been typed into its file's document.
    void flush();
    /// Offers those that fit in place of what was typed before the cursor.
    void offer(const QStringList &completions, const QString &typed);

signals:
    void typed();
    void completionWanted();
    void refused(const QString &message);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void focusOutEvent(QFocusEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void complete(const QString &completion);

    RuleProject &m_project;
    std::optional<RulePlace> m_place;
    /// What the rule held when the editor last agreed with it.
    QString m_agreed;
    QString m_lastSeen;
    bool m_isPending = false;
    Delay m_pause{500, [this] { flush(); }};
    QSyntaxHighlighter *m_highlighter = nullptr;
    QStringListModel *m_offers;
    QCompleter *m_completer;
};

} // namespace labgate::compliance
