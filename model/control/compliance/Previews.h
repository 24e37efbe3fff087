#pragma once

#include "Auditor.h"

#include <stop_token>

namespace labgate {
class Workers;
}

namespace labgate::compliance {

/// Answers what the editors ask as one types, from the state that was collected. It contacts no device.
/// Each answer comes on the window's thread, unless a newer question of its kind has overtaken it.
class Previews : public QObject
{
    Q_OBJECT

public:
    template <typename T>
    using Answer = std::function<void(const T &)>;

    Previews(RuleProject &project, Auditor &auditor, Workers &workers);
    ~Previews() override;

    /// The test need not be as the rules have it.
    void tryTest(const Rule &test, const QString &device, const QString &pair,
                 const Answer<Result<RuleResult>> &answer);
    /// What may follow a dot after `owner`, or the names in scope.
    void members(const Rule &test, const QString &owner, const QString &device, const QString &pair,
                 const Answer<Result<QStringList>> &answer);
    /// Masked; compliance/Completion.h says how it is laid out. An item that cannot be read is its error's text.
    void stateTree(const QString &device, const Answer<std::shared_ptr<const Json>> &answer);
    /// Masked.
    void serialize(const QString &text, const Serializer &serializer, const Answer<Result<Json>> &answer);
    /// The rules, with what the evaluator finds added to their problems.
    void checkPrograms(const Answer<Rules> &answer);

    /// Equal as long as stateTree() would give the same.
    QByteArray stateVersion();

private:
    struct Sandbox;
    enum Question { Test, Members, State, Serializing, Checking, QuestionCount };

    std::shared_ptr<Sandbox> sandbox();
    template <typename T, typename Work>
    void ask(Question question, const Work &work, const Answer<T> &answer);

    RuleProject &m_project;
    Auditor &m_auditor;
    Workers &m_workers;
    int m_collection = 0;
    std::shared_ptr<Sandbox> m_sandbox;
    const std::shared_ptr<Evaluator> m_evaluator = std::make_shared<Evaluator>();
    std::array<std::stop_source, QuestionCount> m_stops;
};

} // namespace labgate::compliance
