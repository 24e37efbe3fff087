#pragma once

#include "control/plan/JobProbe.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QStackedWidget;
class QTabBar;

namespace labgate {

class DocumentForm;
class DocumentView;
class JsonTree;
class PlanProject;
class PlanRunner;
class StreamView;
class YamlDocument;

namespace theme {
class Banner;
class Label;
} // namespace theme

namespace yaml {
class CodeView;
}

/// A job's form or text and, beside it, what one device answers and what the job makes of that.
class JobPane : public QWidget
{
    Q_OBJECT

public:
    /// The button for `choose` stands in the pane.
    JobPane(PlanProject &project, PlanRunner &runner, QAction *choose, QWidget *parent = nullptr);

    /// A `job:` text. Nothing is read while the pane is hidden.
    void setJob(const QString &reference, const QStringList &targets);
    /// Shows any file of the project in place of the job's own.
    void showSource(const QString &file, int line, int column = 1);
    void commit();

signals:
    /// A catalogue entry has become this file of the project.
    void copied(const QString &reference);
    void failed(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Page { Fields, Text, Fixed };

    QWidget *buildTrialSide();
    void refresh();
    void showPage();
    std::optional<DataJob> presentJob();
    void tryOut(bool mayAsk);
    void showTrial();
    void useAsObjects(const JsonArray &path);

    PlanProject &m_project;
    PlanRunner &m_runner;
    QString m_reference;
    QStringList m_targets;
    QPointer<YamlDocument> m_document;
    JobTrial m_trial;
    /// The job's text that the trial is of, and the number of the latest attempt.
    QString m_triedText;
    int m_attempt = 0;

    QAction *m_asText;
    QAction *m_copy;
    QAction *m_try;
    theme::Label *m_name;
    theme::Banner *m_notice;
    QStackedWidget *m_pages;
    DocumentForm *m_form;
    DocumentView *m_text;
    yaml::CodeView *m_fixed;
    QWidget *m_trialSide = nullptr;
    QComboBox *m_device;
    QTabBar *m_stages;
    JsonTree *m_objects;
    JsonTree *m_parsed;
    StreamView *m_output;
    theme::Banner *m_finding;
};

} // namespace labgate
