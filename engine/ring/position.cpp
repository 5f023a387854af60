#include "engine/core/position.h"

#include "engine/ring/game.h"

namespace rr::ring {
namespace {

constexpr std::array<std::string_view, 4> kPhaseNames{"act", "answer", "discard", "redraw"};

Punch readPunch(Fields fields, const Game& game) {
    const std::string id = fields.string("card");
    const CardIndex card = game.roster().find(id);
    if (card == kNoCard)
        fields.refuse("card", phrase("card.unknown", {excerpt(id)}));
    if (!game.card(card).punches())
        fields.refuse("card", phrase("position.no-punch", {id}));
    const Punch punch{card, fields.integer("target", 0, 1), fields.integer("damage", 0, kMaxCount),
                      game.hasAbilities() && fields.flag("riposte")};
    fields.refuseOthers();
    return punch;
}

void requireDecision(const Game::State& state, const House& house, const Fields& fields) {
    const Table& table = state.table;
    if (table.hasKnockout())
        fields.refuse("result", phrase("position.needs-result"));
    if (table.clock == 2 * house.turnsPerRound)
        fields.refuse("clock", phrase("position.clock", table.clock));
    if (table.phase == Phase::Answer && table.punch.card == kNoCard)
        fields.refuse("punch", phrase("position.needs-punch"));
    if (table.phase != Phase::Answer && table.punch.card != kNoCard)
        fields.refuse("punch", phrase("position.stray-punch"));
    if (table.phase == Phase::Discard && state.piles[table.active].hand.size() <= house.handLimit)
        fields.refuse("phase", phrase("position.no-discard"));
}

} // namespace

std::string Game::notation(const Table& /*table*/, Move move) const {
    switch (move.verb) {
    case Verb::Play: return "play " + roster_[move.card].id;
    case Verb::Spit: return "spit " + roster_[move.card].id;
    case Verb::Discard: return "discard " + roster_[move.card].id;
    case Verb::Take: return "take";
    case Verb::Redraw: return "redraw " + roster_[move.card].id;
    case Verb::Keep: return "keep";
    default: return "end";
    }
}

Json Game::writeCell(Cell /*cell*/) {
    return nullptr; // Ring has no board.
}

Json Game::writePosition(const State& state) const {
    const Table& table = state.table;
    Json players = Json::array();
    for (const Seat seat : {0, 1}) {
        const Boxer& boxer = table.players[seat];
        Json player{{"life", boxer.life}, {"energy", boxer.energy}};
        writePiles(player, state.piles[seat], roster_);
        player["dealt"] = boxer.dealt;
        player["roundsWon"] = boxer.roundsWon;
        if (boxer.maxLife != house_.life)
            player["maxLife"] = boxer.maxLife;
        if (hasAbilities()) {
            writePowers(player, table.powers[seat], roster_);
            player["nextPunch"] = boxer.nextPunch;
            player["landed"] = table.turn.landed[seat];
        }
        players.push_back(std::move(player));
    }
    Json punch;
    if (table.punch.card != kNoCard)
        punch = {{"card", roster_[table.punch.card].id},
                 {"target", table.punch.target},
                 {"damage", table.punch.damage}};
    if (table.punch.riposte)
        punch["riposte"] = true;
    return {{"game", nameOf(kId)},
            {"seed", state.chance.seed()},
            {"round", table.round},
            {"clock", table.clock},
            {"active", table.active},
            {"phase", kPhaseNames[static_cast<int>(table.phase)]},
            {"punch", std::move(punch)},
            {"result", writeResult(table.result)},
            {"leads", table.turn.leads},
            {"combatOver", table.turn.combatOver},
            {"recovered", table.turn.recovered},
            {"overhand", table.turn.playedOnlyCard},
            {"players", std::move(players)}};
}

Game::State Game::readPosition(const Json& json) const {
    Fields fields(json, "position");
    fields.choice("game", std::array{nameOf(kId)});
    State state;
    state.chance = Random(fields.seed("seed"));
    Table& table = state.table;
    table.round = fields.integer("round", 1, house_.rounds, 1);
    table.clock = fields.integer("clock", 0, 2 * house_.turnsPerRound, 0);
    table.active = fields.integer("active", 0, 1, 0);
    table.phase = static_cast<Phase>(fields.choice("phase", kPhaseNames, 0));
    if (fields.has("punch"))
        table.punch = readPunch(fields.object("punch"), *this);
    table.result = readResult(fields);
    table.turn = {fields.integer("leads", 0, kMaxCount, 0), fields.flag("combatOver"),
                  fields.flag("recovered"), fields.flag("overhand")};

    CardCensus census(roster_);
    std::vector<Fields> players = playerFields(fields);
    for (const Seat seat : {0, 1}) {
        Fields& player = players[seat];
        const int maxLife = player.integer("maxLife", 1, kMaxCardFigure, house_.life);
        table.players[seat] = {
            player.integer("life", 0, maxLife, maxLife),
            player.integer("energy", 0, house_.maxEnergy, house_.openingEnergy),
            player.integer("dealt", 0, kMaxCount, 0),
            player.integer("roundsWon", 0, house_.rounds, 0),
            maxLife,
            player.integer("nextPunch", 0, hasAbilities() ? kMaxNextPunch : 0, 0)};
        table.turn.landed[seat] = hasAbilities() && player.flag("landed");
        table.powers[seat] = readPowers(player, roster_, census);
        const Piles& piles = state.piles[seat] = readPiles(player, roster_, census);
        // A reshuffle can put all of them in the deck.
        if (piles.hand.size() + piles.deck.size() + piles.discard.size() + piles.aside.size() +
                table.powers[seat].size() >
            kMaxDeckCards)
            fields.refuse("players", phrase("position.boxer-cards", kMaxDeckCards));
        player.refuseOthers();
    }
    fields.refuseOthers();
    requireSoundRedraw(state.piles, table.phase == Phase::Redraw ? table.active : kNobody, fields);
    if (!table.result)
        requireDecision(state, house_, fields);
    return state;
}

} // namespace rr::ring
