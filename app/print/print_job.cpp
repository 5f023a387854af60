#include "app/print/print_job.h"

#include "app/print/printed_card.h"
#include "app/print/printed_kit.h"
#include "app/print/printed_rules.h"

#include <QBuffer>
#include <QPdfWriter>

namespace rr::paper {
namespace {

constexpr int kCardsPerPage = kGridSide * kGridSide;
constexpr int kDotsPerInch = 1200;
constexpr qreal kMillimetresPerInch = 25.4;

/// Draws one side of a sheet. An empty one is left blank.
using Side = std::function<void(Press&)>;

int copiesOf(const PrintJob& job, const CardInfo& card) {
    int copies = 1;
    if (job.cards == Cards::AllCopies && !card.starting) {
        copies = card.maxCopies;
    } else if (job.cards == Cards::Deck && !card.starting) {
        const auto found = job.deck.find(card.id);
        copies = found == job.deck.end() ? 0 : std::max(0, found->second);
    }
    return copies;
}

std::vector<const CardInfo*> cardsToPrint(const PrintJob& job) {
    std::vector<const CardInfo*> cards;
    for (int player = 0; player < (job.forTwo ? 2 : 1); ++player) {
        for (const CardInfo& card : job.set->cards())
            cards.insert(cards.end(), copiesOf(job, card), &card);
    }
    return cards;
}

void drawFronts(Press& press, std::span<const CardInfo* const> cards) {
    for (int place = 0; place < std::ssize(cards); ++place)
        drawCard(press, gridCell(place % kGridSide, place / kGridSide), *cards[place]);
    press.cutMarks(kWhite);
}

/// The columns run from the right, as the sheet turns on its long edge.
void drawBacks(Press& press, int count) {
    for (int place = 0; place < count; ++place)
        drawBack(press, gridCell(kGridSide - 1 - place % kGridSide, place / kGridSide));
}

std::vector<Side> kitSides(GameId game) {
    std::vector<Side> sides{drawRulesSheet};
    if (game == GameId::Ring)
        sides.emplace_back(drawTracks);
    for (int part = 0; game == GameId::Affinage && part < kBoardPages; ++part)
        sides.emplace_back([part](Press& press) { drawBoard(press, part); });
    sides.emplace_back(drawTokens);
    return sides;
}

std::vector<Side> sidesOf(const PrintJob& job, std::span<const CardInfo* const> cards) {
    std::vector<Side> sides;
    while (!cards.empty()) {
        const auto page = cards.first(std::min<std::size_t>(cards.size(), kCardsPerPage));
        cards = cards.subspan(page.size());
        sides.emplace_back([page](Press& press) { drawFronts(press, page); });
        if (job.backs)
            sides.emplace_back([page](Press& press) { drawBacks(press, page.size()); });
    }
    for (const Side& side : job.kit ? kitSides(job.set->game()) : std::vector<Side>()) {
        sides.push_back(side);
        if (job.backs)
            sides.emplace_back();
    }
    return sides;
}

QString titleOf(const PrintJob& job) {
    const bool namesDeck = job.cards == Cards::Deck && !job.deckName.empty();
    return QString::fromStdString(job.set->name() + (namesDeck ? " · " + job.deckName : ""));
}

/// The grid is centred, so that a back lies exactly behind its front.
void centreGrid(QPainter& painter, qreal dotsPerMillimetre) {
    painter.translate(painter.device()->width() / 2.0, painter.device()->height() / 2.0);
    painter.scale(dotsPerMillimetre / kMillimetre, dotsPerMillimetre / kMillimetre);
    painter.translate(-kGrid.center());
}

void drawPage(Press& press, const std::vector<Side>& sides, int page) {
    if (sides.at(page))
        sides[page](press);
    if (!press.job().backs || page % 2 == 0)
        press.footer(titleOf(press.job()), QString("%1 / %2").arg(page + 1).arg(sides.size()));
}

} // namespace

QPageSize paperOf(const PrintJob& job) {
    return QPageSize(job.letter ? QPageSize::Letter : QPageSize::A4);
}

QStringList unprintable(const PrintJob& job) {
    QString words = titleOf(job);
    for (const CardInfo& card : job.set->cards()) {
        if (copiesOf(job, card) == 0)
            continue;
        const std::string& note = card.note.in(job.language);
        words += QString::fromStdString(card.name.in(job.language) +
                                        (note.empty() ? card.flavour.in(job.language) : note));
    }
    return lackingFont(words);
}

int cardCount(const PrintJob& job) {
    int count = 0;
    for (const CardInfo& card : job.set->cards())
        count += copiesOf(job, card);
    return job.forTwo ? 2 * count : count;
}

int pageCount(const PrintJob& job) {
    const int sheets = (cardCount(job) + kCardsPerPage - 1) / kCardsPerPage +
                       (job.kit ? static_cast<int>(kitSides(job.set->game()).size()) : 0);
    return job.backs ? 2 * sheets : sheets;
}

QByteArray printedPdf(const PrintJob& job) {
    if (const int count = cardCount(job); count == 0 || count > kMaxPrintedCards)
        throw InputError(phrase("print.card-count", {count, kMaxPrintedCards}));
    const std::vector<const CardInfo*> cards = cardsToPrint(job);
    const std::vector<Side> sides = sidesOf(job, cards);

    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(titleOf(job));
    writer.setCreator("Rind & Ring");
    writer.setResolution(kDotsPerInch);
    writer.setPageLayout({paperOf(job), QPageLayout::Portrait, QMarginsF()});
    QPainter painter(&writer);
    centreGrid(painter, kDotsPerInch / kMillimetresPerInch);
    Press press(painter, job);
    const auto pages = static_cast<int>(sides.size());
    for (int page = 0; page < pages; ++page) {
        if (job.stop.stop_requested())
            return {};
        if (page > 0)
            writer.newPage();
        drawPage(press, sides, page);
        if (job.onProgress)
            job.onProgress(page + 1, pages);
    }
    painter.end();
    return file.data();
}

QImage pagePicture(const PrintJob& job, int page, int height) {
    const QSizeF millimetres = paperOf(job).size(QPageSize::Millimeter);
    QImage picture((millimetres * height / millimetres.height()).toSize(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    centreGrid(painter, height / millimetres.height());
    Press press(painter, job);
    const std::vector<const CardInfo*> cards = cardsToPrint(job);
    drawPage(press, sidesOf(job, cards), page);
    painter.end();
    return picture;
}

} // namespace rr::paper
