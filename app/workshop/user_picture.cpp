#include "app/workshop/user_picture.h"

#include "app/art/art_files.h"
#include "app/base/user_files.h"
#include "app/workshop/svg_check.h"
#include "files/picture_file.h"
#include "files/reader.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QPainter>

#include <variant>

namespace rr::app {
namespace {

constexpr int kMostMegabytes = 25;
constexpr int kMostMegapixels = 50;
/// About 340 dots an inch on a printed card.
constexpr QSize kKeptSize = art::kCardArtSize * 3;
/// What Qt may allocate for the most pixels, at 16 bits a channel. Its default is 128 MB.
constexpr int kDecodedMegabytes = 8 * kMostMegapixels;
/// Enough to keep a card sharp when a third of the picture is cropped out of it.
constexpr QSize kCroppedFrom = kKeptSize * 3;
constexpr int kJpegQuality = 88;

std::string encoded(const QImage& image, const char* format, int quality = -1) {
    QBuffer file;
    image.save(&file, format, quality);
    return file.data().toStdString();
}

QString tooLarge() {
    return UserPicture::tr("it is too large. A picture may have up to %1 MB and %2 million pixels.")
        .arg(kMostMegabytes)
        .arg(kMostMegapixels);
}

QString unreadable() {
    return UserPicture::tr("it cannot be read as a picture. Try a PNG or a JPEG.");
}

QString objectionTo(const QByteArray& svg) {
    switch (faultOfSvg(svg)) {
    case SvgFault::Unreadable: return unreadable();
    case SvgFault::Linked:
        return UserPicture::tr("it links to another file. Export it as a PNG, and choose that.");
    case SvgFault::Effects:
        return UserPicture::tr("it uses clipping, masks or effects that would come out wrong. "
                               "Export it as a PNG, and choose that.");
    case SvgFault::None: break;
    }
    return {};
}

/// The picture, or why there is none.
std::variant<QImage, QString> decoded(const std::string& bytes) {
    if (bytes.size() > kMostMegabytes << 20)
        return tooLarge();
    if (const auto file = files::PictureFile::read(bytes); file && !file->isWhole)
        return UserPicture::tr("the file is cut off. Copy or download it again.");
    QBuffer file;
    file.setData(QByteArray::fromStdString(bytes));
    QImageReader::setAllocationLimit(kDecodedMegabytes);
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    if (reader.format().startsWith("svg")) {
        if (QString objection = objectionTo(file.data()); !objection.isEmpty())
            return objection;
        reader.setScaledSize(reader.size().scaled(kCroppedFrom, Qt::KeepAspectRatio));
    } else if (qint64{reader.size().width()} * reader.size().height() >
               kMostMegapixels * 1'000'000LL) {
        return tooLarge();
    }
    QImage image = reader.read();
    if (image.isNull())
        return unreadable();
    return image;
}

QImage shrunk(const QImage& image, QSize most) {
    if (image.width() <= most.width() || image.height() <= most.height())
        return image;
    return image.scaled(most, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
}

/// A QImage carries its file's text and colour profile, and would write them out again.
QImage pixelsInSrgb(QImage image, const QColorSpace& colours) {
    image.convertTo(QImage::Format_ARGB32);
    image.setColorSpace(colours);
    if (colours.isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    return QImage(image.constBits(), image.width(), image.height(), image.format()).copy();
}

bool hasClearParts(const QImage& image) {
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.width() * image.height());
    return std::ranges::any_of(pixels, [](QRgb pixel) { return qAlpha(pixel) < 255; });
}

/// A JPEG has no clear parts, so a cut-out that is too heavy is made smaller instead.
std::string lightFileOf(const QImage& image) {
    if (!hasClearParts(image))
        return encoded(image, "JPEG", kJpegQuality);
    constexpr qreal kShrinking = 0.9;
    std::string png = encoded(image, "PNG");
    for (QSize size = image.size(); png.size() > sets::kMaxPictureBytes;) {
        size *= kShrinking;
        png = encoded(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), "PNG");
    }
    return png;
}

} // namespace

UserPicture UserPicture::read(const QUrl& file) {
    if (!file.isLocalFile())
        return {{},
                tr("This picture is not a file on your computer. Save it first, then choose the "
                   "file.")};
    const auto refusal = [&file](const QString& cause) {
        return UserPicture{{}, tr("%1 cannot be used: %2").arg(file.fileName(), cause)};
    };
    try {
        const auto picture = decoded(files::readFile(file.toLocalFile(), kMostMegabytes << 20));
        if (const auto* image = std::get_if<QImage>(&picture))
            return {pixelsInSrgb(shrunk(*image, kCroppedFrom), image->colorSpace())};
        return refusal(std::get<QString>(picture));
    } catch (const files::FileError& error) {
        return refusal(UserFiles::causeOf(error));
    }
}

QRectF UserPicture::widestFrame() const {
    const bool isCutOut = !image.isNull() && qAlpha(image.pixel(0, 0)) == 0;
    QRectF frame({},
                 QSizeF(kKeptSize).scaled(image.size(), isCutOut ? Qt::KeepAspectRatioByExpanding
                                                                 : Qt::KeepAspectRatio));
    frame.moveCenter(QRectF(image.rect()).center());
    return frame;
}

std::string UserPicture::fileOf(const QRectF& frame) const {
    const qreal scale = kKeptSize.width() / frame.width();
    const QRect inside = frame.toAlignedRect() & image.rect();
    const QRect place =
        QRectF((inside.topLeft() - frame.topLeft()) * scale, QSizeF(inside.size()) * scale)
            .toAlignedRect();
    QImage kept(kKeptSize, QImage::Format_ARGB32);
    kept.fill(Qt::transparent);
    QPainter(&kept).drawImage(
        place.topLeft(),
        image.copy(inside).scaled(place.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return lightFileOf(kept);
}

QUrl UserPicture::preview() const {
    if (image.isNull())
        return {};
    const QSize size = image.size().scaled(kKeptSize * 1.5, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage small = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const bool isClear = hasClearParts(small.convertToFormat(QImage::Format_ARGB32));
    return {QString("data:image/%1;base64,").arg(isClear ? "png" : "jpeg") +
            QByteArray::fromStdString(encoded(small, isClear ? "PNG" : "JPEG")).toBase64()};
}

} // namespace rr::app
