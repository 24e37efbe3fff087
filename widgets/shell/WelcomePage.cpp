#include "WelcomePage.h"

#include "Examples.h"
#include "ProjectActions.h"
#include "document/Recovery.h"
#include "widgets/forms/FieldEditor.h"
#include "widgets/import/ImportActions.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QPushButton>
#include <QScrollArea>

namespace labgate {
namespace {

using theme::Tone;

/// A button with an icon, a title and a line or two below it.
class Card : public QPushButton
{
public:
    Card(const QString &icon, const QString &title, theme::Label *detail)
    {
        setAccessibleName(title);
        setAccessibleDescription(detail->text());
        setCursor(Qt::PointingHandCursor);
        auto *name = new theme::ElidedLabel(title);
        name->setFont(theme::scaledFont(1, QFont::DemiBold));
        QBoxLayout *texts = theme::column({.spacing = 2}, {name, detail});
        theme::row({.in = this, .margins = {14, 11, 14, 11}, .spacing = 12},
                   {new theme::IconView(theme::icon(icon, Tone::Accent), 22), {texts, 1}});
        detail->setAttribute(Qt::WA_TransparentForMouseEvents);
        detail->setTextInteractionFlags(Qt::NoTextInteraction);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

QLayout *masthead()
{
    auto *name = new theme::Label("Labgate");
    name->setFont(theme::scaledFont(2.1, QFont::DemiBold));
    theme::Label *promise = theme::paragraph(
        WelcomePage::tr("Prove a network change on real routing software before you make it."), Tone::Muted);
    promise->setFont(theme::scaledFont(1.15));
    QBoxLayout *texts = theme::column({.spacing = 2}, {name, promise});
    return theme::row({.spacing = 18}, {new theme::IconView(theme::icon("labgate"), 64), {texts, 1}});
}

QLayout *importCards(const ImportActions &imports)
{
    QBoxLayout *cards = theme::row({.spacing = 12});
    const auto add = [cards](QAction *action, const QString &icon, const QString &title, const QString &detail) {
        auto *card = new Card(icon, title, new theme::ElidedLabel(detail, Tone::Muted));
        card->setObjectName("card:" + action->objectName());
        QObject::connect(card, &QPushButton::clicked, action, &QAction::trigger);
        cards->addWidget(card, 1);
    };
    add(imports.configs, "node-frr", WelcomePage::tr("FRR configs"), WelcomePage::tr("A folder of them"));
    add(imports.fetch, "live", WelcomePage::tr("Running routers"), WelcomePage::tr("Through a testbed"));
    add(imports.containerlab, "lab", "containerlab", WelcomePage::tr("A .clab.yml file"));
    add(imports.pyats, "testbed", "pyATS", WelcomePage::tr("A testbed file"));
    QBoxLayout *section =
        theme::column({.spacing = 8}, {theme::heading(WelcomePage::tr("Bring your own network")), cards});
    return section;
}

} // namespace

WelcomePage::WelcomePage(ProjectActions &project, QAction *checkConfigs, QWidget *parent)
    : QWidget(parent), m_project(project)
{
    QBoxLayout *starts = theme::row({.spacing = 12});
    const auto addStart = [&](QAction *action, const QString &icon, const QString &detail) {
        auto *card = new Card(icon, action->iconText(), theme::paragraph(detail, Tone::Muted));
        connect(card, &QPushButton::clicked, action, &QAction::trigger);
        starts->addWidget(card, 1);
    };
    addStart(project.newProject, "new", tr("Draw a lab on an empty canvas"));
    addStart(project.openFolder, "open", tr("With a topology, a testbed or a plan"));
    addStart(project.openFile, "file", tr("A topology, plan, job or parameters"));
    addStart(checkConfigs, "comply", tr("Compliance for a folder of backups"));

    auto *content = new QWidget;
    content->setMaximumWidth(920);
    m_column = new QVBoxLayout(content);
    m_column->setSpacing(28);
    m_column->addLayout(masthead());
    m_column->addLayout(starts);
    m_column->addLayout(importCards(*project.imports));
    QBoxLayout *centred = theme::row({}, {theme::Gap{}, {content, 100}, theme::Gap{}});
    auto *sheet = new QWidget;
    auto *frame = new QVBoxLayout(sheet);
    frame->addStretch(2);
    frame->addLayout(centred);
    frame->addStretch(3);
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(sheet);
    theme::tightColumn(this, {area});
}

void WelcomePage::showEvent(QShowEvent *)
{
    if (m_lists)
        discard(m_lists);
    m_lists = buildLists();
    m_column->addWidget(m_lists);
}

QWidget *WelcomePage::buildLists()
{
    auto *lists = new QWidget;
    QBoxLayout *row = theme::row({.in = lists, .spacing = 24});
    const auto addList = [row](const QString &title) {
        QBoxLayout *list = theme::column({.spacing = 8}, {theme::heading(title)});
        row->addLayout(list, 1);
        return list;
    };

    QBoxLayout *samples = addList(tr("Open a copy of an example"));
    for (const Example &example : examples()) {
        auto *card = new Card("lab", example.name, theme::paragraph(example.purpose, Tone::Muted));
        card->setObjectName("example:" + example.name);
        connect(card, &QPushButton::clicked, this, [this, name = example.name] { m_project.openExample(name); });
        samples->addWidget(card);
    }
    samples->addStretch();

    QBoxLayout *recent = addList(tr("Recent projects"));
    const QStringList unsaved = Recovery(defaultRecoveryFolder()).paths();
    const QStringList paths = ProjectActions::recentPaths().mid(0, 6);
    for (const QString &path : paths) {
        const QFileInfo file(path);
        const QString name = file.fileName() == u"topology.yaml" ? file.dir().dirName() : file.fileName();
        const QString place = path.startsWith(QDir::homePath() + '/') ? '~' + path.mid(QDir::homePath().size()) : path;
        auto *card = new Card("history", unsaved.contains(path) ? tr("%1 (has unsaved changes)").arg(name) : name,
                              new theme::ElidedLabel(place, Tone::Muted));
        card->setObjectName("recent:" + name);
        connect(card, &QPushButton::clicked, this, [this, path] { m_project.open(path); });
        recent->addWidget(card);
    }
    if (paths.isEmpty())
        recent->addWidget(theme::paragraph(tr("Projects that you open will be listed here."), Tone::Muted));
    recent->addStretch();
    return lists;
}

} // namespace labgate
