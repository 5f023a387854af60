#include "engine/core/position.h"

#include "engine/affinage/auras.h"

#include <fmt/format.h>

namespace rr::affinage {
namespace {

constexpr std::array<std::string_view, 4> kPhaseNames{"play", "move", "attack", "redraw"};

std::string cellName(Cell cell) {
    return fmt::format("{}{}", kLineNames[lineOf(cell)], periodOf(cell));
}

Cell cellNamed(std::string_view name, Seat side, const Fields& fields, std::string_view key) {
    if (name.size() != 2 || name[0] < 'A' || name[0] > 'C' || name[1] < '1' || name[1] > '5')
        fields.refuse(key, phrase("position.cell", {excerpt(name)}));
    return cellAt(side, name[0] - 'A', name[1] - '0');
}

/// Whether a troop is yet to have its go, if no ability has moved any in this attack phase.
bool waitsByOrder(const Table& table, Cell cell) {
    return table.attacker != kNoCell && (laterInOrder(table.attacker) & maskOf(cell)) != 0;
}

void readTroop(Fields fields, Cell cell, const Game& game, CardCensus& census, Table& table) {
    const CardIndex index = census.admit(fields.string("card"), fields, "card");
    const Card& card = game.card(index);
    if (!card.isTroop())
        fields.refuse("card", phrase("position.no-troop", {game.roster()[index].id}));
    Troop troop = card.freshTroop(index);
    troop.setFigures({fields.integer("attack", 0, kMaxFigure, card.figures.attack),
                      fields.integer("defence", -kMaxFigure, kMaxFigure, card.figures.defence)},
                     {});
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
    table.used |= CellMask{fields.flag("used")} << cell;
    bool waits = waitsByOrder(table, cell);
    if (fields.has("waits")) {
        waits = fields.flag("waits");
        if (table.attacker == kNoCell || cell == table.attacker || sideOf(cell) != table.active)
            fields.refuse("waits", phrase("position.waits"));
    }
    table.waiting |= CellMask{waits} << cell;
    fields.refuseOthers();
}

void readPlayer(Fields& fields, Seat seat, const Game& game, CardCensus& census,
                Game::State& state) {
    Table& table = state.table;
    table.players[seat] = {fields.integer("cheese", 0, kMaxCount, 0),
                           fields.integer("chiefsPlaced", 0, kMaxCount, 0),
                           fields.integer("fatigue", 0, kMaxCount, 0), fields.flag("skipsTurn")};
    state.piles[seat] = readPiles(fields, game.roster(), census);
    table.powers[seat] = readPowers(fields, game.roster(), census);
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
        Json& entry = board[cellName(cell)] = {{"card", roster[troop.card].id},
                                               {"attack", troop.ownFigures().attack},
                                               {"defence", troop.ownFigures().defence},
                                               {"traits", namesOfBits(troop.traits, kTraitNames)},
                                               {"doubled", troop.doubled},
                                               {"blocked", troop.blocked},
                                               {"moved", (table.moved & maskOf(cell)) != 0}};
        if ((table.used & maskOf(cell)) != 0)
            entry["used"] = true;
        if (const bool waits = (table.waiting & maskOf(cell)) != 0;
            waits != waitsByOrder(table, cell))
            entry["waits"] = waits;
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
    case Verb::Redraw: return "redraw " + roster_[move.card].id;
    case Verb::Keep: return "keep";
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
        if (hasAbilities())
            writePowers(player, table.powers[seat], roster_);
        players.push_back(std::move(player));
    }
    Json position{{"game", nameOf(kId)},
                  {"seed", state.chance.seed()},
                  {"turn", table.turn},
                  {"active", table.active},
                  {"phase", kPhaseNames[static_cast<int>(table.phase)]},
                  {"attacker", table.attacker == kNoCell ? Json() : Json(cellName(table.attacker))},
                  {"result", writeResult(table.result)},
                  {"players", std::move(players)}};
    if (house_.noFatigue)
        position["quietTurns"] = table.quietTurns;
    return position;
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
    table.reach = house_.reach;
    if (house_.noFatigue)
        table.quietTurns = fields.integer("quietTurns", 0, kStalledTurns, 0);

    CardCensus census(roster_);
    std::vector<Fields> players = playerFields(fields);
    for (const Seat seat : {0, 1})
        readPlayer(players[seat], seat, *this, census, state);
    fields.refuseOthers();
    requireSoundRedraw(state.piles, table.phase == Phase::Redraw ? table.active : kNobody, fields);
    applyAuras(*this, state);
    if (!table.result)
        requireDecision(table, fields);
    return state;
}

} // namespace rr::affinage
