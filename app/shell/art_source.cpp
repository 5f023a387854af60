#include "app/shell/art_source.h"

#include <cmath>

namespace rr::app {

ArtSource::ArtSource(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &ArtSource::wantedChanged, this, &QQuickItem::polish);
}

void ArtSource::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    polish();
}

void ArtSource::updatePolish() {
    // A small picture is drawn twice as fine, or it would blur when it falls between two pixels.
    constexpr qreal kSmallSide = 400;
    QSizeF pixels = size() * density_;
    if (std::max(pixels.width(), pixels.height()) < kSmallSide)
        pixels *= 2;

    QUrl url;
    if (!name_.isEmpty() && !pixels.isEmpty()) {
        url = QString("image://art/%1x%2/%3")
                  .arg(std::ceil(pixels.width()))
                  .arg(std::ceil(pixels.height()))
                  .arg(name_);
    }
    if (std::exchange(url_, url) != url)
        emit urlChanged();
}

} // namespace rr::app
