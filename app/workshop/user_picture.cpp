#include "app/workshop/user_picture.h"

#include "app/print/art_files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace rr::app {
namespace {

constexpr int kMostMegabytes = 25;
constexpr int kMostMegapixels = 50;
/// About 340 dots an inch on a printed card.
constexpr QSize kKeptSize = art::kCardArtSize * 3;

QByteArray encoded(const QImage& image, const char* format, int quality) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    image.save(&file, format, quality);
    return file.data();
}

} // namespace

UserPicture UserPicture::read(const QString& path) {
    const QFileInfo file(path);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (file.size() > kMostMegabytes << 20 ||
        qint64{size.width()} * size.height() > kMostMegapixels * 1'000'000LL)
        return {{},
                tr("%1 is too large. A picture may have up to %2 MB and %3 million pixels.")
                    .arg(file.fileName(), QString::number(kMostMegabytes),
                         QString::number(kMostMegapixels))};
    if (reader.format().startsWith("svg"))
        reader.setScaledSize(size.scaled(kKeptSize, Qt::KeepAspectRatio));
    QImage image = reader.read();
    if (image.isNull())
        return {{},
                tr("%1 cannot be read as a picture. Try a PNG or a JPEG.").arg(file.fileName())};

    // A photo fills the window. A cut-out figure is kept whole, with the card showing around it.
    const bool cutOut = image.hasAlphaChannel() && qAlpha(image.pixel(0, 0)) == 0;
    if (cutOut)
        image = image.scaled(kKeptSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QRect middle(QPoint(),
                 cutOut ? kKeptSize
                        : kKeptSize.scaled(image.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    middle.moveCenter(image.rect().center());
    image = image.copy(middle).scaled(kKeptSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    QByteArray bytes = image.hasAlphaChannel() ? encoded(image, "PNG", -1) : QByteArray();
    if (bytes.isEmpty() || std::cmp_greater(bytes.size(), sets::kMaxPictureBytes))
        bytes = encoded(image, "JPEG", 88);
    return {bytes.toStdString()};
}

} // namespace rr::app
