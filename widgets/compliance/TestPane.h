#pragma once

#include "RulePane.h"
#include "core/system/Delay.h"

class QComboBox;
class QStackedWidget;

namespace labgate::compliance {

class CodeEditor;
class ExplanationView;
class StateTree;

/// A test's expression or lines, beside the state of one device, with the verdict as one types.
class TestPane : public RulePane
{
    Q_OBJECT

public:
    explicit TestPane(const Desk &desk);

    void present(const RulePlace &place) override;
    void commit() override;
    void chooseDevice(const QString &name) override;

    /// The keys that this pane edits, and the inspector therefore does not.
    static const QStringList &lineKeys();
    /// Also one whose lines have all been removed.
    static bool isOfLines(const Rule &test);

private:
    QWidget *buildStateSide();
    void listDevices(const Rule &test);
    std::optional<Rule> draft() const;
    QString device() const;
    void tryOut();
    void fetchState();
    void complete();
    void insert(const JsonArray &path);

    RulePlace m_place;
    /// The pair of each device that the test selects.
    QHash<QString, QString> m_selected;
    QString m_wantedDevice;
    QByteArray m_shownState;
    Delay m_pause{0, [this] { tryOut(); }};
    QComboBox *m_devices;
    theme::Label *m_remark;
    QStackedWidget *m_editors;
    CodeEditor *m_code;
    DocumentForm *m_lines;
    theme::Banner *m_verdict;
    ExplanationView *m_steps;
    QStackedWidget *m_statePages;
    theme::Label *m_stateHint;
    StateTree *m_state;
};

} // namespace labgate::compliance
