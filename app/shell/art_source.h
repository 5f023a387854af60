#pragma once

#include <QQuickItem>

namespace rr::app {

/// The address of a picture drawn for this item's size. It changes once before a frame, so the
/// sizes that an item goes through while it is made and laid out are never drawn.
class ArtSource : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER name_ NOTIFY wantedChanged)
    /// Device pixels to one unit of the item.
    Q_PROPERTY(qreal density MEMBER density_ NOTIFY wantedChanged)
    Q_PROPERTY(QUrl url READ url NOTIFY urlChanged)

public:
    explicit ArtSource(QQuickItem* parent = nullptr);

    [[nodiscard]] QUrl url() const { return url_; }

signals:
    void wantedChanged();
    void urlChanged();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void updatePolish() override;

private:
    QString name_;
    qreal density_ = 1;
    QUrl url_;
};

} // namespace rr::app
