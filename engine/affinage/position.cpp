#include "engine/core/position.h"

#include "engine/affinage/game.h"

#include <fmt/format.h>

namespace rr::affinage {
namespace {

constexpr std::array<std::string_view, 3> kPhaseNames{"play", "move", "attack"};

std::string cellName(Cell cell) {
    return fmt::format("{}{}", kLineNames[lineOf(cell)], periodOf(cell));
}

Cell cellNamed(std::string_view name, Seat side, const Fields& fields, std::string_view key) {
    if (name.size() != 2 || name[0] < 'A' || name[0] > 'C' || name[1] < '1' || name[1] > '5')
        fields.refuse(key, phrase("position.cell", {excerpt(name)}));
    return cellAt(side, name[0] - 'A', name[1] - '0');
}

void readTroop(Fields fields, Cell cell, const Game& game, CardCensus& census, Table& table) {
    const CardIndex index = census.admit(fields.string("card"), fields, "card");
    const Card& card = game.card(index);
    if (!card.isTroop())
        fields.refuse("card", phrase("position.no-troop", {game.roster()[index].id}));
    Troop troop = card.freshTroop(index);
    troop.attack = fields.integer("attack", 0, kMaxFigure, troop.attack);
    troop.defence = fields.integer("defence", -kMaxFigure, kMaxFigure, troop.defence);
    if (fields.has("traits"))
        troop.traits = fields.choices("traits", kTraitNames);
    troop.doubled = fields.integer("doubled", 0, kMaxFigure, 0);
    troop.blocked = fields.integer("blocked", 0, kMaxFigure, 0);
    table.put(cell, troop, card.kind == Kind::Chief);
    if (fields.flag("moved")) {
        if (card.kind != Kind::Chief || table.phase != Phase::Move || sideOf(cell) != table.active)
            fields.refuse("moved", phrase("position.moved"));
        table.moved |= maskOf(cell);
    }
    fields.refuseOthers();
}

void readPlayer(Fields& fields, Seat seat, const Game& game, CardCensus& census,
                Game::State& state) {
    Table& table = state.table;
    table.players[seat] = {fields.integer("cheese", 0, kMaxCount, 0),
                           fields.integer("chiefsPlaced", 0, kMaxCount, 0),
                           fields.integer("fatigue", 0, kMaxCount, 0), fields.flag("skipsTurn")};
    state.piles[seat] = readPiles(fields, game.roster(), census);
    forEachBit(fields.choices("sealed", kLineNames), [&](int line) {
        if (game.sealCard() == kNoCard)
            fields.refuse("sealed", phrase("position.no-seal"));
        census.admit(game.roster()[game.sealCard()].id, fields, "sealed");
        table.sealed |= laneMask(seat, line);
    });
    Fields board = fields.object("board");
    for (const std::string& name : board.keys()) {
        const Cell cell = cellNamed(name, seat, fields, "board");
        readTroop(board.object(name), cell, game, census, table);
    }
    fields.refuseOthers();
}

void requireDecision(const Table& table, const Fields& fields) {
    if (table.phase != Phase::Attack) {
        if (table.attacker != kNoCell)
            fields.refuse("attacker", phrase("position.stray-attacker"));
    } else if (table.attacker == kNoCell) {
        fields.refuse("attacker", phrase("position.needs-attacker"));
    } else if (!table.holds(table.attacker)) {
        fields.refuse("attacker", phrase("position.empty-cell", {cellName(table.attacker)}));
    } else if (!choicesOf(table, table.attacker).several()) {
        fields.refuse("attacker", phrase("position.no-choice"));
    }
}

Json writeBoard(const Table& table, Seat seat, const Roster& roster) {
    Json board = Json::object();
    forEachBit(table.occupied & sideMask(seat), [&](int cell) {
        const Troop& troop = table.board[cell];
        board[cellName(cell)] = {{"card", roster[troop.card].id},
                                 {"attack", troop.attack},
                                 {"defence", troop.defence},
                                 {"traits", namesOfBits(troop.traits, kTraitNames)},
                                 {"doubled", troop.doubled},
                                 {"blocked", troop.blocked},
                                 {"moved", (table.moved & maskOf(cell)) != 0}};
    });
    return board;
}

} // namespace

std::string Game::notation(const Table& table, Move move) const {
    std::string text;
    switch (move.verb) {
    case Verb::Play: text = "play " + roster_[move.card].id; break;
    case Verb::MoveChief: text = "move"; break;
    case Verb::Attack: text = "attack"; break;
    case Verb::Sweep: return "attack sweep";
    default: return "next";
    }
    for (const Cell cell : {move.first, move.second}) {
        if (cell == kNoCell)
            break;
        text += sideOf(cell) == table.active ? " " : " x";
        text += cellName(cell);
    }
    if (move.verb == Verb::Play && cards_[move.card].target.aim == Aim::Lane)
        text.pop_back();
    return text;
}

Json Game::writeCell(Cell cell) {
    return {{"player", sideOf(cell)}, {"cell", cellName(cell)}};
}

Json Game::writePosition(const State& state) const {
    const Table& table = state.table;
    Json players = Json::array();
    for (const Seat seat : {0, 1}) {
        Json player{{"cheese", table.players[seat].cheese}};
        writePiles(player, state.piles[seat], roster_);
        player["chiefsPlaced"] = table.players[seat].chiefsPlaced;
        player["fatigue"] = table.players[seat].fatigue;
        player["skipsTurn"] = table.players[seat].skipsTurn;
        Json& sealed = player["sealed"] = Json::array();
        forEachBit(table.sealed & sideMask(seat) & periodMask(1),
                   [&](int lane) { sealed.push_back(kLineNames[lineOf(lane)]); });
        player["board"] = writeBoard(table, seat, roster_);
        players.push_back(std::move(player));
    }
    return {{"game", nameOf(kId)},
            {"seed", state.chance.seed()},
            {"turn", table.turn},
            {"active", table.active},
            {"phase", kPhaseNames[static_cast<int>(table.phase)]},
            {"attacker", table.attacker == kNoCell ? Json() : Json(cellName(table.attacker))},
            {"result", writeResult(table.result)},
            {"players", std::move(players)}};
}

Game::State Game::readPosition(const Json& json) const {
    Fields fields(json, "position");
    fields.choice("game", std::array{nameOf(kId)});
    State state;
    state.chance = Random(fields.seed("seed"));
    Table& table = state.table;
    table.turn = fields.integer("turn", 1, kMaxCount, 1);
    table.active = fields.integer("active", 0, 1, 0);
    table.phase = static_cast<Phase>(fields.choice("phase", kPhaseNames, 0));
    if (fields.has("attacker"))
        table.attacker = cellNamed(fields.string("attacker"), table.active, fields, "attacker");
    table.result = readResult(fields);

    CardCensus census(roster_);
    std::vector<Fields> players = playerFields(fields);
    for (const Seat seat : {0, 1})
        readPlayer(players[seat], seat, *this, census, state);
    fields.refuseOthers();
    if (!table.result)
        requireDecision(table, fields);
    return state;
}

} // namespace rr::affinage
