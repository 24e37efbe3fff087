#include "TestbedGraph.h"

#include "control/plan/PlanRunner.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "widgets/graph/GraphPane.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTime>

namespace labgate {

using theme::Tone;

TestbedGraph::TestbedGraph(const Kinds &kinds, PlanRunner &runner)
    : m_runner(runner), m_document(kinds, m_folder.path()), m_pages(new QStackedWidget),
      m_status(theme::named(theme::paragraph({}, Tone::Muted), "testbedGraphStatus")),
      m_read(theme::named(new QPushButton, "readTestbedGraph"))
{
    setObjectName("testbedGraph");

    m_pages->addWidget(new theme::EmptyState("testbed", tr("Draw the testbed"),
                                             tr("Its links come from LLDP and addresses. That only reads.")));

    theme::tightColumn(this,
                       {{m_pages, 1}, theme::rule(), theme::row({.margins = {8, 4, 6, 4}}, {{m_status, 1}, m_read})});
    connect(m_read, &QPushButton::clicked, this, &TestbedGraph::read);
    connect(&runner, &PlanRunner::ended, this, [this] {
        if (m_document.isOpen())
            read();
    });
    forget();
}

// The graph refers to the document.
TestbedGraph::~TestbedGraph()
{
    delete m_graph;
}

void TestbedGraph::setMarks(const GraphMarks &marks)
{
    m_planMarks = marks;
    showMarks();
}

void TestbedGraph::forget()
{
    ++m_request;
    m_document.close();
    m_stateMarks = {};
    m_pages->setCurrentIndex(0);
    m_status->clear();
    m_read->setText(tr("Read the devices"));
    m_read->setEnabled(true);
}

void TestbedGraph::read()
{
    m_read->setEnabled(false);
    m_status->setText(tr("Reading…"));
    m_runner.survey(this, [this, request = ++m_request](const Result<state::Survey> &survey) {
        if (request != m_request)
            return;
        m_read->setEnabled(true);
        if (const Result<> drawn = survey ? draw(*survey) : survey.error(); !drawn)
            m_status->setText(maskSecrets(drawn.error().message));
    });
}

Result<> TestbedGraph::draw(const state::Survey &survey)
{
    if (!m_folder.isValid())
        return Error{m_folder.errorString()};
    const QString text = survey.topologyText("testbed");
    if (m_document.isOpen()) {
        // Nodes keep their places.
        m_document.replaceText({}, text);
    } else {
        LABGATE_TRY(writeFile(m_folder.filePath("topology.yaml"), text.toUtf8()));
        LABGATE_TRY(m_document.open(m_folder.path()));
    }
    m_stateMarks = {};
    for (const state::Survey::Device &device : survey.devices) {
        if (!device.failure.isEmpty())
            m_stateMarks.nodes[device.name] = {.tone = Tone::Error,
                                               .isDashed = true,
                                               .label = tr("not read"),
                                               .details = {maskSecrets(device.failure)}};
        else if (!device.sessionsDown.isEmpty())
            m_stateMarks.nodes[device.name] = {.tone = Tone::Failed,
                                               .label = tr("%1 down").arg(device.sessionsDown.size()),
                                               .details = device.sessionsDown};
    }
    for (const std::vector<state::Survey::Port> &link : survey.links) {
        for (const state::Survey::Port &port : link) {
            if (!survey.devices[port.first].interfaces[port.second].isUp)
                m_stateMarks.links[survey.endpoint(port)] = {
                    .tone = Tone::Failed, .isDashed = true, .label = tr("down")};
        }
    }
    m_status->setText(tr("Devices: %1, links: %2, as of %3")
                          .arg(survey.devices.size())
                          .arg(survey.links.size())
                          .arg(QTime::currentTime().toString("HH:mm:ss")));
    m_read->setText(tr("Read again"));
    if (!m_graph)
        m_pages->addWidget(m_graph = theme::named(new GraphPane(m_document), "testbedGraphPane"));
    m_pages->setCurrentWidget(m_graph);
    showMarks();
    return {};
}

void TestbedGraph::showMarks()
{
    if (!m_graph)
        return;
    GraphMarks marks = m_planMarks;
    for (const auto &[node, state] : m_stateMarks.nodes.asKeyValueRange()) {
        GraphMark both = state;
        both.verdict = marks.nodes[node].verdict;
        both.count = marks.nodes[node].count;
        both.details += marks.nodes[node].details;
        marks.nodes[node] = both;
    }
    marks.links.insert(m_stateMarks.links);
    m_graph->setModeMarks(marks);
}

} // namespace labgate
