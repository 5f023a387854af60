#include "engine/review/wording.h"

#include "engine/affinage/table.h"
#include "engine/core/phrases.h"
#include "engine/ring/table.h"

#include <fmt/format.h>

namespace rr::review {
namespace {

/// Each kind of move has a phrase in each of two moods, "move." to name it and "do." to advise it.
class MoveWording {
public:
    MoveWording(const PlayerView& view, std::string_view mood) : view_(view), mood_(mood) {}

    [[nodiscard]] MoveWords of(const Option& option) const {
        if (option.move.verb == Verb::Keep)
            return {say(view_.piles(view_.seat()).asideSize > 0 ? "keep-rest" : "keep-hand"), {}};
        if (option.move.verb == Verb::Redraw) {
            const CardInfo& card = view_.card(option.move.card);
            return {say("redraw", {card.name}), card.id};
        }
        return view_.cardSet()->game() == GameId::Ring ? inRing(option.move) : inAffinage(option);
    }

private:
    [[nodiscard]] Text say(std::string_view key,
                           std::initializer_list<PhrasePart> parts = {}) const {
        return phrase(fmt::format("{}.{}", mood_, key), parts);
    }

    [[nodiscard]] MoveWords inAffinage(const Option& option) const {
        const Move move = option.move;
        const auto& table = view_.table<affinage::Table>();
        const auto on = [&](Cell cell) -> const CardInfo& {
            return view_.card(table.board[cell].card);
        };
        const auto isOwn = [&](Cell cell) { return affinage::sideOf(cell) == view_.seat(); };
        switch (move.verb) {
        case Verb::Next:
            return {say(table.phase == affinage::Phase::Play ? "no-card" : "no-step"), {}};
        case Verb::MoveChief:
            return {say("step", {troopName(on(move.first)), cellName(move.second)}),
                    on(move.first).id};
        case Verb::Sweep:
            return {say("sweep", {troopName(on(table.attacker))}), on(table.attacker).id};
        case Verb::Attack:
            return {say("aim", {troopName(on(table.attacker)), troopName(on(move.first)),
                                cellName(move.first)}),
                    on(table.attacker).id};
        default: break;
        }
        const CardInfo& card = view_.card(move.card);
        if (move.first == kNoCell)
            return {say("play", {card.name}), card.id};
        if (move.second != kNoCell)
            return {say("pair", {card.name, cellName(move.first), cellName(move.second)}), card.id};
        if (option.onLane)
            return {
                say(isOwn(move.first) ? "lane" : "enemy-lane", {card.name, lineName(move.first)}),
                card.id};
        if (!table.holds(move.first))
            return {say(card.attack ? "place" : "cell",
                        {card.attack ? troopName(card) : card.name, cellName(move.first)}),
                    card.id};
        return {say(isOwn(move.first) ? "troop" : "enemy-troop",
                    {card.name, troopName(on(move.first)), cellName(move.first)}),
                card.id};
    }

    [[nodiscard]] MoveWords inRing(Move move) const {
        if (move.card == kNoCard)
            return {say(move.verb == Verb::Take ? "take" : "end"), {}};
        const CardInfo& card = view_.card(move.card);
        std::string_view key = move.verb == Verb::Spit ? "spit" : "discard";
        if (move.verb == Verb::Play) {
            const bool answers = view_.table<ring::Table>().phase == ring::Phase::Answer;
            key = answers ? "answer" : card.damage ? "lead" : "play";
        }
        return {say(key, {card.name}), card.id};
    }

    const PlayerView& view_;
    std::string_view mood_;
};

} // namespace

MoveWords describeMove(const PlayerView& view, std::string_view move) {
    for (const Option& option : view.options()) {
        if (option.notation == move)
            return MoveWording(view, "move").of(option);
    }
    return {verbatim(std::string(move)), {}};
}

Text adviseMove(const PlayerView& view, const Option& option) {
    return MoveWording(view, "do").of(option).text;
}

bool looksPlural(const CardInfo& card) {
    const std::string& french = card.name.in("fr");
    const std::string noun = french.substr(0, french.find(' '));
    return card.name.in("en").ends_with('s') && (noun.ends_with('s') || noun.ends_with('x'));
}

Text troopName(const CardInfo& card) {
    return looksPlural(card) ? phrase("who.troop", {card.name}) : card.name;
}

bool isPass(Move move) {
    return move.verb == Verb::Next || move.verb == Verb::End || move.verb == Verb::Take ||
           move.verb == Verb::Keep;
}

Text lineName(Cell cell) {
    return verbatim(std::string(affinage::kLineNames[affinage::lineOf(cell)]));
}

Text cellName(Cell cell) {
    return verbatim(fmt::format("{}{}", affinage::kLineNames[affinage::lineOf(cell)],
                                affinage::periodOf(cell)));
}

} // namespace rr::review
