#include "engine/puzzles/puzzle.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"

#include <fmt/format.h>

#include <numeric>

namespace rr::puzzles {

Record Puzzle::record() const {
    Record record;
    record.game = game;
    record.position = position;
    return record;
}

Match Puzzle::start() const {
    return Match::start(cards(), record());
}

const std::vector<Puzzle>& builtIn(GameId game, Edition edition) {
    static const std::array first{readPuzzles(embeddedFile("puzzles/affinage.json")),
                                  readPuzzles(embeddedFile("puzzles/ring.json"))};
    static const std::array second{readPuzzles(embeddedFile("puzzles/affinage-2.json")),
                                   readPuzzles(embeddedFile("puzzles/ring-2.json"))};
    return (edition == Edition::First ? first : second)[static_cast<int>(game)];
}

const Puzzle* find(std::string_view id) {
    for (const GameId game : kGames) {
        for (const Edition edition : kEditions) {
            const std::vector<Puzzle>& puzzles = builtIn(game, edition);
            if (const auto found = std::ranges::find(puzzles, id, &Puzzle::id);
                found != puzzles.end())
                return &*found;
        }
    }
    return nullptr;
}

const Puzzle& daily(GameId game, std::int64_t julianDay) {
    const std::vector<Puzzle>& puzzles = builtIn(game, Edition::Second);
    std::vector<int> order(puzzles.size());
    std::iota(order.begin(), order.end(), 0);
    Random(static_cast<int>(game)).shuffle(order);
    return puzzles[order[static_cast<std::uint64_t>(julianDay) % order.size()]];
}

Json writePuzzle(const Puzzle& puzzle) {
    return {{"id", puzzle.id},
            {"game", nameOf(puzzle.game)},
            {"edition", static_cast<int>(puzzle.edition)},
            {"goal", kGoalNames[static_cast<int>(puzzle.goal)]},
            {"target", puzzle.target},
            {"difficulty", puzzle.difficulty},
            {"draws", {{"first", puzzle.draws[0]}, {"second", puzzle.draws[1]}}},
            {"solution", puzzle.solution},
            {"position", *puzzle.position}};
}

std::string puzzlesText(std::span<const Puzzle> puzzles) {
    std::string lines;
    for (const Puzzle& puzzle : puzzles)
        lines += (lines.empty() ? "\n" : ",\n") + jsonLine(writePuzzle(puzzle));
    return "[" + lines + "\n]\n";
}

std::vector<Puzzle> readPuzzles(std::string_view text) {
    const Json list = parseJson(text);
    if (!list.is_array())
        throw InputError("puzzles must be a JSON list");
    std::vector<Puzzle> puzzles;
    for (const Json& json : list) {
        Fields fields(json, fmt::format("puzzle {}", puzzles.size() + 1));
        Puzzle& puzzle = puzzles.emplace_back();
        puzzle.id = fields.string("id");
        puzzle.game = gameNamed(fields.string("game"));
        puzzle.edition = static_cast<Edition>(fields.integer("edition", 1, 2, 1));
        puzzle.goal = static_cast<Goal>(fields.choice("goal", kGoalNames));
        puzzle.target = fields.integer("target", 0, 99, 0);
        puzzle.difficulty = fields.integer("difficulty", 1, kHardest, 1);
        Fields draws = fields.object("draws");
        puzzle.draws = {draws.integer("first", 0, kMaxDeckCards, 0),
                        draws.integer("second", 0, kMaxDeckCards, 0)};
        puzzle.solution = fields.strings("solution", kMaxRecordMoves);
        if (!fields.has("position"))
            fields.refuse("position", phrase("field.missing"));
        puzzle.position = std::make_shared<const Json>(*fields.find("position"));
    }
    return puzzles;
}

CardIds shownDraws(const Puzzle& puzzle, const Match& now, Seat seat) {
    const auto deck = puzzle.start().position()["players"][seat]["deck"].get<CardIds>();
    const auto size = static_cast<int>(deck.size());
    const int drawn = size - now.view(seat).piles(seat).deckSize;
    const int shown = std::min(puzzle.draws[seat], size);
    return drawn < 0 || drawn >= shown ? CardIds()
                                       : CardIds(deck.begin() + drawn, deck.begin() + shown);
}

} // namespace rr::puzzles
