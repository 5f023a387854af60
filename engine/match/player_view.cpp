#include "engine/match/player_view.h"

#include "engine/core/json.h"
#include "engine/match/games.h"
#include "engine/match/move_reader.h"

namespace rr {
namespace {

/// What the actor may do is the same in every world that fits their view.
template <class G>
typename G::State anyWorld(const TypedView<G>& typed, std::uint64_t seed = 0) {
    Random chance(seed);
    return sampleWorld(typed.view, chance);
}

bool aimsAtLane(const affinage::Game& game, Move move) {
    return move.verb == Verb::Play && game.card(move.card).target.aim == affinage::Aim::Lane;
}

bool aimsAtLane(const ring::Game& /*game*/, Move /*move*/) {
    return false;
}

} // namespace

const CardSetPtr& PlayerView::cardSet() const {
    return std::visit([](const auto& typed) -> const CardSetPtr& { return typed.rules.set; },
                      typed_->typed);
}

const CardInfo& PlayerView::card(CardIndex card) const {
    return std::visit(
        [&](const auto& typed) -> const CardInfo& { return typed.rules.game->roster()[card]; },
        typed_->typed);
}

Seat PlayerView::seat() const {
    return std::visit([](const auto& typed) { return typed.view.seat; }, typed_->typed);
}

Seat PlayerView::actor() const {
    if (result())
        return kNobody;
    return std::visit([](const auto& typed) { return typed.view.table.actor(); }, typed_->typed);
}

Seat PlayerView::active() const {
    return std::visit([](const auto& typed) { return typed.view.table.active; }, typed_->typed);
}

std::optional<Result> PlayerView::result() const {
    return std::visit([](const auto& typed) { return typed.view.table.result; }, typed_->typed);
}

const SeenPiles& PlayerView::piles(Seat owner) const {
    return std::visit(
        [&](const auto& typed) -> const SeenPiles& { return typed.view.piles[owner]; },
        typed_->typed);
}

const Powers& PlayerView::powers(Seat owner) const {
    return std::visit(
        [&](const auto& typed) -> const Powers& { return typed.view.table.powers[owner]; },
        typed_->typed);
}

template <>
const affinage::Table& PlayerView::table() const {
    return std::get<TypedView<affinage::Game>>(typed_->typed).view.table;
}

template <>
const ring::Table& PlayerView::table() const {
    return std::get<TypedView<ring::Game>>(typed_->typed).view.table;
}

std::vector<Option> PlayerView::options() const {
    std::vector<Option> options;
    if (actor() != seat())
        return options;
    std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            typename G::MoveList moves;
            typed.rules.game->listMoves(anyWorld(typed), moves);
            for (const Move move : moves)
                options.push_back({move, typed.rules.game->notation(typed.view.table, move),
                                   aimsAtLane(*typed.rules.game, move)});
        },
        typed_->typed);
    return options;
}

Move PlayerView::moveNamed(std::string_view notation) const {
    return std::visit(
        [&](const auto& typed) { return readMove(*typed.rules.game, anyWorld(typed), notation); },
        typed_->typed);
}

std::optional<Refusal> PlayerView::whyNot(CardIndex card, Cell target) const {
    if (actor() != seat())
        return Refusal{Reason::NotYourDecision};
    return std::visit(
        [&](const auto& typed) { return typed.rules.game->whyNot(anyWorld(typed), card, target); },
        typed_->typed);
}

Match PlayerView::imagine(std::uint64_t seed) const {
    return std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            const TypedMatch<G> match{typed.rules, anyWorld(typed, seed)};
            Record record;
            record.game = G::kId;
            record.setHash = typed.rules.set->hash();
            record.rulesVersion = typed.rules.game->house().rulesVersion;
            record.position =
                std::make_shared<const Json>(typed.rules.game->writePosition(match.state));
            record.result = result();
            return Match(std::make_shared<const Match::Typed>(Match::Typed{match}),
                         std::move(record));
        },
        typed_->typed);
}

int PlayerView::cost(CardIndex card) const {
    return std::visit(
        [&](const auto& typed) {
            return typed.rules.game->cost(typed.view.table, typed.view.seat, card);
        },
        typed_->typed);
}

} // namespace rr
