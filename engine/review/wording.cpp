#include "engine/review/wording.h"

#include "engine/affinage/table.h"
#include "engine/core/phrases.h"

#include <fmt/format.h>

namespace rr::review {
namespace {

constexpr std::size_t kMostMovesTold = 4;
/// In the order of Topic.
constexpr auto kTopicKeys = std::to_array<std::string_view>(
    {"loses", "wins", "exposed", "guarded", "falls", "kills", "winded", "loses-round", "wins-round",
     "keeps", "ages", "aged", "troops", "cheese", "chief-time", "deals", "takes", "energy",
     "cards"});

Text figure(int number) {
    return verbatim(std::to_string(number));
}

Text meanOf(int total) {
    if (total % kTrials == 0)
        return figure(total / kTrials);
    const int tenths = (20 * total + kTrials) / (2 * kTrials);
    return phrase("review.decimal", {figure(tenths / 10), figure(tenths % 10)});
}

Text lineName(int line) {
    return verbatim(std::string(affinage::kLineNames[line]));
}

Text cellName(Cell cell) {
    return verbatim(fmt::format("{}{}", affinage::kLineNames[affinage::lineOf(cell)],
                                affinage::periodOf(cell)));
}

MoveWords describeAffinageMove(const PlayerView& view, const Option& option) {
    const Move move = option.move;
    const auto& table = view.table<affinage::Table>();
    const auto on = [&](Cell cell) -> const CardInfo& { return view.card(table.board[cell].card); };
    const auto isOwn = [&](Cell cell) { return affinage::sideOf(cell) == view.seat(); };
    switch (move.verb) {
    case Verb::Next:
        return {phrase(table.phase == affinage::Phase::Play ? "move.no-card" : "move.no-step"), {}};
    case Verb::MoveChief:
        return {phrase("move.step", {on(move.first).name, cellName(move.second)}),
                on(move.first).id};
    case Verb::Sweep:
        return {phrase("move.sweep", {on(table.attacker).name}), on(table.attacker).id};
    case Verb::Attack:
        return {phrase("move.aim",
                       {on(table.attacker).name, on(move.first).name, cellName(move.first)}),
                on(table.attacker).id};
    default: break;
    }
    const CardInfo& card = view.card(move.card);
    if (move.first == kNoCell)
        return {card.name, card.id};
    if (move.second != kNoCell)
        return {phrase("move.pair", {card.name, cellName(move.first), cellName(move.second)}),
                card.id};
    if (const bool namesLane = option.notation.back() >= 'A'; namesLane)
        return {phrase(isOwn(move.first) ? "move.lane" : "move.enemy-lane",
                       {card.name, lineName(affinage::lineOf(move.first))}),
                card.id};
    if (!table.holds(move.first))
        return {phrase("move.place", {card.name, cellName(move.first)}), card.id};
    return {phrase(isOwn(move.first) ? "move.troop" : "move.enemy-troop",
                   {card.name, on(move.first).name, cellName(move.first)}),
            card.id};
}

MoveWords describeRingMove(const PlayerView& view, Move move) {
    if (move.card == kNoCard)
        return {phrase(move.verb == Verb::Take ? "move.take" : "move.end"), {}};
    const CardInfo& card = view.card(move.card);
    if (move.verb == Verb::Play)
        return {card.name, card.id};
    return {phrase(move.verb == Verb::Spit ? "move.spit" : "move.discard", {card.name}), card.id};
}

bool isPassing(const std::string& move) {
    return move == "next" || move == "end";
}

} // namespace

Text recommend(const PlayerView& view, const Variation& line) {
    Match match = view.imagine(0);
    std::vector<Text> moves;
    for (const std::string& move : line) {
        if (moves.size() == kMostMovesTold)
            return phrase("review.better-and-on", {joined(moves, "review.then")});
        if (moves.empty() || move != "next")
            moves.push_back(describeMove(match.view(view.seat()), move).text);
        match.play(move);
    }
    return phrase("review.better", {joined(moves, "review.then")});
}

MoveWords describeMove(const PlayerView& view, std::string_view move) {
    for (const Option& option : view.options()) {
        if (option.notation == move)
            return view.cardSet()->game() == GameId::Ring ? describeRingMove(view, option.move)
                                                          : describeAffinageMove(view, option);
    }
    return {verbatim(std::string(move)), {}};
}

Text tell(const PlayerView& view, const Grade& grade, const Fact& fact) {
    const auto& [subject, totals] = fact;
    const bool followed =
        !std::all_of(grade.playedLine.begin() + 1, grade.playedLine.end(), isPassing);
    const Text played = phrase(followed ? "review.this-followed" : "review.this");
    const Text better = phrase("review.that");
    const std::string key = fmt::format("fact.{}", kTopicKeys[static_cast<int>(subject.topic)]);
    if (isAmount(subject.topic))
        return sentence(phrase(key, {meanOf(totals[kPlayed]), meanOf(totals[kBetter])}));

    const auto nameOfCard = [&](CardIndex card) {
        return card == kNoCard ? Text() : view.card(card).name;
    };
    const bool ofBetter = subject.topic == Topic::ChiefGuarded || totals[kBetter] > totals[kPlayed];
    const Text clause =
        phrase(key, {ofBetter ? better : played, nameOfCard(subject.card), nameOfCard(subject.by),
                     lineName(subject.line), phrase("review.periods", subject.amount)});
    if (subject.topic == Topic::ChiefExposed || subject.topic == Topic::ChiefGuarded)
        return sentence(clause);
    const auto [fewer, more] = std::minmax(totals[kPlayed], totals[kBetter]);
    if (fewer == 0 && more == kTrials)
        return sentence(phrase(ofBetter ? "review.always-that" : "review.always-this", {clause}));
    return sentence(phrase(ofBetter ? "review.often-that" : "review.often-this",
                           {clause, figure(more), figure(kTrials), figure(fewer)}));
}

Text explain(const PlayerView& view, const Grade& grade, std::span<const Fact> facts) {
    std::vector<Text> sentences;
    for (const Fact& fact : facts)
        sentences.push_back(tell(view, grade, fact));
    if (facts.empty())
        sentences.push_back(phrase("review.no-event"));
    return joined(sentences);
}

} // namespace rr::review
