#include "app/cli/deck_argument.h"

#include "app/cli/io.h"
#include "app/cli/library.h"
#include "database/database.h"
#include "engine/core/names.h"
#include "engine/decks/deck_code.h"
#include "engine/decks/unicode.h"

#include <fmt/format.h>

#include <filesystem>

namespace rr::cli {
namespace {

std::span<const CardSetPtr> builtInSets() {
    static const std::array sets{CardSet::builtIn(GameId::Affinage),
                                 CardSet::builtIn(GameId::Ring)};
    return sets;
}

std::vector<Deck> builtInDecksNamed(const std::string& name) {
    std::vector<Deck> decks;
    for (const CardSetPtr& set : builtInSets()) {
        for (BuiltInDeck& one : builtInDecks(*set)) {
            if (QString::fromStdString(one.deck.name)
                    .compare(QString::fromStdString(name), Qt::CaseInsensitive) == 0)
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
    if (argument == "-") {
        static const std::string input = readInput(argument, kMaxListBytes); // For "--decks -,-".
        return readDeck(input, builtInSets(), game);
    }
    std::error_code ignored;
    const std::filesystem::file_status file = std::filesystem::status(argument, ignored);
    if (std::filesystem::exists(file) && !std::filesystem::is_directory(file))
        return readDeck(readInput(argument, kMaxListBytes), builtInSets(), game);

    const std::vector<std::string_view> codes = findDeckCodes(argument);
    const bool holdsSoundCode = std::ranges::any_of(codes, [](std::string_view code) {
        return readDeckCode(code, builtInSets()).status == CodeReading::Status::Read;
    });
    std::vector<Deck> named = builtInDecksNamed(argument);
    if (named.empty() && !holdsSoundCode)
        named = savedDecksNamed(library, argument);
    if (!named.empty())
        return theOneMeant(std::move(named), argument, game);
    if (!codes.empty())
        return readDeck(argument, builtInSets(), game);
    if (std::filesystem::is_directory(file))
        throw InputError(argument + " is a folder, not a deck");
    throw InputError(fmt::format("'{}' is not a file, a deck code or the name of a deck; "
                                 "'deck list' shows the names",
                                 trimmed(firstCharacters(argument, 400))));
}

std::vector<std::string> described(const std::vector<ListMessage>& messages) {
    std::vector<std::string> sentences;
    sentences.reserve(messages.size());
    for (const ListMessage& message : messages)
        sentences.push_back(describe(message, builtInSets()));
    return sentences;
}

} // namespace rr::cli
