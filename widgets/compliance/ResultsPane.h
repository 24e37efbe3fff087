#pragma once

#include "RulePane.h"

class QBoxLayout;
class QComboBox;
class QPushButton;
class QStackedWidget;

namespace labgate::theme {
class IconView;
}

namespace labgate::compliance {

class ExplanationView;
class MatrixView;

/// The latest run as a matrix, compared with an earlier one, and the explanation of the chosen verdict.
class ResultsPane : public QWidget
{
    Q_OBJECT

public:
    ResultsPane(const Desk &desk, QAction *run);

    void present();
    void goTo(const QString &test, const QString &device);

signals:
    void verdictChosen(const QString &test, const QString &device);
    void editWanted(const QString &test, const QString &device);
    void waiverWanted(const QString &test, const QString &device);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QComboBox *addChoice(QBoxLayout *row, const QString &name, const QString &label);
    void fitChoices();
    QWidget *buildDetails();
    void listRuns();
    void showSummary(const Report &report);
    void showCell();

    const Desk m_desk;
    bool m_isArranging = false;
    QStackedWidget *m_pages;
    theme::Banner *m_summary;
    theme::Label *m_notes;
    QList<QWidget *> m_captions;
    QComboBox *m_grouping;
    QComboBox *m_filter;
    QComboBox *m_earlier;
    MatrixView *m_matrix;
    theme::IconView *m_icon;
    theme::Label *m_title;
    theme::Label *m_message;
    QPushButton *m_edit;
    QPushButton *m_waive;
    ExplanationView *m_steps;
};

} // namespace labgate::compliance
