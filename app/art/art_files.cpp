#include "app/art/art_files.h"

#include <QColorSpace>
#include <QDir>

#include <mutex>

namespace rr::art {
namespace {

std::mutex shelfMutex;

sets::Pictures& shelf() {
    static sets::Pictures pictures;
    return pictures;
}

PictureSource& pictureSource() {
    static PictureSource source;
    return source;
}

std::string shelved(const std::string& art) {
    if (!art.starts_with("picture-"))
        return {};
    std::unique_lock lock(shelfMutex);
    if (const auto found = shelf().find(art); found != shelf().end())
        return found->second;
    const PictureSource source = pictureSource();
    lock.unlock();
    return source ? source(art) : std::string();
}

} // namespace

void shelve(const sets::Pictures& pictures) {
    const std::scoped_lock lock(shelfMutex);
    shelf().insert(pictures.begin(), pictures.end());
}

void drawFrom(PictureSource source) {
    const std::scoped_lock lock(shelfMutex);
    shelf().clear();
    pictureSource() = std::move(source);
}

sets::Pictures picturesOf(const CardSet& set) {
    sets::Pictures pictures;
    for (const CardInfo& card : set.cards()) {
        if (std::string bytes = shelved(card.art); !bytes.empty())
            pictures[card.art] = std::move(bytes);
    }
    return pictures;
}

QImage userPicture(const QString& name) {
    const std::string bytes = shelved(name.section('/', 1).toStdString());
    if (bytes.empty())
        return {};
    QImage whole = QImage::fromData(QByteArray::fromStdString(bytes));
    if (whole.colorSpace().isValid())
        whole.convertToColorSpace(QColorSpace::SRgb);
    QRect middle(QPoint(), kCardArtSize.scaled(whole.size(), Qt::KeepAspectRatio));
    middle.moveCenter(whole.rect().center());
    return whole.copy(middle);
}

QByteArray svgNamed(const QString& name) {
    QFile file(":/art/" + name + ".svg");
    if (!file.exists() && name.startsWith("cards/"))
        file.setFileName(":/art/parts/mouse.svg");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList cardArtNames() {
    return QDir(":/art/cards").entryList().replaceInStrings(".svg", "");
}

} // namespace rr::art
