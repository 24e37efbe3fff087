#include "ChangePage.h"

#include "control/review/ReviewSession.h"
#include "review/compare/TextDiff.h"
#include "widgets/config/ConfigEditor.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/yaml/CodeView.h"
#include "widgets/yaml/YamlPane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace labgate {
namespace {

using Way = ReviewSession::Way;

/// A column under a title bar, to which buttons can be added.
QBoxLayout *titledColumn(const QString &title, QWidget *detail, QWidget *button = nullptr)
{
    auto *bar = new QWidget;
    bar->setFixedHeight(bar->fontMetrics().height() + 20);
    QBoxLayout *row = theme::row({.in = bar, .margins = {12, 0, 6, 0}}, {theme::heading(title), {detail, 1}});
    if (button)
        row->addWidget(button);
    return theme::column({.spacing = 0}, {bar, theme::rule()});
}

} // namespace

ChangePage::ChangePage(ReviewSession &session, QAction *run) : m_session(session), m_pages(new QStackedWidget)
{
    auto *fromGit = new theme::EmptyState("history", tr("The files as they are now, against a git revision"),
                                          tr("Edit the topology and its configs wherever you like. The review shows "
                                             "how they differ, and what that alters."));
    fromGit->addButton(run);
    m_pages->addWidget(makeEditors());
    m_pages->addWidget(fromGit);
    theme::row({.in = this, .spacing = 0}, {makeSidebar(), theme::rule(Qt::Vertical), {m_pages, 1}});

    connect(&session, &ReviewSession::changeEdited, this, &ChangePage::refresh);
    connect(&session, &ReviewSession::opened, this, [this] {
        delete std::exchange(m_editor, nullptr);
        m_revision->setText(m_session.revision());
        refresh();
    });
}

QWidget *ChangePage::makeSidebar()
{
    m_way = theme::named(new QComboBox, "reviewWay", tr("How the change is written"));
    m_way->addItems({tr("Edit whole configs"), tr("Add lines to configs"), tr("Compare with git")});
    m_advice = theme::paragraph({}, theme::Tone::Muted);
    m_revision = theme::named(new QLineEdit, "reviewRevision", tr("Git revision"));
    m_revision->setPlaceholderText(tr("HEAD, main or a commit"));
    m_nodes = theme::named(new QListWidget, "reviewNodes", tr("Routers and firewalls"));
    m_nodes->setFrameShape(QFrame::NoFrame);
    m_nodes->setIconSize({16, 16});
    m_nodes->setSpacing(2);
    connect(m_way, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (Way(index) != m_session.way())
            m_session.setWay(Way(index));
    });
    connect(m_revision, &QLineEdit::textEdited, &m_session, &ReviewSession::setRevision);
    connect(m_nodes, &QListWidget::currentRowChanged, this, &ChangePage::showNode);

    QBoxLayout *top = theme::column({.margins = {12, 12, 12, 12}, .spacing = 8}, {m_way, m_revision, m_advice});
    auto *sidebar = new QWidget;
    sidebar->setFixedWidth(sidebar->fontMetrics().averageCharWidth() * 34);
    theme::tightColumn(sidebar, {top, theme::rule(), {m_nodes, 1}});
    return sidebar;
}

QWidget *ChangePage::makeEditors()
{
    m_currentTitle = new theme::ElidedLabel({}, theme::Tone::Muted);
    m_candidateTitle = new theme::ElidedLabel({}, theme::Tone::Muted);
    m_current = theme::named(new yaml::CodeView, "reviewCurrent", tr("Current config"));
    m_current->setSyntax(yaml::Syntax::Config);
    m_current->setReadOnly(true);
    m_current->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    auto *discard = theme::named(theme::iconButton("delete", tr("Discard this candidate")), "reviewDiscard");
    m_discard = discard;
    auto *invitation =
        new theme::EmptyState("file", tr("No change to this node"),
                              tr("A candidate is a file of its own. The current config stays as it is."));
    m_begin = theme::named(invitation->addButton(QString()), "reviewBegin");
    m_invitation = invitation;
    connect(discard, &QToolButton::clicked, this, &ChangePage::discard);
    connect(m_begin, &QPushButton::clicked, this, [this] {
        m_session.beginCandidate(node());
        if (m_editor)
            m_editor->goTo(m_session.way() == Way::AddedLines ? 2 : 1);
    });

    QBoxLayout *left = titledColumn(tr("Current"), m_currentTitle);
    left->addWidget(m_current, 1);
    m_candidateLayout = titledColumn(tr("Candidate"), m_candidateTitle, discard);
    m_candidateLayout->addWidget(invitation, 1);
    auto *editors = new QWidget;
    theme::row({.in = editors, .spacing = 0}, {{left, 1}, theme::rule(Qt::Vertical), {m_candidateLayout, 1}});
    return editors;
}

QString ChangePage::node() const
{
    return m_nodes->currentItem() ? m_nodes->currentItem()->text() : QString();
}

void ChangePage::refresh()
{
    const Way way = m_session.way();
    m_way->setCurrentIndex(int(way));
    m_advice->setText(QStringList{tr("A candidate takes the place of the node's config. What you delete is removed."),
                                  tr("A candidate is typed into the running node. Remove a line with 'no'."),
                                  tr("The revision is the baseline.")}
                          .at(int(way)));
    m_revision->setVisible(way == Way::Revision);
    m_nodes->setEnabled(way != Way::Revision);
    m_pages->setCurrentIndex(way == Way::Revision ? 1 : 0);
    m_begin->setText(way == Way::WholeConfigs ? tr("Edit a copy") : tr("Add lines"));

    const QStringList names = m_session.nodes();
    QString chosen = node();
    const QSignalBlocker quiet(m_nodes);
    while (m_nodes->count() > names.size())
        delete m_nodes->item(0);
    for (int i = 0; i < names.size(); ++i) {
        QListWidgetItem *item = i < m_nodes->count() ? m_nodes->item(i) : new QListWidgetItem(m_nodes);
        const bool isChanged = m_session.hasCandidate(names[i]);
        item->setText(names[i]);
        item->setIcon(isChanged ? theme::icon("review", theme::Tone::Accent) : theme::icon("file", theme::Tone::Muted));
        item->setFont(theme::scaledFont(1, isChanged ? QFont::DemiBold : QFont::Normal));
        item->setData(Qt::AccessibleDescriptionRole, isChanged ? tr("has a candidate") : QString());
        chosen = isChanged && !names.contains(chosen) ? names[i] : chosen;
    }
    m_nodes->setCurrentRow(int(std::max<qsizetype>(0, names.indexOf(chosen))));
    showNode();
}

void ChangePage::showNode()
{
    const QString name = node();
    const ConfigText current = m_session.currentConfig(name);
    const bool hasCandidate = !name.isEmpty() && m_session.hasCandidate(name);
    m_currentTitle->setText(current.file.isEmpty() ? tr("generated") : QFileInfo(current.file).fileName());
    if (m_current->toPlainText() != current.text)
        m_current->setPlainText(current.text);
    // One that is being typed in stays, even while it is empty.
    if (m_editor && (m_editedNode != name || (!hasCandidate && !m_editor->hasFocus())))
        delete std::exchange(m_editor, nullptr);
    if (hasCandidate && !m_editor) {
        m_editedNode = name;
        m_editor = new YamlPane(new ConfigEditor(m_session.candidate(name)));
        m_editor->focusProxy()->setObjectName("reviewCandidate");
        m_editor->focusProxy()->setAccessibleName(tr("Candidate config"));
        m_candidateLayout->addWidget(m_editor, 1);
        m_editor->show();
    }
    m_candidateTitle->setText(m_editor ? m_session.candidate(name).path().section('/', -3) : QString());
    m_invitation->setVisible(!m_editor);
    m_begin->setEnabled(!name.isEmpty());
    m_discard->setVisible(m_editor);
    tintDifferences();
}

void ChangePage::tintDifferences()
{
    auto *editor = m_editor ? qobject_cast<yaml::CodeView *>(m_editor->focusProxy()) : nullptr;
    const bool compares = editor && m_session.way() == Way::WholeConfigs;
    std::array<std::vector<SourceSpan>, 2> spans;
    std::array<int, 2> offsets{};
    for (const review::DiffLine &line : compares ? review::diffLines(m_current->toPlainText(), editor->toPlainText())
                                                 : std::vector<review::DiffLine>()) {
        for (const size_t side : {0U, 1U}) {
            if (line.sign == "-+"[side])
                spans[side].push_back({offsets[side], offsets[side] + int(line.text.size())});
            if (line.sign != "+-"[side])
                offsets[side] += int(line.text.size()) + 1;
        }
    }
    m_current->setEmphasis(spans[0]);
    if (editor)
        editor->setEmphasis(spans[1]);
}

void ChangePage::discard()
{
    theme::ask(this, tr("Discard the candidate for %1?").arg(node()),
               tr("Its file is deleted, and that cannot be undone."), {{tr("Discard"), [this, name = node()] {
                                                                            delete std::exchange(m_editor, nullptr);
                                                                            m_session.discardCandidate(name);
                                                                        }}});
}

} // namespace labgate
