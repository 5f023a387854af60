#include "app/print/art_files.h"

#include <QDir>

#include <mutex>

namespace rr::art {
namespace {

std::mutex shelfMutex;

sets::Pictures& shelf() {
    static sets::Pictures pictures;
    return pictures;
}

std::string shelved(const std::string& art) {
    const std::scoped_lock lock(shelfMutex);
    const auto found = shelf().find(art);
    return found == shelf().end() ? std::string() : found->second;
}

} // namespace

void shelve(const sets::Pictures& pictures) {
    const std::scoped_lock lock(shelfMutex);
    shelf().insert(pictures.begin(), pictures.end());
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
    const QImage whole = QImage::fromData(QByteArray::fromStdString(bytes));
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
