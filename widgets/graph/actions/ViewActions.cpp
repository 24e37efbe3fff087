#include "ViewActions.h"

#include "EditActions.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "widgets/graph/GraphView.h"
#include "widgets/graph/Notice.h"
#include "widgets/graph/ScenePainter.h"
#include "widgets/graph/layout/Layout.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Theme.h"

#include <QActionGroup>
#include <QFileInfo>

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <algorithm>
#include <cmath>

namespace labgate::graph {
namespace {

bool matches(const Scene &scene, size_t vertex, const QString &text)
{
    const Vertex &shape = scene.vertices()[vertex];
    QStringList words{shape.segment ? shape.title : shape.key, shape.detail};
    for (const size_t wire : shape.wires) {
        for (const WireEnd &end : scene.wires()[wire].ends) {
            for (const bool isIpv6 : {false, true}) {
                if (end.vertex == vertex && end.port && end.port->address(isIpv6))
                    words << end.port->address(isIpv6)->toString();
            }
        }
    }
    return words.join('\n').contains(text, Qt::CaseInsensitive);
}

} // namespace

ViewActions::ViewActions(GraphView &view, Notice &notice) : QObject(&view), m_view(view), m_notice(notice)
{
    const auto zoomTo = [this](double zoom) { m_view.zoomTo(zoom, m_view.rect().center()); };
    zoomIn = addViewAction(view, "zoomIn", tr("Zoom in"), "add", {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
                           [=, this] { zoomTo(m_view.zoom() * 1.25); });
    zoomOut = addViewAction(view, "zoomOut", tr("Zoom out"), "remove", {Qt::Key_Minus, QKeySequence::ZoomOut},
                            [=, this] { zoomTo(m_view.zoom() / 1.25); });
    actualSize = addViewAction(view, "actualSize", tr("Actual size"), {}, {Qt::Key_0}, [=] { zoomTo(1); });
    fit = addViewAction(view, "fit", tr("Fit to view"), "fit", {Qt::Key_F}, [this] { m_view.fit(); });
    coverage = addViewAction(view, "coverage", tr("Shade what no test covers"), "coverage", {Qt::Key_C}, [] {});
    coverage->setCheckable(true);
    connect(coverage, &QAction::toggled, this, [this](bool isOn) {
        m_view.changeOverlay().coverage =
            isOn ? std::optional(coverageOf(m_view.document().lastGoodFile())) : std::nullopt;
    });
    addLayouts();
    addLabels();
    exports << addViewAction(view, "exportSvg", tr("Export graph as SVG…"), {}, {},
                             [this] { exportAs(PictureFormat::Svg, "svg", tr("SVG pictures (*.svg)")); })
            << addViewAction(view, "exportPng", tr("Export graph as PNG…"), {}, {},
                             [this] { exportAs(PictureFormat::Png, "png", tr("PNG pictures (*.png)")); });

    const auto enable = [this] {
        for (QAction *action : layouts + exports + QList<QAction *>{zoomIn, zoomOut, actualSize, fit, coverage})
            action->setEnabled(!m_view.scene().vertices().empty());
    };
    connect(&view, &GraphView::sceneChanged, this, enable);
    enable();
}

void ViewActions::addLayouts()
{
    const auto add = [this](Layout layout, const QString &id, const QString &text,
                            const QList<QKeySequence> &keys = {}) {
        layouts << addViewAction(m_view, "layout." + id, text, {}, keys, [this, layout] {
            if (m_view.document().apply(DocumentChange{tr("Arrange"), {}, layOut(m_view.scene(), layout)}))
                m_view.fit();
        });
    };
    add(Layout::Automatic, "automatic", tr("Arrange automatically"), {Qt::Key_A});
    add(Layout::LeftToRight, "leftToRight", tr("Arrange left to right"));
    add(Layout::Tiers, "tiers", tr("Arrange in tiers"));
    add(Layout::Organic, "organic", tr("Arrange organically"));
    add(Layout::Circle, "circle", tr("Arrange in a circle"));
    add(Layout::Grid, "grid", tr("Arrange in a grid"));
}

void ViewActions::addLabels()
{
    auto *group = new QActionGroup(this);
    const auto add = [&](Labels shown, const QString &id, const QString &text) {
        labels << addViewAction(m_view, "labels." + id, text, {}, {}, [this, shown] { m_view.setLabels(shown); });
        labels.last()->setCheckable(true);
        labels.last()->setChecked(shown == Labels::Interfaces);
        group->addAction(labels.last());
    };
    add(Labels::Interfaces, "interfaces", tr("Label links with interfaces"));
    add(Labels::Addresses, "addresses", tr("Label links with addresses"));
    add(Labels::None, "none", tr("No link labels"));
}

bool ViewActions::findNode(const QString &text, int step)
{
    const Scene &scene = m_view.scene();
    const auto count = int(scene.vertices().size());
    const Hit current = m_view.current();
    const auto hub =
        current.link ? std::ranges::find(scene.vertices(), current.link, &Vertex::segment) : scene.vertices().end();
    int at = current.vertex ? int(*current.vertex) : int(hub - scene.vertices().begin());
    // While typing, a whole name wins over the longer ones that hold it.
    if (const Vertex *named = scene.vertex(text); named && step == 0)
        at = int(named - scene.vertices().data());
    for (int tried = 0; tried < count; ++tried) {
        const auto vertex = size_t((at + step + (step < 0 ? count - tried : tried)) % count);
        if (!matches(scene, vertex, text))
            continue;
        const QPointF centre = scene.vertices()[vertex].centre;
        if (m_view.zoom() < smallestLabelZoom) {
            m_view.panBy(m_view.rect().center() - m_view.toView(centre));
            m_view.zoomTo(1, m_view.rect().center());
        }
        m_view.reveal(centre);
        m_view.select({vertex, scene.vertices()[vertex].segment});
        return true;
    }
    return false;
}

void ViewActions::exportAs(PictureFormat format, const QString &suffix, const QString &filter)
{
    const QFileInfo file(m_view.document().path());
    const QString suggestion = file.path() + '/' + file.completeBaseName() + '.' + suffix;
    theme::chooseFile(&m_view, theme::FileChoice::Save, tr("Export graph"), suggestion, filter,
                      [this, format](const QString &path) {
                          const auto written =
                              exportPicture(m_view.scene(), Marks(m_view.scene(), m_view.overlay(), {}), format, path);
                          if (written)
                              m_notice.flash(theme::Tone::Accent, tr("Exported to %1").arg(path));
                          else
                              m_notice.flash(theme::Tone::Failed, written.error().message);
                      });
}

Result<> exportPicture(Scene scene, const Marks &marks, PictureFormat format, const QString &path)
{
    scene.setTextScale(1);
    scene.place({}, scene.labels());
    const QRectF area = scene.bounds().adjusted(-50, -40, 50, 30);
    const auto paintOn = [&](QPaintDevice &device, double zoom) {
        QPainter painter(&device);
        painter.scale(zoom, zoom);
        painter.translate(-area.topLeft());
        painter.fillRect(area.adjusted(-1, -1, 1, 1), theme::color(theme::Tone::Canvas));
        paintScene(painter, scene, marks, area, zoom);
    };

    QBuffer buffer;
    if (format == PictureFormat::Svg) {
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setTitle(Tr::tr("Network topology"));
        generator.setDescription(" ");
        generator.setSize(area.size().toSize());
        generator.setViewBox(QRectF({}, area.size()));
        paintOn(generator, 1);
        // A viewer that lacks the font would fall back on one with serifs.
        buffer.buffer().replace("font-family=\"" + scene.fonts().name.family().toUtf8(),
                                "font-family=\"" + scene.fonts().name.family().toUtf8() + ", sans-serif");
    } else {
        constexpr double mostPixels = 50e6;
        constexpr double longestSide = 16000;
        const double zoom = std::min({2.0, std::sqrt(mostPixels / (area.width() * area.height())),
                                      longestSide / std::max(area.width(), area.height())});
        QImage image((area.size() * zoom).toSize(), QImage::Format_RGB32);
        paintOn(image, zoom);
        if (!image.save(&buffer, "PNG"))
            return Error{Tr::tr("There is not enough memory for the picture. Export it as SVG.")};
    }
    return writeFile(path, buffer.data());
}

} // namespace labgate::graph
