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

QByteArray drawingNamed(const QString& name) {
    QFile file(":/art/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The pose refers by id to the boxer's colours, torso and head, and the head to the pose's eyes
/// and mouth and to the marks of wear. So the files only need to be put end to end.
QByteArray boxerNamed(const QString& name) {
    const QStringList words = name.split('/');
    const QString gloves = words.value(1).section('+', 1);
    QByteArray svg = drawingNamed("boxers/" + words.value(1).section('+', 0, 0));
    if (svg.isEmpty())
        svg = drawingNamed("boxers/rat");
    for (const QString& part :
         QStringList{"parts/gear", "gloves/" + (gloves.isEmpty() ? "plain" : gloves),
                     "wear/" + words.value(3, "0"), "poses/" + words.value(2)}) {
        const QByteArray more = drawingNamed("boxers/" + part);
        if (more.isEmpty())
            return {};
        svg = svg.first(svg.lastIndexOf("</svg>")) + more.sliced(more.indexOf('>') + 1);
    }
    return svg;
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
    if (name.startsWith("boxers/"))
        return boxerNamed(name);
    const QByteArray svg = drawingNamed(name);
    return svg.isEmpty() && name.startsWith("cards/") ? drawingNamed("parts/mouse") : svg;
}

QStringList cardArtNames() {
    return QDir(":/art/cards").entryList().replaceInStrings(".svg", "");
}

} // namespace rr::art
