#include "app/cli/deck_argument.h"

#include "app/cli/io.h"
#include "app/cli/set_argument.h"
#include "app/cli/user_data.h"
#include "database/database.h"
#include "database/set_library.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "engine/decks/deck_code.h"
#include "engine/match/editions.h"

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

/// Those of the editions that are not in use too.
std::vector<Deck> anyBuiltInDecksNamed(const std::string& name) {
    std::vector<Deck> decks;
    for (const GameId game : kGames) {
        for (BuiltInDeck& one : builtInDecks(game)) {
            if (one.isCalled(name))
                decks.push_back(std::move(one.deck));
        }
    }
    return decks;
}

/// A deck may be read more than once, and a pipe only once.
const std::string& textOfDeckFile(const std::string& path) {
    static std::map<std::string, std::string> texts;
    if (!texts.contains(path))
        texts.emplace(path, readTextInput(path, db::kMaxDeckFileBytes));
    return texts.at(path);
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
DeckReading readingOfNamed(UserData& user, const Deck& named, bool hasOwnSet) {
    DeckReading reading{withChosenSet(user, named), true, {}, {}};
    const int number = reading.deck.awaitedSet;
    reading.namesSet = hasOwnSet && number == 0 && !user.hasChosen(named.game);
    reading.set =
        reading.namesSet ? db::setOfDeck(user.allSets(), named).set : user.cardSet(named.game);
    if (number == 0)
        return reading;
    std::vector<std::string> names;
    for (const CardSetPtr& set : db::setsNumbered(user.allSets(), named.game, number))
        names.push_back(set->name());
    if (names.empty())
        reading.notes.push_back({ListMessage::Type::CodeOfAbsentSet, 0, {}, {}, number});
    else
        reading.problems.push_back(
            {ListMessage::Type::CodeFitsSeveralSets, 0, fmt::format("{}", fmt::join(names, ", "))});
    return reading;
}

WholeDeck readingOfFile(UserData& user, db::DeckFile file, std::optional<GameId> game) {
    const Deck deck = theOneMeant({file.deck}, file.deck.name, game);
    WholeDeck whole{readingOfNamed(user, deck, true), std::move(file.labels),
                    std::move(file.customSet)};
    if (whole.namesSet && whole.customSet)
        whole.set = whole.customSet->set;
    return whole;
}

WholeDeck readDeckText(UserData& user, std::string_view text, std::optional<GameId> game) {
    if (db::isDeckFile(text))
        return readingOfFile(user, db::readDeckFile(text), game);
    ReadingAids aids{.keepsToSets = user.hasChosenEdition()};
    aids.setsNumbered = [&](GameId ofCode, int number) {
        return db::setsNumbered(user.allSets(), ofCode, number);
    };
    if (const std::optional<GameId> chosen = user.chosenGame(); chosen && user.hasChosen(*chosen))
        aids.chosenSet = user.cardSet(*chosen);
    return {readDeck(text, user.cardSets(), game, aids)};
}

} // namespace

WholeDeck peekAtDeck(UserData& user, const std::string& argument, std::optional<GameId> game) {
    if (!game)
        game = user.chosenGame();
    std::error_code ignored;
    const std::filesystem::file_status file = std::filesystem::status(argument, ignored);
    if (argument == "-" || (std::filesystem::exists(file) && !std::filesystem::is_directory(file)))
        return readDeckText(user, textOfDeckFile(argument), game);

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
    if (named.empty())
        named = anyBuiltInDecksNamed(argument);
    if (!named.empty()) {
        const Deck meant = theOneMeant(std::move(named), argument, game);
        return {readingOfNamed(user, meant, !isBuiltIn), labels[meant.game]};
    }
    if (!codes.empty())
        return readDeckText(user, argument, game);
    if (std::filesystem::is_directory(file))
        throw InputError(argument + " is a folder, not a deck");
    throw InputError(fmt::format("'{}' is not a file, a deck code or the name of a deck; "
                                 "'deck list' shows the names",
                                 trimmed(firstCharacters(argument, 400))));
}

void followSetOf(UserData& user, const WholeDeck& reading) {
    if (!reading.namesSet)
        return;
    if (const auto& brought = reading.customSet) {
        const CardSetPtr& origin = CardSet::builtIn(reading.deck.game, basisOf(*brought->set));
        return user.followSet(
            {{{}, brought->set, origin}, brought->pictures, brought->heading.identity});
    }
    // A built-in set needs no data folder, which may not even open.
    if (isShipped(*reading.set))
        return user.followSet({{{}, reading.set, reading.set}});
    const std::vector<db::CustomSet> sets = user.allSets();
    const Deck ofThatSet{reading.deck.game, {}, {}, 0, db::setIdIn(sets, *reading.set)};
    user.followSet({db::setOfDeck(sets, ofThatSet)});
}

DeckReading readDeckArgument(UserData& user, const std::string& argument,
                             std::optional<GameId> game) {
    DeckReading reading = peekAtDeck(user, argument, game);
    if (const CardSet& inUse = *user.cardSet(reading.deck.game);
        reading.namesSet &&
        (reading.set->name() != inUse.name() || reading.set->hash() != inUse.hash()))
        throw InputError(fmt::format(
            "two card sets cannot meet in one match: {} is a deck of {}, and the match uses {}; "
            "--edition or --set picks one for both",
            inQuotes(argument), inQuotes(reading.set->name()), inQuotes(inUse.name())));
    // The missing set is the cause, where the unknown cards are only its sign.
    if (!holdsAll(*user.cardSet(reading.deck.game), reading.deck)) {
        std::ranges::copy_if(reading.notes, std::back_inserter(reading.problems),
                             [](const ListMessage& note) {
                                 return note.type == ListMessage::Type::CodeOfAbsentSet;
                             });
    }
    return reading;
}

WholeDeck readDeckAndItsSet(UserData& user, const std::string& argument,
                            std::optional<GameId> game) {
    WholeDeck reading = peekAtDeck(user, argument, game);
    followSetOf(user, reading);
    reading.deck.setId = user.setId(reading.deck.game);
    return reading;
}

db::SavedDeck savedDeckNamed(UserData& user, const std::string& name, std::optional<GameId> game) {
    const std::vector<db::SavedDeck> saved = savedDecksNamed(user, name);
    std::vector<Deck> decks(saved.size());
    std::ranges::transform(saved, decks.begin(), &db::SavedDeck::deck);
    if (decks.empty())
        throw InputError(
            anyBuiltInDecksNamed(name).empty()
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

void requireUnderstood(UserData& user, const DeckReading& reading) {
    if (!reading.problems.empty())
        throw InputError(described(user, reading.problems).front());
}

std::vector<DeckReading> readDeckArguments(UserData& user, const std::string& arguments,
                                           GameId game, bool bringSet) {
    std::vector<DeckReading> readings;
    std::exception_ptr firstFailure;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= arguments.size(); ++end) {
        if (end < arguments.size() && arguments[end] != ',')
            continue;
        try {
            const std::string argument = arguments.substr(start, end - start);
            if (bringSet && readings.empty())
                readings.push_back(readDeckAndItsSet(user, argument, game));
            else
                readings.push_back(readDeckArgument(user, argument, game));
            Deck& deck = readings.back().deck;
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
    for (const DeckReading& reading : readings)
        requireUnderstood(user, reading);
    return readings;
}

Json deckOutline(const CardSet& set, const Deck& deck) {
    const CardInfo* leader = leaderOf(set, deck.cards);
    const bool isBuiltIn = deck.awaitedSet == 0 && isShipped(set);
    return {{"size", sizeOf(set, deck.cards)},
            {"leader", leader != nullptr ? Json(leader->id) : Json()},
            {"edition", isBuiltIn ? Json(static_cast<int>(basisOf(set))) : Json()}};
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
    for (const db::CustomSet& custom : user.allSets()) {
        if (!custom.key.isEmpty() && holdsAll(*custom.set, reading.deck))
            notes.push_back(fmt::format("the card set {} has all these cards: name it with --set",
                                        inQuotes(custom.set->name())));
    }
}

Json DeckCheck::json() const {
    const Deck& deck = reading.deck;
    Json cards = Json::object();
    for (const DeckEntry& entry : deckEntries(set, deck.cards)) {
        if (entry.card == nullptr || !entry.card->isLeader())
            cards[entry.id] = entry.count;
    }
    Json json{{"game", reading.gameKnown ? Json(nameOf(deck.game)) : Json()},
              {"name", deck.name},
              {"legal", legal},
              {"cards", cards},
              {"code", wasRead ? Json(codeOfDeck(set, deck)) : Json()},
              {"problems", problems},
              {"notes", notes}};
    json.update(deckOutline(set, deck));
    return json;
}

} // namespace rr::cli
