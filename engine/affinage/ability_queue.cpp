#include "engine/affinage/ability_queue.h"

#include "engine/core/triggering.h"

namespace rr::affinage {

void AbilityQueue::raise(const Game& game, Game::State& state, const Triggers& triggers, Seat seat,
                         const Mark& subject, const Mark& attacker) {
    Table& table = state.table;
    if (subject.card != kNoCard && game.reactsTo(subject.card, triggers.own)) {
        const Origin origin{seat, subject.card, subject, attacker};
        if (subject.onBoard())
            offerToTroop(game, state, triggers.own, origin, subject);
        else
            offer(game, state, triggers.own, origin, subject, triggers.ownIsUsed);
    }

    for (const Seat side : {table.active, other(table.active)}) {
        const std::uint32_t watched = side == seat ? triggers.allied : triggers.hostile;
        if (!game.anyReactsTo(watched))
            continue;
        Powers& powers = table.powers[side];
        for (int place = 0; place < powers.size(); ++place) {
            if (game.reactsTo(powers[place], watched) &&
                offer(game, state, watched, {side, powers[place], markCell(kNoCell), subject},
                      subject, powers.isUsed(place)))
                powers.markUsed(place);
        }
        CellMask watchers = troopsWhere(table, sideMask(side), [&](const Troop& troop) {
            return game.reactsTo(troop.card, watched);
        });
        if (subject.onBoard())
            watchers &= ~maskOf(subject.cell);
        while (watchers != 0) {
            const Mark self = markTroop(table, firstInOrder(watchers));
            watchers &= ~maskOf(self.cell);
            offerToTroop(game, state, watched, {side, self.card, self, subject},
                         subject.card != kNoCard ? subject : self);
        }
    }
}

void AbilityQueue::offerToTroop(const Game& game, Game::State& state, std::uint32_t triggers,
                                const Origin& origin, const Mark& about) {
    const CellMask cell = maskOf(origin.self.cell);
    if (offer(game, state, triggers, origin, about, (state.table.used & cell) != 0))
        state.table.used |= cell;
}

bool AbilityQueue::offer(const Game& game, const Game::State& state, std::uint32_t triggers,
                         const Origin& origin, const Mark& about, bool used) {
    return queueTriggered(
        entries_, game.card(origin.card).abilities, triggers, used,
        [&](const Ability& ability) { return conditionsHold(game, state, ability, origin, about); },
        [&](int index) { return Entry{origin, index}; });
}

} // namespace rr::affinage
