#include "JobPane.h"

#include "PlanLook.h"
#include "control/plan/PlanProject.h"
#include "widgets/output/JsonTree.h"
#include "widgets/output/StreamView.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/DocumentForm.h"
#include "widgets/yaml/CodeView.h"
#include "widgets/yaml/DocumentView.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QRegularExpression>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace labgate {
namespace {

using theme::Tone;

std::vector<Field> fieldsFor(const YamlNode &draft)
{
    for (const Archetype archetype : {Archetype::Change, Archetype::Gate, Archetype::Volatile}) {
        if (draft["archetype"].text() == archetypeKey(archetype))
            return jobFields(archetype);
    }
    return jobFields(Archetype::Static);
}

QString jqPath(const JsonArray &steps)
{
    static const QRegularExpression plain(R"(\A[A-Za-z_]\w*\z)");
    QString path;
    for (const Json &step : steps) {
        const QString text = JsonView(step).text();
        path += step.is_string() && plain.match(text).hasMatch() ? '.' + text
                                                                 : '[' + QString::fromUtf8(compactJson(step)) + ']';
    }
    return path.startsWith('.') ? path : '.' + path;
}

} // namespace

JobPane::JobPane(PlanProject &project, PlanRunner &runner, QAction *choose, QWidget *parent)
    : QWidget(parent), m_project(project), m_runner(runner),
      m_asText(theme::newAction(this, "job.text", tr("YAML"), "code")),
      m_copy(theme::newAction(this, "job.copy", tr("Edit a copy"), "copy")),
      m_try(theme::newAction(this, "job.try", tr("Try"), "run-one")), m_name(new theme::ElidedLabel),
      m_notice(new theme::Banner), m_pages(new QStackedWidget), m_form(new DocumentForm), m_text(new DocumentView),
      m_fixed(new yaml::CodeView), m_device(new QComboBox),
      m_stages(theme::tabBar(tr("What to show"), {tr("Objects"), tr("Parsed"), tr("Output")})), m_objects(new JsonTree),
      m_parsed(new JsonTree), m_output(new StreamView(StreamView::Follow::Nothing)), m_finding(new theme::Banner)
{
    m_asText->setCheckable(true);
    m_copy->setToolTip(tr("Copy this catalogue entry into the project, and use the copy"));
    m_try->setToolTip(tr("Send the job's read-only commands to this device"));
    m_name->setObjectName("jobName");
    m_notice->setObjectName("jobNotice");
    m_fixed->setReadOnly(true);
    m_fixed->setAccessibleName(tr("The job's text"));
    auto *sheet = new QWidget;
    theme::scrollingColumn(sheet)->addWidget(m_form);
    for (QWidget *page : std::initializer_list<QWidget *>{sheet, m_text, m_fixed})
        m_pages->addWidget(page);

    QBoxLayout *head = theme::row({.margins = {12, 4, 6, 4}}, {{m_name, 1}});
    for (QAction *action : {m_copy, m_asText, choose}) {
        QToolButton *button = theme::actionButton(action, Qt::ToolButtonTextBesideIcon);
        head->addWidget(button);
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    QWidget *definition = theme::pane({{m_pages, 1}, m_notice});
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(definition);
    splitter->addWidget(m_trialSide = buildTrialSide());
    splitter->setSizes({550, 450});
    theme::tightColumn(this, {head, theme::rule(), {splitter, 1}});

    connect(m_asText, &QAction::toggled, this, &JobPane::showPage);
    connect(m_form, &DocumentForm::refused, this, &JobPane::failed);
    connect(m_copy, &QAction::triggered, this, [this] {
        const std::optional<DataJob> job = presentJob();
        const auto made = job ? m_project.createJob(QFileInfo(job->path).completeBaseName(), job->text) : Error();
        made ? emit copied(*made) : emit failed(made.error().message);
    });
}

QWidget *JobPane::buildTrialSide()
{
    theme::named(m_device, "jobDevice", tr("Device to try it on"));
    m_device->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_objects->setObjectName("jobObjects");
    m_parsed->setObjectName("jobParsed");
    m_parsed->setToolTip(tr("Click a value to make it the job's objects."));
    theme::named(m_output, "jobOutput", tr("Output"));
    m_finding->setObjectName("jobFinding");
    auto *views = new QStackedWidget;
    for (QFrame *view : std::initializer_list<QFrame *>{m_objects, m_parsed, m_output}) {
        view->setFrameShape(QFrame::NoFrame);
        views->addWidget(view);
    }
    QBoxLayout *row = theme::row({}, {{m_device, 1}, theme::actionButton(m_try, Qt::ToolButtonTextBesideIcon)});
    QBoxLayout *head = theme::column({.margins = {8, 8, 8, 2}, .spacing = 6}, {row, m_finding});
    QWidget *side = theme::pane({head, m_stages, theme::rule(), {views, 1}});

    connect(m_stages, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
    connect(m_try, &QAction::triggered, this, [this] {
        commit();
        m_trial.replies.clear();
        tryOut(true);
    });
    connect(m_device, &QComboBox::activated, this, [this] { tryOut(false); });
    connect(m_parsed, &JsonTree::valuePicked, this, &JobPane::useAsObjects);
    return side;
}

void JobPane::setJob(const QString &reference, const QStringList &targets)
{
    m_targets = targets;
    if (std::exchange(m_reference, reference) != reference) {
        commit();
        m_trial = {};
        ++m_attempt;
        showTrial();
    }
    refresh();
}

void JobPane::showEvent(QShowEvent *)
{
    refresh();
}

void JobPane::commit()
{
    m_form->flush();
}

std::optional<DataJob> JobPane::presentJob()
{
    if (m_document)
        return readJob(m_document->text(), m_document->path());
    const auto loaded = m_project.job(m_reference);
    return loaded && loaded->job->data() ? std::optional(*loaded->job->data()) : std::nullopt;
}

void JobPane::refresh()
{
    if (!isVisible())
        return;
    const QFileInfo file(QDir(m_project.folder()).absoluteFilePath(m_reference.section(':', 0, 0)));
    const bool isYaml = file.suffix() == u"yaml" || file.suffix() == u"yml";
    const auto own = file.isFile() && isYaml ? m_project.yamlDocument(file.filePath()) : nullptr;
    const auto code = file.isFile() && !isYaml ? m_project.textDocument(file.filePath()) : nullptr;
    m_document = own ? *own : nullptr;
    m_form->bind(m_document, {}, fieldsFor, {}, file.fileName());
    m_text->setDocument(m_document ? m_document : code ? *code : nullptr);

    const std::optional<DataJob> job = presentJob();
    const auto loaded = m_project.job(m_reference);
    const std::vector<Diagnostic> problems = job ? job->problems.sorted() : std::vector<Diagnostic>();
    if (m_document)
        m_document->setProblems(problems);
    const QString trouble = !problems.empty() ? problems.front().message : !loaded ? loaded.error().message : QString();
    m_notice->setMessage(trouble.isEmpty() ? Tone::Accent : Tone::Error,
                         trouble.isEmpty() ? theme::icon("info", Tone::Accent) : theme::icon("warning", Tone::Error),
                         trouble.isEmpty() ? loaded->note : trouble);
    m_name->setText(m_reference);
    m_copy->setEnabled(job && !m_document);
    m_asText->setEnabled(m_document != nullptr);
    if (const QString text = job && !m_document ? job->text : QString(); text != m_fixed->toPlainText())
        m_fixed->setPlainText(text);
    showPage();

    QStringList devices;
    for (const PlanDevice &device : m_project.inventory()) {
        if (job && job->suits(device.os) && (m_targets.isEmpty() || m_targets.contains(device.name)))
            devices << device.name;
    }
    const QString chosen = m_device->currentText();
    m_device->clear();
    m_device->addItems(devices);
    m_device->setCurrentIndex(std::max(0, int(devices.indexOf(chosen))));
    m_try->setEnabled(!devices.isEmpty());
    m_trialSide->setVisible(job.has_value());
    if (job && !m_trial.replies.isEmpty() && job->text != m_triedText)
        tryOut(false);
    else if (m_trial.replies.isEmpty() && m_trial.problem.isEmpty())
        showTrial();
}

void JobPane::showPage()
{
    m_pages->setCurrentIndex(!m_text->document() ? Fixed : m_document && !m_asText->isChecked() ? Fields : Text);
}

void JobPane::showSource(const QString &file, int line, int column)
{
    const auto document = m_project.textDocument(file);
    if (!document)
        return emit failed(document.error().message);
    m_asText->setChecked(true);
    m_name->setText(QDir(m_project.folder()).relativeFilePath(file));
    m_text->setDocument(*document);
    m_pages->setCurrentIndex(Text);
    m_text->goTo(line, column);
}

void JobPane::tryOut(bool mayAsk)
{
    const std::optional<DataJob> job = presentJob();
    if (!job || job->readings.empty() || m_device->currentText().isEmpty())
        return;
    m_triedText = job->text;
    if (mayAsk)
        m_finding->setMessage(Tone::Accent, theme::icon("history", Tone::Accent),
                              tr("Asking %1…").arg(m_device->currentText()));
    m_runner.tryJob(*job, m_device->currentText(), m_trial, mayAsk, this,
                    [this, attempt = ++m_attempt](const JobTrial &trial) {
                        if (attempt != m_attempt)
                            return;
                        m_trial = trial;
                        showTrial();
                    });
}

void JobPane::showTrial()
{
    m_objects->setJson(m_trial.objects);
    m_parsed->setJson(m_trial.parsed && m_trial.parsed->is_structured() ? m_trial.parsed : nullptr);
    for (JsonTree *tree : {m_objects, m_parsed})
        tree->setColumnWidth(0, tree->parentWidget()->width() * 11 / 20);
    m_output->reset();
    m_output->addOutput(m_trial.output);
    if (!m_trial.problem.isEmpty())
        return m_finding->setMessage(Tone::Error, m_trial.problem);
    if (!m_trial.objects) {
        return m_finding->setMessage(Tone::Muted, m_try->isEnabled()
                                                      ? tr("Try it to see what a device answers. That only reads.")
                                                      : tr("The target has no device that this job suits."));
    }
    const Json &objects = m_trial.objects->get_object().begin()->value();
    const size_t count = objects.is_object() ? objects.get_object().size() : objects.is_null() ? 0 : 1;
    const QString found = count == 1 ? tr("1 object") : tr("%1 objects").arg(count);
    m_finding->setMessage(Tone::Accent,
                          m_trial.eligible ? tr("%1, %2 eligible").arg(found).arg(*m_trial.eligible) : found);
}

void JobPane::useAsObjects(const JsonArray &path)
{
    if (!m_document)
        return;
    commit();
    const auto applied =
        m_document->apply(tr("Choose the objects"), {YamlEdit::set({"gather", "objects"}, json(jqPath(path)))});
    if (!applied)
        emit failed(applied.error().message);
}

} // namespace labgate
