#pragma once

#include <QCoreApplication>
#include <QUrl>

namespace rr::app {

/// A picture of the user's, cut and shrunk for a card, in sRGB and with no metadata.
struct UserPicture {
    Q_DECLARE_TR_FUNCTIONS(rr::app::UserPicture)

public:
    static UserPicture read(const QUrl& file);

    std::string bytes; ///< A PNG if it has clear parts, or else a JPEG.
    QString problem{}; ///< Why there are no bytes.
};

} // namespace rr::app
