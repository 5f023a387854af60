#include "app/shell/art_provider.h"

#include "app/art/art_files.h"

#include <QPainter>
#include <QSvgRenderer>

namespace rr::app {
namespace {

QImage drawArt(const QString& id) {
    const QString bounds = id.section('/', 0, 0);
    const QString name = id.section('/', 1);
    const QSize room(bounds.section('x', 0, 0).toInt(), bounds.section('x', 1).toInt());
    if (const QImage photo = art::userPicture(name); !photo.isNull())
        return photo.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QByteArray svg = art::svgNamed(name.section('@', 0, 0));
    if (svg.isEmpty())
        return {};
    if (const QString tint = name.section('@', 1); !tint.isEmpty())
        svg.replace("#FCF3DF", '#' + tint.right(6).toLatin1());

    QSvgRenderer renderer(svg);
    const QSizeF fitted = renderer.viewBoxF().size().scaled(room, Qt::KeepAspectRatio);
    QImage image(fitted.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    return image;
}

} // namespace

QImage ArtProvider::requestImage(const QString& id, QSize* size, const QSize&) {
    QMutexLocker lock(&mutex_);
    const QImage* known = drawn_.object(id);
    QImage image = known != nullptr ? *known : QImage();
    if (known == nullptr) {
        // A picture drawn in the background must not keep the UI thread waiting.
        lock.unlock();
        image = drawArt(id);
        lock.relock();
        drawn_.insert(id, new QImage(image), image.sizeInBytes());
    }
    *size = image.size();
    return image;
}

} // namespace rr::app
