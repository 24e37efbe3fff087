#pragma once

#include "RulePane.h"
#include "core/system/Delay.h"
#include "widgets/theme/Table.h"

class QComboBox;
class QPlainTextEdit;
class QStackedWidget;

namespace labgate::theme {
class Banner;
class Label;
} // namespace labgate::theme

namespace labgate::compliance {

class CodeEditor;
class StateTree;

/// The devices with their facts; for a selector, those that it picks, with their pairs.
class DevicesPane : public RulePane
{
    Q_OBJECT

public:
    explicit DevicesPane(const Desk &desk);

    void present(const RulePlace &place) override;

private:
    theme::Label *m_summary;
    QStackedWidget *m_pages;
    theme::Table *m_table;
};

/// For a serializer or a command: an output as it came, beside what it is parsed into.
class ParsingPane : public RulePane
{
    Q_OBJECT

public:
    explicit ParsingPane(const Desk &desk);

    void present(const RulePlace &place) override;
    void commit() override;

private:
    void listSamples(const Rule &rule);
    void showSample();
    void parse();

    RulePlace m_place;
    std::optional<RulePlace> m_listedFor;
    /// Not masked; nothing if the user's own text is shown.
    std::optional<Result<QByteArray>> m_sample;
    Delay m_pause{150, [this] { parse(); }};
    QComboBox *m_samples;
    CodeEditor *m_template;
    QPlainTextEdit *m_input;
    theme::Banner *m_problem;
    StateTree *m_result;
};

/// A name set's Python.
class NameSetPane : public RulePane
{
    Q_OBJECT

public:
    explicit NameSetPane(const Desk &desk);

    void present(const RulePlace &place) override;
    void commit() override;

private:
    CodeEditor *m_code;
};

} // namespace labgate::compliance
