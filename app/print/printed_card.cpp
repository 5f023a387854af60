#include "app/print/printed_card.h"

#include "app/art/art_files.h"
#include "engine/core/phrases.h"
#include "engine/core/unicode.h"

namespace rr::paper {
namespace {

/// The face is laid out in the units of CardFace.qml.
constexpr QSizeF kFace(200, 280);
constexpr QRectF kRulesBox(14, 191, 172, 77);
constexpr int kWrapped = int{Qt::AlignCenter} | Qt::TextWordWrap;
/// A longer name can be set larger on two lines than on one.
constexpr int kLongestOnOneLine = 28;

struct KindLook {
    QColor color;
    const char* icon;
};

KindLook lookOf(const std::string& kind) {
    static const std::map<std::string, KindLook> looks{
        {"chief", {kCheese, "crown"}},      {"troop", {0x96552E, "troop"}},
        {"bonus", {0x1B7570, "bonus"}},     {"spell", {0x8E3577, "spell"}},
        {"attack", {kRed, "attack"}},       {"dodge", {kBlue, "dodge"}},
        {"riposte", {0x7A45B0, "riposte"}}, {"recovery", {0x25774F, "recovery"}},
        {"stance", {0x1B7570, "stance"}},   {"leader", {kCheese, "star"}},
        {"token", {0x566273, "token"}},     {"power", {kSoft, "power"}}};
    return looks.at(kind);
}

QString figureText(int figure) {
    return QString::number(figure).replace('-', QChar(u'−'));
}

void enterFace(Press& press, const QRectF& place, const QColor& border) {
    constexpr qreal kBorder = 2.4 * kMillimetre;
    const qreal scale = (place.width() - 2 * kBorder) / kFace.width();
    press.box(place, 0, border);
    press.painter().save();
    press.painter().translate(place.center());
    press.painter().scale(scale, scale);
    press.painter().translate(-kFace.width() / 2, -kFace.height() / 2);
}

void drawNote(Press& press, const QRectF& place, const CardInfo& card) {
    if (const QString note = press.worded(card.note); !note.isEmpty())
        press.write(place, note, {.size = 16, .flags = kWrapped});
    else
        press.write(place, press.worded(card.flavour),
                    {.size = 14, .color = kSoft, .serif = true, .italic = true, .flags = kWrapped});
}

void drawFigure(Press& press, qreal x, const QString& badge, int figure) {
    press.picture({x, 237, 46, 46}, badge);
    press.write({x + 8, 237, 30, 46}, figureText(figure), {27, QFont::ExtraBold, kWhite});
}

void drawAffinageBox(Press& press, const CardInfo& card) {
    const bool crowded = press.worded(card.note).size() > 90;
    const qreal inset = crowded && card.attack ? 26 : 2;
    drawNote(press,
             kRulesBox.adjusted(inset, 1, -inset,
                                crowded       ? -1
                                : card.attack ? -26
                                              : -18),
             card);
    if (!crowded)
        press.write({44, 251, 112, 16}, press.say("kind." + card.kind).toUpper(),
                    {11, QFont::Bold, kSoft});
    if (card.attack) {
        drawFigure(press, -5, "frames/attack", *card.attack);
        drawFigure(press, 159, "frames/defence", *card.defence);
    }
}

void drawEmblem(Press& press, QPointF centre, qreal side, const QColor& fill, const QString& icon) {
    const QRectF disc(centre - QPointF(side, side) / 2, QSizeF(side, side));
    press.box(disc, side / 2, fill, press.job().lowInk ? 2 : 0);
    press.icon(disc.adjusted(3, 3, -3, -3), icon, kWhite);
}

void drawRingBox(Press& press, const CardInfo& card) {
    const bool hasNote = !press.worded(card.note).isEmpty();
    const bool full = !card.stops.empty() && card.damage;
    const qreal height = full && !hasNote ? 38 : full ? 24 : 30;
    const qreal side = std::min<qreal>(height - 2, 29);
    const Lettering label{.size = 17, .weight = QFont::Bold, .flags = Qt::AlignVCenter};
    QRectF row(kRulesBox.topLeft(), QSizeF(kRulesBox.width(), height));
    if (!card.stops.empty()) {
        press.write(row.adjusted(3, 0, -110, 0), press.say("stops"), label);
        QPointF slot(row.x() + 82, row.center().y());
        for (const char* family : {"straight", "hook", "uppercut"}) {
            if (std::ranges::find(card.stops, family) != card.stops.end())
                drawEmblem(press, slot, side, kBlue, family);
            else
                press.icon({slot - QPointF(7, 7), QSizeF(14, 14)}, "minus", kSoft);
            slot.rx() += 36;
        }
        row.translate(0, height);
    }
    if (card.damage) {
        drawEmblem(press, {row.x() + 17, row.center().y()}, side, kRed,
                   card.family == "none" ? "no-family" : QString::fromStdString(card.family));
        press.write(row.adjusted(37, 0, -54, 0),
                    press.worded(sentence(phrase("family." + card.family))).chopped(1), label);
        press.write(row.adjusted(119, 0, -27, 0), figureText(*card.damage), {25, QFont::ExtraBold});
        press.icon({row.x() + 143, row.center().y() - 14, 28, 28}, "heart", kRed);
        row.translate(0, height);
    }
    row.setBottom(kRulesBox.bottom());
    if (!full || hasNote)
        drawNote(press, row.adjusted(2, 0, -2, 0), card);
}

QColor colourOf(const School* school) {
    return school == nullptr || school->colour.empty() ? QColor(0xC9, 0xB6, 0xCF)
                                                       : QColor(school->colour.c_str());
}

/// A designer's own school has no emblem, and shows its initial.
void drawSchool(Press& press, const School& school) {
    constexpr QRectF kBadge(162.5, 42, 32, 32);
    const QColor ink = qGray(colourOf(&school).rgb()) > 127 ? kInk : kWhite;
    const QString emblem = "schools/" + QString::fromStdString(school.id);
    press.box(kBadge, 8, colourOf(&school), 2.6);
    if (art::svgNamed(emblem).isEmpty())
        press.write(kBadge,
                    QString::fromStdString(
                        std::string(firstCharacters(school.name.in(press.job().language), 1))),
                    {21, QFont::ExtraBold, ink});
    else
        press.tinted(kBadge.adjusted(4, 4, -4, -4), emblem, ink);
}

/// On the border, under the face.
void drawVersion(Press& press) {
    press.write({20, 279, 160, 9}, QString::fromStdString(press.job().version),
                {8, QFont::Bold, kPaper});
}

void drawCost(Press& press, const CardInfo& card) {
    const GameId game = press.job().set->game();
    // Affinage's leaders are played, and so have a price even when it is 0.
    const bool worksByItself =
        card.startsFaceUp() && card.cost == 0 && (game == GameId::Ring || !card.triggers.empty());
    if (card.kind == "token" || worksByItself)
        return;
    press.picture({-2, -1, 48, 48}, "frames/cost-" + QString::fromLatin1(nameOf(game).data()));
    QString cost = figureText(card.cost);
    if (card.highestCost > card.cost)
        cost += u'–' + figureText(card.highestCost);
    press.write({4, -1, 36, 48}, cost, {30, QFont::ExtraBold});
}

void drawBadges(Press& press, const CardInfo& card, const QColor& kindInk) {
    drawCost(press, card);
    if (const School* school = press.job().set->school(card.school))
        drawSchool(press, *school);
    const KindLook look = lookOf(card.kind);
    press.box({162, 5, 33, 33}, 16.5, look.color, 2.6);
    press.icon({166, 9, 25, 25}, look.icon, kindInk);
}

} // namespace

void drawCard(Press& press, const QRectF& place, const CardInfo& card) {
    constexpr QRectF kWindow(9, 9, 182, 152);
    const QString kind = QString::fromStdString(card.kind);
    const QColor kindInk = card.kind == "chief" || card.isLeader() ? kInk : kWhite;
    enterFace(press, place, kInk);
    if (!press.job().lowInk)
        press.picture(kWindow, "frames/window-" + kind);
    press.picture(kWindow, "cards/" + QString::fromStdString(card.art));
    // The frame's shadow, made for the screen, would fall over the cut.
    press.painter().save();
    press.painter().setClipRect(QRectF(-4, 0, 208, kFace.height()), Qt::IntersectClip);
    if (card.isLeader() && !press.job().lowInk)
        press.tinted({-4, 0, 208, 288}, "frames/frame-leader",
                     colourOf(press.job().set->school(card.school)));
    else
        press.picture({-4, 0, 208, 288}, "frames/frame-" + kind);
    press.painter().restore();
    const QString name = press.worded(card.name);
    press.write({12, 156, 176, 32}, name,
                {21, QFont::ExtraBold, kindInk, true, false,
                 name.size() > kLongestOnOneLine ? kWrapped : int{Qt::AlignCenter}});
    if (press.job().set->game() == GameId::Ring)
        drawRingBox(press, card);
    else
        drawAffinageBox(press, card);
    drawBadges(press, card, kindInk);
    drawVersion(press);
    press.painter().restore();
}

void drawBack(Press& press, const QRectF& place) {
    const GameId game = press.job().set->game();
    enterFace(press, place, kPaper);
    if (press.job().lowInk) {
        press.box({9, 9, 182, 262}, 10, kWhite, 3);
        press.picture({40, 60, 120, 120}, "parts/face-mouse");
        press.write({20, 185, 160, 40}, QString::fromStdString(CardSet::builtIn(game)->name()),
                    {30, QFont::ExtraBold, kInk, true});
    } else {
        press.box({6, 6, 188, 268}, 3, kInk);
        press.picture({9, 9, 182, 262}, "parts/back-" + QString::fromLatin1(nameOf(game).data()));
    }
    press.painter().restore();
}

} // namespace rr::paper
