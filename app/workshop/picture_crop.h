#pragma once

#include "app/workshop/set_editor.h"
#include "app/workshop/user_picture.h"

namespace rr::app {

/// Takes a picture of the user's for the editor's card, once they have chosen what of it shows.
class PictureCrop : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor MEMBER editor_ REQUIRED)
    Q_PROPERTY(QUrl preview MEMBER preview_ NOTIFY opened)
    /// From 1, at which the card shows as much as it can.
    Q_PROPERTY(qreal zoom MEMBER zoom_ WRITE setZoom NOTIFY moved)
    /// Where the whole picture lies, if the card's window is 1 wide and 1 high.
    Q_PROPERTY(QRectF placement READ placement NOTIFY moved)

public:
    using Model::Model;

    [[nodiscard]] QRectF placement() const;
    void setZoom(qreal zoom);

    /// Reads it in the background, then emits `opened` or reports why it cannot be used.
    Q_INVOKABLE void open(const QUrl& file);
    /// Slides the picture, by shares of the window.
    Q_INVOKABLE void slide(qreal right, qreal down);
    Q_INVOKABLE void accept();

signals:
    void opened();
    void moved();

private:
    void frameAt(QPointF centre);

    SetEditor* editor_ = nullptr;
    std::string cardId_;
    UserPicture picture_;
    QUrl preview_;
    qreal zoom_ = 1;
    QRectF frame_; ///< In the picture's pixels.
};

} // namespace rr::app
