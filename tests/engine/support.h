#pragma once

#include "engine/core/json.h"
#include "engine/decks/deck.h"
#include "engine/match/match.h"
#include "tests/support/checks.h"

#include <fstream>
#include <sstream>

namespace rr {

inline QDebug operator<<(QDebug debug, const Result& result) {
    return debug << "winner" << result.winner << "by" << nameOf(result.by);
}

inline QDebug operator<<(QDebug debug, const Deck& deck) {
    debug << nameOf(deck.game) << deck.name << deck.cards;
    return debug;
}

} // namespace rr

namespace rr::test {

inline std::string fixture(const std::string& path) {
    std::ifstream file(std::string(RINDRING_FIXTURES) + "/" + path, std::ios::binary);
    softVerify(file.is_open(), about("cannot open", path));
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

inline std::vector<Json> fixtureLines(const std::string& path) {
    std::vector<Json> lines;
    std::istringstream text(fixture(path));
    for (std::string line; std::getline(text, line);)
        lines.push_back(parseJson(line));
    return lines;
}

inline Match load(const Json& position, CardSetPtr set = nullptr) {
    Record record;
    record.game = gameNamed(position.at("game").get<std::string>());
    record.position = std::make_shared<const Json>(position);
    if (!set)
        set = CardSet::builtIn(record.game);
    return Match::start(set, record);
}

inline Match load(const char* position, CardSetPtr set = nullptr) {
    return load(parseJson(position), std::move(set));
}

inline Match deal(GameId game, std::uint64_t seed) {
    Record record;
    record.game = game;
    record.seed = seed;
    return Match::start(CardSet::builtIn(game), record);
}

/// The same position as `viewer` sees it, with another seed, other deck orders, and other hidden
/// cards in the other hand. It works on the JSON, so that it owes nothing to the engine's own view.
inline Json withOtherSecrets(Json position, Seat viewer, Random& chance) {
    position["seed"] = chance.next() & kMaxSeed;
    Json& foe = position["players"][other(viewer)];
    auto hidden = foe["hand"].get<CardIds>();
    auto hand = foe["known"].get<CardIds>();
    for (const std::string& id : hand)
        hidden.erase(std::ranges::find(hidden, id));
    auto unseen = foe["deck"].get<CardIds>();
    unseen.insert(unseen.end(), hidden.begin(), hidden.end());
    const auto aside = foe.value("aside", CardIds{});
    unseen.insert(unseen.end(), aside.begin(), aside.end());
    chance.shuffle(unseen);
    for (std::size_t place = 0; place < aside.size(); ++place) {
        foe["aside"][place] = unseen.back();
        unseen.pop_back();
    }
    hand.insert(hand.end(), unseen.end() - std::ssize(hidden), unseen.end());
    unseen.resize(unseen.size() - hidden.size());
    foe["hand"] = hand;
    foe["deck"] = unseen;

    auto ownDeck = position["players"][viewer]["deck"].get<CardIds>();
    chance.shuffle(ownDeck);
    position["players"][viewer]["deck"] = ownDeck;
    return position;
}

/// The message of the InputError that `action` throws.
template <class Action>
std::string refusal(Action&& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(accepted)";
}

/// A row for each game, in the column `game`.
inline void addGameRows() {
    QTest::addColumn<GameId>("game");
    for (const GameId game : kGames)
        QTest::newRow(std::string(nameOf(game)).c_str()) << game;
}

/// In a class whose initTestCase_data() calls addGameRows().
inline GameId currentGame() {
    QFETCH_GLOBAL(GameId, game);
    return game;
}

} // namespace rr::test
