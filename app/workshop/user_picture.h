#pragma once

#include <QCoreApplication>
#include <QImage>
#include <QUrl>

namespace rr::app {

/// A picture of the user's, in sRGB and with no metadata.
struct UserPicture {
    Q_DECLARE_TR_FUNCTIONS(rr::app::UserPicture)

public:
    static UserPicture read(const QUrl& file);

    /// In the shape of a card's window. A photo fills it, and a cut-out figure fits in it whole.
    [[nodiscard]] QRectF widestFrame() const;
    /// That part of it, shrunk for a card: a PNG if it has clear parts, or else a JPEG.
    [[nodiscard]] std::string fileOf(const QRectF& frame) const;
    /// The whole of it, small enough to show.
    [[nodiscard]] QUrl preview() const;

    QImage image;
    QString problem{}; ///< Why there is no image.
};

} // namespace rr::app
