#pragma once

#include "compliance/reports/Report.h"

#include <QTextEdit>

namespace labgate::compliance {

/// Each step of a verdict with its value. Nothing in it is read as markup.
class ExplanationView : public QTextEdit
{
public:
    explicit ExplanationView(const QString &name);

    void setSteps(std::vector<ExplanationStep> steps);

protected:
    void changeEvent(QEvent *event) override;

private:
    void write();

    std::vector<ExplanationStep> m_steps;
};

} // namespace labgate::compliance
