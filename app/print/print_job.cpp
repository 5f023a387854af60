#include "app/print/print_job.h"

#include "app/print/print_run.h"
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

std::vector<const CardInfo*> cardsToPrint(const PrintJob& job) {
    const std::vector<PrintedCopies> run = printRun(job);
    std::vector<const CardInfo*> cards;
    for (int player = 0; player < (job.forTwo ? 2 : 1); ++player) {
        for (const PrintedCopies& copies : run)
            cards.insert(cards.end(), copies.count, copies.card);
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

std::vector<Side> kitSides(const PrintJob& job) {
    if (!job.kit || (job.since && !rulesDiffer(*job.set, *job.since)))
        return {};
    const GameId game = job.set->game();
    std::vector<Side> sides{drawRulesSheet};
    if (game == GameId::Ring)
        sides.emplace_back(drawTracks);
    if (job.since)
        return sides;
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
    for (const Side& side : kitSides(job)) {
        sides.push_back(side);
        if (job.backs)
            sides.emplace_back();
    }
    return sides;
}

QString titleOf(const PrintJob& job) {
    const bool namesDeck = job.cards == Cards::Deck && !job.deckName.empty();
    return QString::fromStdString(job.set->name() +
                                  (job.version.empty() ? "" : " · " + job.version) +
                                  (namesDeck ? " · " + job.deckName : ""));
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

std::string versionMark(int number, const std::string& title) {
    return 'v' + std::to_string(number) + (title.empty() ? "" : " · " + title);
}

QPageSize paperOf(const PrintJob& job) {
    return QPageSize(job.letter ? QPageSize::Letter : QPageSize::A4);
}

QStringList unprintable(const PrintJob& job) {
    QString words = titleOf(job);
    for (const PrintedCopies& copies : printRun(job)) {
        const CardInfo& card = *copies.card;
        const std::string& note = card.note.in(job.language);
        words += QString::fromStdString(card.name.in(job.language) +
                                        (note.empty() ? card.flavour.in(job.language) : note));
    }
    return lackingFont(words);
}

int cardCount(const PrintJob& job) {
    int count = 0;
    for (const PrintedCopies& copies : printRun(job))
        count += copies.count;
    return job.forTwo ? 2 * count : count;
}

int pageCount(const PrintJob& job) {
    const int sheets = (cardCount(job) + kCardsPerPage - 1) / kCardsPerPage +
                       static_cast<int>(kitSides(job).size());
    return job.backs ? 2 * sheets : sheets;
}

QByteArray printedPdf(const PrintJob& job) {
    if (job.since && pageCount(job) == 0)
        throw InputError(phrase("print.no-change"));
    if (const int count = cardCount(job); (count == 0 && !job.since) || count > kMaxPrintedCards)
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
