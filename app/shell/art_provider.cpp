#include "app/shell/art_provider.h"

#include <QPainter>
#include <QSvgRenderer>

namespace rr::app {

QImage ArtProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    QFile file(":/art/" + id.section('@', 0, 0) + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QByteArray svg = file.readAll();
    if (const QString tint = id.section('@', 1); !tint.isEmpty())
        svg.replace("#FCF3DF", '#' + tint.right(6).toLatin1());

    QSvgRenderer renderer(svg);
    QSizeF fitted = renderer.viewBoxF().size();
    if (!requestedSize.isEmpty())
        fitted.scale(requestedSize, Qt::KeepAspectRatio);
    QImage image(fitted.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    *size = image.size();
    return image;
}

} // namespace rr::app
