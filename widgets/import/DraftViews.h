#pragma once

#include "import/Draft.h"

#include <QScrollArea>
#include <QTextBrowser>
#include <QTreeWidget>

namespace labgate {

/// A draft's questions, each with a field for its answer.
class QuestionList : public QScrollArea
{
    Q_OBJECT

public:
    QuestionList();

    void showQuestions(const std::vector<ImportQuestion> &questions);
    /// Reports what is being typed.
    void commit();
    /// As if it had been typed.
    void setAnswer(const QString &id, const QString &answer);

signals:
    void answered(const QString &id, const QString &answer);

private:
    class Row;

    QHash<QString, Row *> m_rows;
};

/// Notes, as text that can be selected.
class NoteView : public QTextBrowser
{
public:
    explicit NoteView(const QString &name);

    /// Returns how many it shows.
    int showNotes(const std::vector<ImportNote> &notes, const QList<ImportNote::Kind> &kinds);
};

/// What the lab cannot honour, under the names that exclude it.
class LimitList : public QTreeWidget
{
public:
    LimitList();

    void showLimits(const LabLimits &limits);
    /// False if a line has no name to exclude it by.
    bool isAllExcluded() const { return m_isAllExcluded; }

private:
    bool m_isAllExcluded = true;
};

} // namespace labgate
