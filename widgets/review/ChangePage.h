#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;
class QPushButton;
class QStackedWidget;
class QBoxLayout;

namespace labgate {

class ReviewSession;
class YamlPane;

namespace theme {
class Label;
}
namespace yaml {
class CodeView;
}

/// A node's config beside its candidate, with the lines that differ tinted in both.
class ChangePage : public QWidget
{
    Q_OBJECT

public:
    explicit ChangePage(ReviewSession &session, QAction *run);

    /// Follows the topology, and which nodes have a candidate.
    void refresh();

private:
    QWidget *makeSidebar();
    QWidget *makeEditors();
    QString node() const;
    void showNode();
    void tintDifferences();
    void discard();

    ReviewSession &m_session;
    QComboBox *m_way;
    theme::Label *m_advice;
    QLineEdit *m_revision;
    QListWidget *m_nodes;
    QStackedWidget *m_pages;
    theme::Label *m_currentTitle;
    theme::Label *m_candidateTitle;
    yaml::CodeView *m_current;
    QBoxLayout *m_candidateLayout;
    QWidget *m_invitation;
    QPushButton *m_begin;
    QWidget *m_discard;
    YamlPane *m_editor = nullptr;
    QString m_editedNode;
};

} // namespace labgate
