#pragma once

#include "plans/run/PlanRun.h"
#include "support/TestFiles.h"

#include <QTemporaryDir>

namespace labgate {
class Lab;
}

namespace labgate::test {

/// Gives prepared answers, and notes what it was asked.
class ScriptedOperator : public Operator
{
public:
    bool isPresent() const override { return true; }
    bool approve(const Preview &preview, const std::stop_token &) override;
    bool release(const QString &message, const std::stop_token &) override;
    GateChoice gateFailed(const QString &, const QStringList &, const std::stop_token &) override;
    bool acceptLearned(const QString &, const std::vector<LearnedDifference> &, const std::stop_token &) override;

    bool says = false;
    std::function<void()> whileHolding;
    QList<GateChoice> choices;
    QStringList asked;
};

/// The link-drain example as a live lab, and a throwaway project whose plans run on it.
class PlanBench
{
public:
    PlanBench();
    ~PlanBench();

    /// A new project, and a new operator. The lab stays.
    void reset();
    QString path(const QString &relative) const { return m_project->filePath(relative); }

    /// Each phase is "ID=job ID=job ... [| more keys]", and depends on the one before it. A job may end in "@devices".
    void plan(const QStringList &phases);
    /// With the controllers of the project's testbed.yaml, if it has one.
    PlanResult run(PlanMode mode = PlanMode::Testing);
    PlanResult learn() { return run(PlanMode::Learning); }

    void setParameters(const QString &testId, const QByteArray &text) const;
    Json parameters(const QString &testId) const;
    /// Cuts a change's file down to these, each as "device:identifier", and sets knobs.
    void choose(const QString &testId, const QStringList &objects, const JsonObject &knobs = {}) const;

    void configure(const QString &node, const QString &lines);
    QString show(const QString &node, const QString &command);
    QString configs();
    void settle();

    PlanRunOptions options;
    /// Otherwise plans run on the devices of testbed.yaml alone.
    bool usesLab = true;
    Filters filters;
    ScriptedOperator person;
    std::stop_source stop;
    std::function<void(const Event &)> listener;

private:
    std::unique_ptr<Lab> m_lab;
    std::unique_ptr<Evaluator> m_evaluator;
    std::optional<QTemporaryDir> m_project;
};

/// "ID:status ID:status ..."
QString statuses(const PlanResult &run);
/// Every error and check, as "FAMILY message", a line each.
QString messages(const PlanResult &run);
/// "device: line", with " [rejected]" and the like after those that were not confirmed.
QStringList sentLines(const PlanResult &run);

} // namespace labgate::test

#define VERIFY_STATUSES(run, expected)                                                                                 \
    do {                                                                                                               \
        const labgate::PlanResult &verified = (run);                                                                   \
        QVERIFY2(labgate::test::statuses(verified) == QString(expected),                                               \
                 qPrintable(labgate::test::statuses(verified) + '\n' + labgate::test::messages(verified)));            \
    } while (false)
