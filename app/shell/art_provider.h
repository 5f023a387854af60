#pragma once

#include <QQuickImageProvider>

namespace rr::app {

/// Draws the SVG `image://art/parts/bucket` to fit the requested size. A suffix such as `@ff8e78`
/// swaps an icon's paper colour for that one, which needs no shader.
class ArtProvider : public QQuickImageProvider {
public:
    ArtProvider() : QQuickImageProvider(QQuickImageProvider::Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace rr::app
