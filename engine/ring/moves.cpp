#include "engine/core/redraw.h"
#include "engine/ring/conditions.h"
#include "engine/ring/game.h"

namespace rr::ring {

Game::Game(const House& house, std::vector<Card> cards, Roster roster)
    : house_(house), cards_(std::move(cards)), roster_(std::move(roster)) {
    for (int place = 0; place < roster_.size(); ++place) {
        const auto index = static_cast<CardIndex>(place);
        const Card& card = cards_[index];
        if (card.punches())
            punches_.add(index);
        if (card.recovers())
            recoveries_.add(index);
        if (card.onlyCard)
            onlyCards_.add(index);
        if (card.stops != 0 || card.remiseDamage > 0 || card.softens > 0)
            answers_.add(index);
        if (card.kind == Kind::Riposte)
            ripostes_.add(index);
        if (card.kind == Kind::Leader)
            leaders_.add(index);
        if (!card.requirements.empty())
            conditional_.add(index);
        for (const Ability& ability : card.abilities)
            triggers_[index] |= bitOf(ability.when);
        for (std::size_t family = 0; family < answersTo_.size(); ++family) {
            const auto punch = static_cast<Family>(family);
            if (card.canStop(punch) || card.remiseDamage > 0 ||
                (card.softens > 0 && punch != Family::None))
                answersTo_[family].add(index);
        }
        for (int energy = card.cost; energy <= kMaxEnergy; ++energy)
            affordable_[energy].add(index);
    }
}

/// Calls `keep` with each set of cards that a rule allows, and the reason to refuse the others.
/// Both the list of moves and the explanations come from here, so they cannot disagree.
template <class Keep>
[[gnu::always_inline]] inline void Game::narrowPlays(const Table& table, Keep&& keep) const {
    const Turn& turn = table.turn;
    if (table.phase == Phase::Answer) {
        const int family = static_cast<int>(cards_[table.punch.card].family);
        keep(answers_, Refusal{Reason::NotAnAnswer});
        keep(answersTo_[family], Refusal{Reason::DoesNotStop, family});
        if (cards_[table.punch.card].noRiposte)
            keep(~ripostes_, Refusal{Reason::NoRiposte});
    } else {
        keep(punches_ | recoveries_, Refusal{Reason::OnlyAnswers});
        if (turn.combatOver)
            keep(~punches_, Refusal{Reason::CombatOver});
        if (turn.recovered)
            keep(~recoveries_, Refusal{Reason::AlreadyRecovered});
        if (turn.leads > 0 || turn.recovered)
            keep(~onlyCards_, Refusal{Reason::MustBeOnlyCard});
    }
    if (turn.playedOnlyCard && table.actor() == table.active)
        keep(CardMask{}, Refusal{Reason::AfterOnlyCard});

    const int energy = table.players[table.actor()].energy;
    if (energy == 0 && !(house_.windedAnswers && table.phase == Phase::Answer))
        keep(recoveries_, Refusal{Reason::Winded});
    keep(affordable_[energy], Refusal{Reason::TooDear});
}

const Condition* Game::unmetRequirement(const Table& table, CardIndex card) const {
    const Conditions& requirements = cards_[card].requirements;
    const auto* unmet = std::ranges::find_if(requirements, [&](const Condition& condition) {
        return !holds(table, table.actor(), condition);
    });
    return unmet == requirements.end() ? nullptr : unmet;
}

[[gnu::always_inline]] inline CardMask Game::cardsAllowed(const Table& table) const {
    CardMask allowed = ~CardMask{};
    narrowPlays(table, [&](const CardMask& byRule, Refusal) { allowed = allowed & byRule; });
    return allowed;
}

CardMask Game::playableCards(const Table& table) const {
    if (table.phase >= Phase::Discard)
        return {};
    CardMask playable = cardsAllowed(table);
    conditional_.forEach(
        [&](CardIndex card) { playable.removeIf(card, unmetRequirement(table, card) != nullptr); });
    return playable;
}

void Game::listMoves(const State& state, MoveList& moves) const {
    moves.clear();
    const Table& table = state.table;
    if (table.result)
        return;
    const CardMask& hand = state.piles[table.actor()].hand.kinds();
    if (table.phase == Phase::Discard) {
        hand.forEach([&](CardIndex card) { moves.push(makeMove(Verb::Discard, card)); });
        return;
    }

    if (table.phase == Phase::Redraw)
        return listRedraws(state, openCards(), moves);

    const CardMask allowed = cardsAllowed(table);
    Move* next = moves.end();
    *next++ = makeMove(table.phase == Phase::Answer ? Verb::Take : Verb::End);
    hand.forEach([&](CardIndex card) {
        bool playable = allowed.has(card);
        if (conditional_.has(card)) [[unlikely]]
            playable = playable && unmetRequirement(table, card) == nullptr;
        // Written in any case, since a branch here would often be mispredicted.
        *next = makeMove(Verb::Play, card);
        next += playable ? 1 : 0;
    });
    if (table.phase == Phase::Act)
        hand.forEach([&](CardIndex card) { *next++ = makeMove(Verb::Spit, card); });
    moves.growTo(next);
}

std::optional<Refusal> Game::whyNot(const State& state, CardIndex card, Cell /*cell*/) const {
    const Table& table = state.table;
    if (state.piles[table.actor()].hand.count(card) == 0)
        return Refusal{table.powers[table.actor()].placeOf(card) < 0 ? Reason::NotInHand
                                                                     : Reason::WorksByItself};
    if (table.phase >= Phase::Discard)
        return Refusal{Reason::WrongPhase};

    std::optional<Refusal> first;
    narrowPlays(table, [&](const CardMask& allowed, Refusal refusal) {
        if (!first && !allowed.has(card))
            first = refusal;
    });
    if (first && first->reason == Reason::TooDear)
        first->amount = cards_[card].cost;
    if (const Condition* unmet = unmetRequirement(table, card); unmet != nullptr && !first)
        return Refusal{Reason::ConditionFails, static_cast<int>(unmet->type)};
    return first;
}

} // namespace rr::ring
