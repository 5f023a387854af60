#include "app/cli/deck_argument.h"

#include "app/cli/io.h"
#include "app/cli/set_argument.h"
#include "app/cli/user_data.h"
#include "database/database.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "engine/decks/deck_code.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

namespace rr::cli {
namespace {

std::vector<Deck> builtInDecksNamed(UserData& user, const std::string& name) {
    std::vector<Deck> decks;
    for (const CardSetPtr& set : user.cardSets()) {
        for (BuiltInDeck& one : builtInDecks(*set)) {
            if (one.isCalled(name))
                decks.push_back(std::move(one.deck));
        }
    }
    return decks;
}

std::vector<db::SavedDeck> savedDecksNamed(UserData& user, const std::string& name) {
    return user.exists() ? user.open().decks().named(name) : std::vector<db::SavedDeck>();
}

std::vector<db::CustomSet> librarySets(UserData& user) {
    return user.exists() ? user.open().customSets().all() : std::vector<db::CustomSet>();
}

/// `decks` share the name, and there is at least one.
Deck theOneMeant(std::vector<Deck> decks, const std::string& name, std::optional<GameId> game) {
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
    return std::move(decks.front());
}

bool holdsAll(const CardSet& set, const Deck& deck) {
    return set.game() == deck.game &&
           std::ranges::all_of(deckEntries(set, deck.cards), &DeckEntry::card);
}

/// Says which set a deck that awaits one needs.
DeckReading readingOfNamed(UserData& user, const Deck& named) {
    DeckReading reading{withChosenSet(user, named), true, {}, {}};
    const int number = reading.deck.awaitedSet;
    if (number == 0)
        return reading;
    std::vector<std::string> names;
    for (const CardSetPtr& set : db::setsNumbered(librarySets(user), named.game, number))
        names.push_back(set->name());
    if (names.empty())
        reading.notes.push_back({ListMessage::Type::CodeOfAbsentSet, 0, {}, {}, number});
    else
        reading.problems.push_back(
            {ListMessage::Type::CodeFitsSeveralSets, 0, fmt::format("{}", fmt::join(names, ", "))});
    return reading;
}

WholeDeck readDeckText(UserData& user, std::string_view text, std::optional<GameId> game) {
    if (db::isDeckFile(text)) {
        db::DeckFile file = db::readDeckFile(text);
        return {{theOneMeant({file.deck}, file.deck.name, game), true, {}, {}},
                std::move(file.labels),
                std::move(file.customSet)};
    }
    const NamedSet* chosen = user.chosenSet();
    return {readDeck(text, user.cardSets(), game,
                     {[&](GameId ofCode, int number) {
                          return db::setsNumbered(librarySets(user), ofCode, number);
                      },
                      chosen != nullptr ? chosen->custom.set : nullptr})};
}

WholeDeck readAnyDeck(UserData& user, const std::string& argument, std::optional<GameId> game) {
    if (!game)
        game = user.chosenGame();
    if (argument == "-") {
        static const std::string input =
            readTextInput(argument, db::kMaxDeckFileBytes); // For "--decks -,-".
        return readDeckText(user, input, game);
    }
    std::error_code ignored;
    const std::filesystem::file_status file = std::filesystem::status(argument, ignored);
    if (std::filesystem::exists(file) && !std::filesystem::is_directory(file))
        return readDeckText(user, readTextInput(argument, db::kMaxDeckFileBytes), game);

    const std::string mended = withCodesMended(argument);
    const std::vector<std::string_view> codes = findDeckCodes(mended);
    const bool holdsSoundCode = std::ranges::any_of(codes, [&](std::string_view code) {
        return readDeckCode(code, user.cardSets()).status == CodeReading::Status::Read;
    });
    std::vector<Deck> named = builtInDecksNamed(user, argument);
    const bool isBuiltIn = std::ranges::any_of(
        named, [&](const Deck& deck) { return game.value_or(deck.game) == deck.game; });
    std::map<GameId, db::DeckLabels> labels;
    if (!isBuiltIn && !holdsSoundCode) {
        for (db::SavedDeck& saved : savedDecksNamed(user, argument)) {
            labels[saved.deck.game] = std::move(saved.labels);
            named.push_back(std::move(saved.deck));
        }
    }
    if (!named.empty()) {
        const Deck meant = theOneMeant(std::move(named), argument, game);
        return {readingOfNamed(user, meant), labels[meant.game]};
    }
    if (!codes.empty())
        return readDeckText(user, argument, game);
    if (std::filesystem::is_directory(file))
        throw InputError(argument + " is a folder, not a deck");
    throw InputError(fmt::format("'{}' is not a file, a deck code or the name of a deck; "
                                 "'deck list' shows the names",
                                 trimmed(firstCharacters(argument, 400))));
}

} // namespace

DeckReading readDeckArgument(UserData& user, const std::string& argument,
                             std::optional<GameId> game) {
    DeckReading reading = readAnyDeck(user, argument, game);
    // The missing set is the cause, where the unknown cards are only its sign.
    if (!holdsAll(*user.cardSet(reading.deck.game), reading.deck)) {
        std::ranges::copy_if(reading.notes, std::back_inserter(reading.problems),
                             [](const ListMessage& note) {
                                 return note.type == ListMessage::Type::CodeOfSet ||
                                        note.type == ListMessage::Type::CodeOfAbsentSet;
                             });
    }
    return reading;
}

WholeDeck readDeckAndItsSet(UserData& user, const std::string& argument,
                            std::optional<GameId> game) {
    WholeDeck reading = readAnyDeck(user, argument, game);
    if (const auto& brought = reading.customSet; brought && user.chosenSet() == nullptr)
        user.adoptSet({{{}, brought->set, CardSet::builtIn(brought->set->game())},
                       brought->pictures,
                       brought->heading.identity});
    if (reading.codeSets.size() == 1 && user.chosenSet() == nullptr) {
        if (auto custom = user.open().customSets().named(reading.codeSets.front()->name()))
            user.adoptSet({std::move(*custom)});
    }
    return reading;
}

db::SavedDeck savedDeckNamed(UserData& user, const std::string& name, std::optional<GameId> game) {
    const std::vector<db::SavedDeck> saved = savedDecksNamed(user, name);
    std::vector<Deck> decks(saved.size());
    std::ranges::transform(saved, decks.begin(), &db::SavedDeck::deck);
    if (decks.empty())
        throw InputError(
            builtInDecksNamed(user, name).empty()
                ? fmt::format("no saved deck is named {}; 'deck list' shows the names",
                              inQuotes(name))
                : fmt::format("{} is a built-in deck, which never changes", inQuotes(name)));
    return *std::ranges::find(saved, theOneMeant(std::move(decks), name, game),
                              &db::SavedDeck::deck);
}

Deck withChosenSet(UserData& user, const Deck& deck) {
    if (user.chosenGame() != deck.game)
        return deck;
    const db::CustomSet& chosen = user.chosenSet()->custom;
    const bool fits = deck.awaitedSet == 0 ||
                      std::ranges::count(chosen.names(), deck.awaitedSet, setNumberOf) > 0;
    return fits ? withCardsOf(*chosen.set, deck) : deck;
}

std::vector<std::string> described(UserData& user, const std::vector<ListMessage>& messages) {
    std::vector<std::string> sentences;
    sentences.reserve(messages.size());
    for (const ListMessage& message : messages)
        sentences.push_back(
            describe(message, user.cardSets()).english() +
            (message.type == ListMessage::Type::CodeFitsSeveralSets ? " with --set" : ""));
    return sentences;
}

std::vector<DeckReading> readDeckArguments(UserData& user, const std::string& arguments,
                                           GameId game) {
    std::vector<DeckReading> readings;
    std::exception_ptr firstFailure;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= arguments.size(); ++end) {
        if (end < arguments.size() && arguments[end] != ',')
            continue;
        try {
            const std::string argument = arguments.substr(start, end - start);
            Deck& deck = readings.emplace_back(readDeckArgument(user, argument, game)).deck;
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

DeckCheck::DeckCheck(UserData& user, const DeckReading& reading)
    : set(*user.cardSet(reading.deck.game)), reading(reading),
      wasRead(!reading.deck.cards.empty() || (reading.gameKnown && reading.problems.empty())),
      legal(deckFaults(set, reading.deck.cards).empty()),
      problems(described(user, reading.problems)), notes(described(user, reading.notes)) {
    if (!wasRead)
        return;
    for (const DeckFault& fault : deckFaults(set, reading.deck.cards))
        problems.push_back(describe(fault).in("en"));
    if (holdsAll(set, reading.deck))
        return;
    for (const db::CustomSet& custom : librarySets(user)) {
        if (holdsAll(*custom.set, reading.deck))
            notes.push_back(fmt::format("the card set {} has all these cards: name it with --set",
                                        inQuotes(custom.set->name())));
    }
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
            {"code", wasRead ? Json(codeOfDeck(set, deck)) : Json()},
            {"problems", problems},
            {"notes", notes}};
}

} // namespace rr::cli
