#pragma once

#include <QCache>
#include <QMutex>
#include <QQuickImageProvider>

namespace rr::app {

/// Draws the SVG that `image://art/64x48/parts/bucket` names, to fit that size. A suffix such as
/// `@ff8e78` swaps an icon's paper colour for that one, which needs no shader.
class ArtProvider : public QQuickImageProvider {
public:
    ArtProvider() : QQuickImageProvider(QQuickImageProvider::Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;

private:
    static constexpr qsizetype kCacheBytes = 24 << 20;

    QMutex mutex_;
    /// Qt's own cache keeps only 2 MB of pictures that are no longer shown.
    QCache<QString, QImage> drawn_{kCacheBytes};
};

} // namespace rr::app
