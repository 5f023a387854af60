#include "app/print/printed_kit.h"

#include "engine/cards/set_variants.h"
#include "engine/match/forecasts.h"

#include <cmath>

namespace rr::paper {
namespace {

constexpr int kBoardPeriods = 5;
constexpr std::array kSideTints{QColor(0xFB, 0xE3, 0xD9), QColor(0xDD, 0xEA, 0xF8)};
constexpr std::array kSideColors{kRed, kBlue};

QRectF slice(const QRectF& whole, qreal top, qreal height, qreal inset = 16) {
    return {whole.x() + inset, whole.y() + top, whole.width() - 2 * inset, height};
}

void drawBoardCell(Press& press, const QRectF& cell, Seat side, int line, int period) {
    press.box(cell.adjusted(5, 5, -5, -5), 16, kSideTints.at(side), 2.5);
    press.write(slice(cell, 50, 110), QChar('A' + line) + QString::number(period),
                {92, QFont::ExtraBold, kSideColors.at(side)});
    press.picture(slice(cell, 175, 90, 30), QString("parts/wheel-%1").arg(period));
    press.write(slice(cell, 285, 36), press.say("period", period), {26, QFont::Bold, kInk, true});
}

void drawDeathZone(Press& press, const QRectF& cell) {
    press.box(cell.adjusted(5, 5, -5, -5), 16, QColor(0x46, 0x30, 0x4F), 2.5);
    press.icon(slice(cell, 100, 100), "skull", kPaper);
    press.write(slice(cell, 215, 40), press.say("death"), {26, QFont::Bold, kPaper, true});
}

void drawStock(Press& press, const QRectF& cell, Seat side) {
    press.box(cell.adjusted(5, 5, -5, -5), 16, kSideTints.at(side), 2.5);
    press.picture(slice(cell, 110, 90), "parts/cheese");
    press.write(slice(cell, 24, 40), press.say(side == 0 ? "first-player" : "second-player"),
                {26, QFont::ExtraBold, kSideColors.at(side), true});
    press.write(slice(cell, 215, 36), press.say("stock"), {22, QFont::Bold});
}

/// Numbered boxes, as large as the place allows.
void drawTrack(Press& press, const QRectF& place, const QStringList& labels, int fewestColumns) {
    const auto count = static_cast<int>(labels.size());
    int columns = fewestColumns;
    while (std::ceil(1.0 * count / columns) * place.width() / columns > place.height())
        ++columns;
    const qreal side = place.width() / columns;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const QRectF box(place.x() + index % columns * side, place.y() + row * side, side, side);
        press.box(box.adjusted(1.5, 1.5, -1.5, -1.5), side / 6, kWhite, std::min(2.0, side / 20));
        press.write(box.adjusted(3, 3, -3, -3), labels[index],
                    {static_cast<int>(side * 0.46), QFont::ExtraBold});
    }
}

QStringList countingFrom(int first, int last) {
    QStringList labels;
    for (int number = first; number <= last; ++number)
        labels << QString::number(number);
    return labels;
}

void drawTitledTrack(Press& press, const QRectF& place, const QString& icon, const QString& title,
                     const QStringList& labels) {
    press.icon({place.x(), place.y(), 26, 26}, icon, kInk);
    press.write({place.x() + 32, place.y(), place.width() - 32, 26}, title,
                {.size = 18, .weight = QFont::Bold, .flags = Qt::AlignVCenter});
    drawTrack(press, place.adjusted(0, 28, 0, 0), labels, 11);
}

bool hasRounds(const CardSet& set) {
    return sets::variantOf(set, "victory") != "knockout";
}

void drawBoxer(Press& press, const QRectF& place, Seat seat) {
    const CardSet& set = *press.job().set;
    press.box(place, 16, kSideTints.at(seat), 2.5);
    press.picture({place.x() + 14, place.y() + 10, 56, 56},
                  seat == 0 ? "parts/face-mouse" : "parts/face-rat");
    press.write({place.x() + 80, place.y() + 10, 600, 56},
                press.say(seat == 0 ? "first-boxer" : "second-boxer"),
                {30, QFont::ExtraBold, kSideColors.at(seat), true, false, Qt::AlignVCenter});
    drawTitledTrack(press, slice(place, 72, 102), "heart", press.say("life", set.rule("life")),
                    countingFrom(0, set.rule("life")));
    const int energy = ringHouseOf(set).energyAtStart(seat);
    drawTitledTrack(press, slice(place, 176, 102), "bolt", press.say("energy", energy),
                    countingFrom(0, set.rule("maxEnergy")));
    if (!hasRounds(set))
        return;
    drawTitledTrack(press, slice(place, 280, 102), "glove", press.say("dealt"),
                    countingFrom(0, set.rule("life") + set.rule("life") / 2));
}

struct Token {
    int count;
    const char* icon;
    const char* label; ///< A phrase's key, after "token.".
    QColor color;
};

std::vector<Token> tokensOf(const CardSet& set) {
    const auto ifAny = [&](int count, const auto& needsThem) {
        return std::ranges::any_of(set.cards(), needsThem) ? count : 0;
    };
    const int used = ifAny(2, [](const CardInfo& card) { return card.startsFaceUp(); });
    const int nextPunch = ifAny(
        4, [](const CardInfo& card) { return std::ranges::count(card.effects, "next-punch") > 0; });
    const int fixedAim = ifAny(2, [](const CardInfo& card) {
        return std::ranges::count(card.keywords, "fixed-aim") > 0 &&
               std::ranges::count(card.effects, "give-trait") > 0;
    });
    const QColor red(0xF8, 0xB6, 0x87);
    const QColor blue(0x9C, 0xCD, 0xF0);
    const QColor teal(0x8F, 0xD3, 0xC4);
    const QColor pink(0xDD, 0xA6, 0xCC);
    if (set.game() == GameId::Ring)
        return {{4, "heart", "life", red},
                {4, "bolt", "energy", kCheese},
                {4, "glove", "dealt", blue},
                {2, "bell", "round", teal},
                {2, "last-turn", "turn", teal},
                {16, "trophy", "round-won", pink},
                {nextPunch, "attack", "next-punch", red},
                {used, "check", "used", kPaper}};
    // The page holds 88.
    return {{22 - used - fixedAim, "cheese", "one", kCheese},
            {6, "cheese", "five", QColor(0xE9, 0x9E, 0x3E)},
            {8, "attack", "plus-one", red},
            {2, "attack", "minus-one", pink},
            {6, "shield", "plus-one", blue},
            {6, "shield", "minus-one", pink},
            {4, "ageless", "ageless", teal},
            {3, "any-line", "any-line", teal},
            {3, "any-troop", "any-troop", teal},
            {4, "splash", "splash", teal},
            {3, "sweep", "sweep", teal},
            {4, "doubled", "doubled", kCheese},
            {4, "blocked", "blocked", pink},
            {6, "fatigue", "fatigue", blue},
            {6, "crown", "chief", kPaper},
            {1, "sleep", "skip", blue},
            {fixedAim, "target", "fixed-aim", teal},
            {used, "check", "used", kPaper}};
}

} // namespace

void drawBoard(Press& press, int part) {
    for (int place = 0; place < kGridSide; ++place) {
        const int column = part * kGridSide + place;
        for (int line = 0; line < kGridSide; ++line) {
            const QRectF cell = gridCell(place, line);
            if (column < kBoardPeriods)
                drawBoardCell(press, cell, 0, line, column + 1);
            else if (column == kBoardPeriods)
                drawDeathZone(press, cell);
            else if (column <= 2 * kBoardPeriods)
                drawBoardCell(press, cell, 1, line, 2 * kBoardPeriods + 1 - column);
            else if (line != 1)
                drawStock(press, cell, line / 2);
            else
                press.write(slice(cell, 20, 310, 24), press.say("assembly"),
                            {.size = 19, .flags = int{Qt::AlignCenter} | Qt::TextWordWrap});
        }
    }
    press.cutMarks(kInk);
}

void drawTracks(Press& press) {
    const CardSet& set = *press.job().set;
    drawBoxer(press, slice(kGrid, 2, 392, 2), 0);
    drawBoxer(press, slice(kGrid, 662, 392, 2), 1);
    if (!hasRounds(set))
        return;
    const QRectF clock = slice(kGrid, 408, 240, 2);
    press.box(clock, 16, kPaper, 2.5);
    drawTitledTrack(press, slice(clock, 16, 102), "bell", press.say("round"),
                    countingFrom(1, set.rule("rounds")));
    drawTitledTrack(press, slice(clock, 124, 102), "last-turn", press.say("turn"),
                    countingFrom(1, 2 * set.rule("turnsPerRound")));
}

void drawTokens(Press& press) {
    constexpr int kColumns = 8;
    const qreal side = kGrid.width() / kColumns;
    // Ring's tokens stand on the boxes of its tracks.
    const qreal gap = press.job().set->game() == GameId::Ring ? 14 : 4;
    int index = 0;
    for (const Token& token : tokensOf(*press.job().set)) {
        for (int copy = 0; copy < token.count; ++copy, ++index) {
            const int row = index / kColumns;
            const QRectF disc = QRectF(index % kColumns * side, row * side, side, side)
                                    .adjusted(gap, gap, -gap, -gap);
            const qreal width = disc.width();
            const QString label = press.say(std::string("token.") + token.label);
            press.box(disc, width / 2, token.color, 2);
            press.icon(slice(disc, width * 0.1, width * 0.46, 0), token.icon, kInk);
            press.write(slice(disc, width * 0.56, width * 0.26, width * 0.14), label,
                        {label.size() > 2 ? 13 : 28, QFont::ExtraBold});
        }
    }
}

} // namespace rr::paper
