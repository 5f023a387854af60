#include "app/cli/deck_argument.h"

#include "app/cli/io.h"
#include "app/cli/library.h"
#include "database/database.h"
#include "engine/core/json.h"
#include "engine/decks/deck_code.h"
#include "engine/decks/unicode.h"

#include <fmt/format.h>

#include <filesystem>

namespace rr::cli {
namespace {

std::vector<Deck> builtInDecksNamed(Library& library, const std::string& name) {
    std::vector<Deck> decks;
    for (const CardSetPtr& set : library.cardSets()) {
        for (BuiltInDeck& one : builtInDecks(*set)) {
            if (one.isCalled(name))
                decks.push_back(std::move(one.deck));
        }
    }
    return decks;
}

std::vector<Deck> savedDecksNamed(Library& library, const std::string& name) {
    std::vector<Deck> decks;
    if (library.exists()) {
        for (db::SavedDeck& saved : library.open().decks().named(name))
            decks.push_back(std::move(saved.deck));
    }
    return decks;
}

/// `decks` share the name, and there is at least one.
DeckReading theOneMeant(std::vector<Deck> decks, const std::string& name,
                        std::optional<GameId> game) {
    if (game) {
        const GameId firstGame = decks.front().game;
        std::erase_if(decks, [&](const Deck& deck) { return deck.game != game; });
        if (decks.empty())
            throw InputError(fmt::format("{} is a deck of the other game, {}", inQuotes(name),
                                         nameOf(firstGame)));
    }
    if (decks.size() > 1)
        throw InputError(fmt::format(
            "both games have a deck named {}: add --game affinage or --game ring", inQuotes(name)));
    return {std::move(decks.front()), true, {}, {}};
}

} // namespace

DeckReading readDeckArgument(Library& library, const std::string& argument,
                             std::optional<GameId> game) {
    if (!game)
        game = library.chosenGame();
    if (argument == "-") {
        static const std::string input = readInput(argument, kMaxListBytes); // For "--decks -,-".
        return readDeck(input, library.cardSets(), game);
    }
    std::error_code ignored;
    const std::filesystem::file_status file = std::filesystem::status(argument, ignored);
    if (std::filesystem::exists(file) && !std::filesystem::is_directory(file))
        return readDeck(readInput(argument, kMaxListBytes), library.cardSets(), game);

    const std::vector<std::string_view> codes = findDeckCodes(argument);
    const bool holdsSoundCode = std::ranges::any_of(codes, [&](std::string_view code) {
        return readDeckCode(code, library.cardSets()).status == CodeReading::Status::Read;
    });
    std::vector<Deck> named = builtInDecksNamed(library, argument);
    if (named.empty() && !holdsSoundCode)
        named = savedDecksNamed(library, argument);
    if (!named.empty())
        return theOneMeant(std::move(named), argument, game);
    if (!codes.empty())
        return readDeck(argument, library.cardSets(), game);
    if (std::filesystem::is_directory(file))
        throw InputError(argument + " is a folder, not a deck");
    throw InputError(fmt::format("'{}' is not a file, a deck code or the name of a deck; "
                                 "'deck list' shows the names",
                                 trimmed(firstCharacters(argument, 400))));
}

std::vector<std::string> described(Library& library, const std::vector<ListMessage>& messages) {
    std::vector<std::string> sentences;
    sentences.reserve(messages.size());
    for (const ListMessage& message : messages)
        sentences.push_back(describe(message, library.cardSets()));
    return sentences;
}

std::vector<DeckReading> readDeckArguments(Library& library, const std::string& arguments,
                                           GameId game) {
    std::vector<DeckReading> readings;
    std::exception_ptr firstFailure;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= arguments.size(); ++end) {
        if (end < arguments.size() && arguments[end] != ',')
            continue;
        try {
            const std::string argument = arguments.substr(start, end - start);
            Deck& deck = readings.emplace_back(readDeckArgument(library, argument, game)).deck;
            if (deck.name.empty())
                deck.name = argument;
            start = end + 1;
            firstFailure = nullptr;
        } catch (const InputError&) {
            firstFailure = firstFailure ? firstFailure : std::current_exception();
        }
    }
    if (firstFailure)
        std::rethrow_exception(firstFailure);
    return readings;
}

DeckCheck::DeckCheck(Library& library, const DeckReading& reading)
    : set(*library.cardSet(reading.deck.game)), reading(reading),
      wasRead(!reading.deck.cards.empty() || (reading.gameKnown && reading.problems.empty())),
      legal(deckFaults(set, reading.deck.cards).empty()),
      problems(described(library, reading.problems)), notes(described(library, reading.notes)) {
    if (!wasRead)
        return;
    for (const DeckFault& fault : deckFaults(set, reading.deck.cards))
        problems.push_back(describe(fault));
}

Json DeckCheck::json() const {
    const Deck& deck = reading.deck;
    Json cards = Json::object();
    for (const DeckEntry& entry : deckEntries(set, deck.cards))
        cards[entry.id] = entry.count;
    return {{"game", reading.gameKnown ? Json(nameOf(deck.game)) : Json()},
            {"name", deck.name},
            {"legal", legal},
            {"cards", cards},
            {"size", deckSize(deck.cards)},
            {"code", wasRead ? Json(deckCode(set, deck.cards)) : Json()},
            {"problems", problems},
            {"notes", notes}};
}

} // namespace rr::cli
