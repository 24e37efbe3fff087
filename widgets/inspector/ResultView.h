#pragma once

#include "control/lab/VerdictBook.h"

#include <QWidget>

class QBoxLayout;

namespace labgate {

class Fold;

/// One verdict with its explanation: expected against observed, the cause, and each command with its output.
class ResultView : public QWidget
{
    Q_OBJECT

public:
    explicit ResultView(QWidget *parent = nullptr);

    /// Without a verdict it shows `absence`.
    void setVerdict(const Verdict *verdict, const QString &absence = {});
    /// A result from the history, with every part of it.
    void setPastRun(const ResultNode &run);

signals:
    void consoleRequested(const QString &node, const QString &command);
    void definitionRequested(labgate::ResultRole role, const QString &name);

private:
    QBoxLayout *startAfresh();
    void explain(QBoxLayout *column, const ResultNode &result);
    Fold *addEvidence(QBoxLayout *column, const Evidence &evidence, const QString &observed);
    void addPart(QBoxLayout *column, const ResultNode &part);

    QWidget *m_content = nullptr;
    Json m_shown;
};

} // namespace labgate
