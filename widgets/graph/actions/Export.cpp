#include "Export.h"

#include "core/Tr.h"
#include "core/system/Files.h"
#include "widgets/graph/ScenePainter.h"
#include "widgets/theme/Theme.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

namespace labgate::graph {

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
