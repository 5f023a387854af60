#include "engine/match/match.h"

#include "engine/core/json.h"
#include "engine/match/games.h"
#include "engine/match/legality.h"
#include "engine/match/move_reader.h"
#include "engine/match/state_check.h"

#include <cassert>

namespace rr {
namespace {

template <class G>
PlayerView viewFor(const Rules<G>& rules, const typename G::State& state, Seat seat,
                   const Trail<G>& trail = {}) {
    return PlayerView(std::make_shared<const PlayerView::Typed>(
        PlayerView::Typed{TypedView<G>{rules, viewOf(*rules.game, state, seat), trail}}));
}

template <class G>
typename G::Observer observerFor(const Rules<G>& rules, MoveReport& report) {
    return [&](const typename G::State& state, const Event& event) {
        report.events.push_back(event);
        for (const Seat seat : {0, 1})
            report.steps[seat].push_back({seenBy(event, seat), viewFor(rules, state, seat)});
    };
}

template <class G>
std::shared_ptr<const Match::Typed> sharedMatch(const TypedMatch<G>& match) {
    return std::make_shared<const Match::Typed>(Match::Typed{match});
}

void collectStrings(const Json& json, CardIds& strings) {
    if (json.is_string()) {
        strings.push_back(json.get<std::string>());
    } else if (json.is_structured()) {
        for (const Json& item : json)
            collectStrings(item, strings);
    }
}

Opening openingOf(const HeadStart& start, GameId game, const Roster& roster) {
    const OwnFigures& figures = start.figures;
    if (game == GameId::Ring ? figures.cheese.has_value() : figures.life || figures.energy)
        throw InputError(phrase("match.other-figure"));
    if (start.powers.size() > kMaxStartingPowers)
        throw InputError(phrase("position.many-powers", kMaxStartingPowers));
    Opening opening{{}, figures};
    for (const std::string& id : start.powers) {
        const CardIndex card = roster.indexOf(id);
        if (!roster[card].startsFaceUp() || roster[card].paper)
            throw InputError(phrase("position.no-power", {id}));
        if (opening.powers.placeOf(card) >= 0)
            throw InputError(phrase("position.same-power", {id}));
        opening.powers.add(card);
    }
    return opening;
}

/// Also writes the start out in full, so that the record owes nothing to later defaults.
template <class G>
Match startTyped(const Rules<G>& rules, Record record, MoveReport* opening) {
    const G& game = *rules.game;
    TypedMatch<G> match{rules, {}};
    if (record.position) {
        match.state = game.readPosition(*record.position);
        record.position = std::make_shared<const Json>(game.writePosition(match.state));
    } else {
        const DeckPair decks = stacksOf(game.roster(), *record.decks);
        match.state = game.start(decks, record.seed,
                                 opening != nullptr ? observerFor(rules, *opening) : nullptr,
                                 {openingOf(record.headStarts[0], G::kId, game.roster()),
                                  openingOf(record.headStarts[1], G::kId, game.roster())});
    }
    record.result = match.state.table.result;
    return {sharedMatch(match), std::move(record)};
}

} // namespace

Match::Match(std::shared_ptr<const Typed> typed, Record record)
    : typed_(std::move(typed)), record_(std::move(record)) {}

Match Match::start(const CardSetPtr& set, Record record, MoveReport* opening) {
    if (record.game != set->game())
        throw InputError(phrase("match.other-game", {nameOf(record.game)}));
    if (!record.setHash.empty() && record.setHash != set->hash())
        throw InputError(phrase("match.other-set", {excerpt(record.setHash)}));
    record.setHash = set->hash();
    record.moves.clear();
    record.rulesVersion = std::max(record.rulesVersion, set->rulesVersion());

    CardIds cardsInPlay;
    if (record.position) {
        collectStrings(*record.position, cardsInPlay);
    } else {
        if (!record.decks)
            record.decks = {set->standardDeck(), set->standardDeck()};
        for (const Seat seat : {0, 1}) {
            const CardIds& deck = (*record.decks)[seat];
            requireLegal(*set, deck, phrase(seat == 0 ? "deck.first" : "deck.second"),
                         record.headStarts[seat].borrowed);
            std::ranges::copy(deck, std::back_inserter(cardsInPlay));
            std::ranges::copy(record.headStarts[seat].powers, std::back_inserter(cardsInPlay));
        }
    }
    return std::visit([&](const auto& rules) { return startTyped(rules, record, opening); },
                      rulesFor(set, cardsInPlay, record.rulesVersion));
}

Match Match::replay(const CardSetPtr& set, const Record& record) {
    Match match = start(set, record);
    for (const std::string& move : record.moves) {
        try {
            match.play(move);
        } catch (const InputError& error) {
            throw InputError(
                phrase("record.move", {match.record().moves.size() + 1, causeOf(error)}));
        }
    }
    if (record.result && record.result->by == Ending::Concede && record.result->winner != kNobody)
        match.concede(other(record.result->winner));
    if (record.result && match.result() != record.result)
        throw InputError(phrase("record.other-result"));
    return match;
}

template <class Pick>
void Match::playPicked(const Pick& pick, MoveReport* report) {
    if (result())
        throw InputError(phrase("match.over"));
    std::visit(
        [&](auto match) {
            const auto& game = *match.rules.game;
            const Move legal = pick(game, match.state);
            [[maybe_unused]] const auto& before = std::get<decltype(match)>(typed_->typed).state;
            record_.moves.push_back(game.notation(match.state.table, legal));
            extendTrails(match.trails, game, match.state, legal);
            if (report != nullptr)
                game.apply(match.state, legal, observerFor(match.rules, *report));
            else
                game.apply(match.state, legal);
            assert(followsSoundly(game, before, match.state));
            if (!match.state.table.result && std::ssize(record_.moves) >= kMoveLimit) {
                match.state.table.result = Result{kNobody, Ending::Limit};
                if (report != nullptr)
                    observerFor(match.rules, *report)(
                        match.state, {.type = EventType::MatchEnded, .player = kNobody});
            }
            record_.result = match.state.table.result;
            typed_ = sharedMatch(match);
        },
        typed_->typed);
}

void Match::play(std::string_view move, MoveReport* report) {
    playPicked([&](const auto& game, const auto& state) { return readMove(game, state, move); },
               report);
}

void Match::play(Move move, MoveReport* report) {
    playPicked(
        [&]<class G>(const G& game, const typename G::State& state) {
            typename G::MoveList legal;
            game.listMoves(state, legal);
            if (std::ranges::find(legal, move) == legal.end())
                throw InputError(phrase("match.move-not-legal"));
            return move;
        },
        report);
}

void Match::concede(Seat loser) {
    if (result())
        return;
    std::visit(
        [&](auto match) {
            record_.result = match.state.table.result = Result{other(loser), Ending::Concede};
            typed_ = sharedMatch(match);
        },
        typed_->typed);
}

const CardSetPtr& Match::cardSet() const {
    return std::visit([](const auto& match) -> const CardSetPtr& { return match.rules.set; },
                      typed_->typed);
}

Seat Match::actor() const {
    if (result())
        return kNobody;
    return std::visit([](const auto& match) { return match.state.table.actor(); }, typed_->typed);
}

std::vector<std::string> Match::moves() const {
    std::vector<std::string> notations;
    std::visit(
        [&]<class G>(const TypedMatch<G>& match) {
            typename G::MoveList moves;
            match.rules.game->listMoves(match.state, moves);
            for (const Move move : moves)
                notations.push_back(match.rules.game->notation(match.state.table, move));
        },
        typed_->typed);
    return notations;
}

PlayerView Match::view(Seat seat) const {
    return std::visit(
        [&](const auto& match) {
            return viewFor(match.rules, match.state, seat, match.trails[seat]);
        },
        typed_->typed);
}

Json Match::position() const {
    return std::visit(
        [](const auto& match) { return match.rules.game->writePosition(match.state); },
        typed_->typed);
}

Json Match::describe(const Event& event) const {
    Json json{{"type", nameOf(event.type)},
              {"player", event.player == kNobody ? Json() : Json(event.player)}};
    std::visit(
        [&]<class G>(const TypedMatch<G>& match) {
            if (event.card != kNoCard)
                json["card"] = match.rules.game->roster()[event.card].id;
            if (event.source != kNoCard)
                json["source"] = match.rules.game->roster()[event.source].id;
            if (event.from != kNoCell)
                json["from"] = G::writeCell(event.from);
            if (event.to != kNoCell)
                json["to"] = G::writeCell(event.to);
        },
        typed_->typed);
    json["amount"] = event.amount;
    if (event.cause != Cause::None)
        json["cause"] = nameOf(event.cause);
    return json;
}

} // namespace rr
