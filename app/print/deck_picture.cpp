#include "app/print/deck_picture.h"

#include "app/print/printed_card.h"

#include <cmath>

namespace rr::paper {
namespace {

constexpr QColor kNight(0x1B, 0x11, 0x22);
constexpr QColor kMute(0xC9, 0xB6, 0xCF);
constexpr int kPictureMargin = 36;
constexpr int kPictureHead = 150;
/// A card and the count under it.
constexpr QSize kPictureCell(228, 352);
constexpr QSize kPictureCard(214, 299);
constexpr int kFewestColumns = 5;

/// About 3 wide to 2 high, which a chat shows whole.
int columnsFor(int cards) {
    const auto rows = std::max<int>(1, std::lround(std::sqrt(cards / 2.4)));
    return std::max(kFewestColumns, (cards + rows - 1) / rows);
}

void drawCounted(Press& press, QPoint corner, const DeckEntry& entry) {
    drawCard(press, QRectF(corner, kPictureCard), *entry.card);
    if (entry.card->isLeader())
        return;
    const QRectF count(corner + QPoint(kPictureCard.width() / 2 - 40, kPictureCard.height() - 2),
                       QSize(80, 42));
    press.box(count, 21, kCheese, 3);
    press.write(count, u'×' + QString::number(entry.count), {30, QFont::ExtraBold});
}

} // namespace

QImage drawDeck(const DeckPicture& picture) {
    std::vector<DeckEntry> entries = deckEntries(*picture.set, picture.deck.cards);
    std::erase_if(entries, [](const DeckEntry& entry) { return entry.card == nullptr; });
    std::ranges::stable_sort(entries, {}, [](const DeckEntry& entry) {
        return entry.card->isLeader() ? -1 : entry.card->cost;
    });
    const auto count = static_cast<int>(entries.size());
    const int columns = columnsFor(count);
    const int inner = (columns - 1) * kPictureCell.width() + kPictureCard.width();
    const int cardsEnd = kPictureHead + (count + columns - 1) / columns * kPictureCell.height();
    const Lettering codeType{
        .size = 34, .weight = QFont::Bold, .flags = int{Qt::AlignCenter} | Qt::TextWordWrap};
    const QRectF codeBox(kPictureMargin, cardsEnd + 8, inner,
                         Press::heightOf(picture.code, inner - 32, codeType) + 32);

    QImage image(inner + 2 * kPictureMargin, qRound(codeBox.bottom()) + kPictureMargin,
                 QImage::Format_RGB32);
    image.fill(kNight);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    PrintJob job;
    job.set = picture.set;
    job.language = picture.language;
    Press press(painter, job);

    constexpr int kLeft = Qt::AlignLeft | Qt::AlignVCenter;
    constexpr int kBrandWidth = 300;
    press.write(QRect(kPictureMargin, 24, inner - kBrandWidth, 72),
                QString::fromStdString(picture.deck.name),
                {60, QFont::ExtraBold, kPaper, true, false, kLeft});
    press.write(QRect(kPictureMargin, 96, inner - kBrandWidth, 36), picture.caption,
                {28, QFont::Medium, kMute, false, false, kLeft});
    const int brand = kPictureMargin + inner - kBrandWidth + 20;
    press.picture(QRect(brand, 32, 60, 60), "app-icon");
    press.write(QRect(brand + 70, 32, kBrandWidth - 90, 60), "Rind & Ring",
                {36, QFont::ExtraBold, kCheese, true});

    for (int index = 0; index < count; ++index) {
        drawCounted(press,
                    {kPictureMargin + index % columns * kPictureCell.width(),
                     kPictureHead + index / columns * kPictureCell.height()},
                    entries[index]);
    }
    press.box(codeBox, 16, kPaper);
    press.write(codeBox.adjusted(16, 12, -16, -12), picture.code, codeType);
    painter.end();
    return image;
}

} // namespace rr::paper
