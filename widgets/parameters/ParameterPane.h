#pragma once

#include "control/plan/JobProbe.h"
#include "control/plan/ParameterDocument.h"
#include "core/system/Delay.h"

#include <QPointer>
#include <QWidget>

class QStackedWidget;

namespace labgate {

class DocumentView;
class Form;
class ParameterGrid;
class StreamView;

namespace theme {
class Banner;
class Label;
} // namespace theme

/// The parameter editor: the candidates or the JSON, the knobs, and the commands that would be sent.
class ParameterPane : public QWidget
{
    Q_OBJECT

public:
    /// The buttons for these stand in the pane; what they do is the owner's.
    ParameterPane(QAction *learn, QAction *readCurrent, QWidget *parent = nullptr);

    /// Either may be null.
    void setDocument(ParameterDocument *document, const std::shared_ptr<const Job> &job);
    ParameterDocument *document() const { return m_document; }
    void showCommands(const Result<std::vector<DeviceCommands>> &commands);
    void showText(int line, int column);
    void commit();
    QList<QAction *> commands() const;

private:
    enum Page { Grid, Text, Empty };

    QWidget *buildFoot();
    void followDocument();
    void showSummary();
    void showKnobs();
    void commitKnobs();
    void showRefusal(const QString &message);
    bool isChange() const;

    QPointer<ParameterDocument> m_document;
    std::shared_ptr<const Job> m_job;
    QAction *m_asText;
    ParameterGrid *m_grid;
    DocumentView *m_text;
    QStackedWidget *m_pages;
    theme::Label *m_summary;
    theme::Banner *m_notice;
    QWidget *m_foot = nullptr;
    QWidget *m_knobSide = nullptr;
    QWidget *m_commandSide = nullptr;
    Form *m_knobs;
    theme::Label *m_commandTitle;
    StreamView *m_commandView;
    /// The knobs of the file, and the job's, when the form last agreed with them.
    std::optional<Json> m_agreedKnobs;
    Delay m_knobPause{400, [this] { commitKnobs(); }};
    int m_knobInput = 0;
};

} // namespace labgate
