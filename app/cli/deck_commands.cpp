#include "app/cli/commands.h"
#include "app/cli/deck_argument.h"
#include "app/cli/io.h"
#include "app/cli/set_argument.h"
#include "app/cli/user_data.h"
#include "database/database.h"
#include "database/set_library.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "engine/decks/deck_code.h"
#include "engine/decks/list_writer.h"
#include "engine/match/editions.h"
#include "files/card_set_file.h"

#include <fmt/format.h>

namespace rr::cli {
namespace {

struct DeckOptions {
    std::string deck;
    std::optional<GameId> game;
    std::string name;
    std::string format = "text";
    std::string language = "en";
    bool replace = false;
    bool json = false;
};

/// Also says what the reader made of it.
WholeDeck readAloud(UserData& user, const DeckOptions& options) {
    WholeDeck reading = readDeckAndItsSet(user, options.deck, options.game);
    for (const std::string& note : described(user, reading.notes))
        tell("note: " + note);
    for (const std::string& problem : described(user, reading.problems))
        tell(problem);
    return reading;
}

Json libraryEntry(const CardSet& set, const Deck& deck, bool builtIn) {
    Json entry{{"game", nameOf(deck.game)},
               {"name", deck.name},
               {"code", codeOfDeck(set, deck)},
               {"builtIn", builtIn},
               {"legal", deckFaults(set, deck.cards).empty()}};
    entry.update(deckOutline(set, deck));
    return entry;
}

/// A saved deck is judged by its own set, unless the user chose one.
const CardSet& setToJudgeBy(UserData& user, std::span<const db::CustomSet> sets, const Deck& deck) {
    return user.hasChosen(deck.game) ? *user.cardSet(deck.game) : *db::setOfDeck(sets, deck).set;
}

/// Such as " led by Zaza (second edition)".
std::string leaderAndEdition(const CardSet& set, const Deck& deck) {
    const CardInfo* leader = leaderOf(set, deck.cards);
    return (leader != nullptr ? " led by " + trimmed(leader->name.in("en")) : "") +
           (editionOf(set) == Edition::Second ? " (second edition)" : "");
}

const char* verdictOn(bool legal, bool lacksSet) {
    return lacksSet ? "not checked" : legal ? "legal" : "not legal";
}

int runDeckCheck(UserData& user, const DeckOptions& options) {
    DeckReading reading = readDeckAndItsSet(user, options.deck, options.game);
    const Deck& deck = reading.deck;
    // Only its own set can tell whether a deck is legal, however familiar its cards look.
    const auto absent =
        std::ranges::find(reading.notes, ListMessage::Type::CodeOfAbsentSet, &ListMessage::type);
    const bool lacksSet = absent != reading.notes.end() && !user.hasChosen(deck.game);
    if (lacksSet) {
        reading.problems.push_back(*absent);
        reading.notes.erase(absent);
    }
    DeckCheck check(user, reading);
    check.legal = check.legal && !lacksSet;
    if (options.json) {
        printJson(check.json());
    } else {
        if (check.wasRead) {
            const int size = sizeOf(check.set, deck.cards);
            const char* verdict = verdictOn(check.legal, lacksSet);
            print(fmt::format("{}{} deck of {} card{}{}, {}\n{}\n",
                              deck.name.empty() ? "" : deck.name + ": ", nameOf(deck.game), size,
                              size == 1 ? "" : "s", leaderAndEdition(check.set, deck), verdict,
                              codeOfDeck(check.set, deck)));
        }
        for (const std::string& note : check.notes)
            tell("note: " + note);
    }
    for (const std::string& problem : check.problems)
        tell(problem);
    return check.problems.empty() ? kSuccess : kRefused;
}

void requireShortName(const std::string& name) {
    if (tidyDeckName(name) != trimmed(name))
        throw InputError(fmt::format("a deck's name has at most {} characters", kMaxDeckName));
}

void printSaved(UserData& user, const Deck& saved, const std::string& wantedName, bool json) {
    if (saved.name != wantedName)
        tell(fmt::format("note: there is a deck named '{}' already, and it was kept", wantedName));
    if (json)
        printJson(libraryEntry(setToJudgeBy(user, user.allSets(), saved), saved, false));
    else
        print(saved.name + '\n');
}

/// Returns its key.
std::string keepSetOfFile(db::CustomSetStore& store, const sets::SetReading& reading) {
    store.keepPictures(reading.pictures);
    const db::CustomSet kept = store.save(db::setToPlayWith(store.all(), reading));
    tell(fmt::format("note: the deck's card set is in the library as {}",
                     inQuotes(kept.set->name())));
    return kept.key.toStdString();
}

int runDeckSave(UserData& user, const DeckOptions& options) {
    requireShortName(options.name);
    WholeDeck reading = readAloud(user, options);
    if (!reading.problems.empty())
        throw InputError("the deck was not saved");
    Deck& deck = reading.deck;
    if (!options.name.empty())
        deck.name = tidyDeckName(options.name);
    if (deck.name.empty())
        throw UsageError("the deck needs a name: give --name");

    const CardSet& set = *user.cardSet(deck.game);
    if (options.replace && std::ranges::any_of(builtInDecks(set), [&](const BuiltInDeck& one) {
            return one.isCalled(deck.name);
        }))
        throw InputError(fmt::format("'{}' is a built-in deck, which never changes", deck.name));

    db::DeckStore& decks = user.open().decks();
    if (reading.customSet) {
        const std::string key = keepSetOfFile(user.open().customSets(), *reading.customSet);
        if (reading.namesSet)
            deck.setId = key;
    }
    reading.labels.favourite = false;
    const Deck saved = (options.replace ? decks.replace(deck, reading.labels)
                                        : decks.update(0, deck, reading.labels))
                           .deck;
    for (const DeckFault& fault : deckFaults(set, saved.cards))
        tell("note: the deck is not legal yet: " + describe(fault).in("en"));
    printSaved(user, saved, deck.name, options.json);
    return kSuccess;
}

int runDeckRename(UserData& user, const DeckOptions& options) {
    requireShortName(options.name);
    const db::SavedDeck before = savedDeckNamed(user, options.deck, options.game);
    db::SavedDeck after = before;
    after.deck.name = tidyDeckName(options.name);
    if (after.deck.name.empty())
        throw UsageError("the deck needs a name");
    printSaved(user, user.open().decks().edit(before.id, before, after).deck, after.deck.name,
               options.json);
    return kSuccess;
}

int runDeckDelete(UserData& user, const DeckOptions& options) {
    const db::SavedDeck saved = savedDeckNamed(user, options.deck, options.game);
    user.open().decks().remove(saved.id);
    printSaved(user, saved.deck, saved.deck.name, options.json);
    return kSuccess;
}

int runDeckList(UserData& user, const DeckOptions& options) {
    Json entries = Json::array();
    std::vector<std::vector<std::string>> rows{{"GAME", "NAME", "CARDS", "STATE", "CODE"}};
    const std::vector<db::CustomSet> sets = user.allSets();
    const auto add = [&](const Deck& deck, bool builtIn) -> Json& {
        Json& entry =
            entries.emplace_back(libraryEntry(setToJudgeBy(user, sets, deck), deck, builtIn));
        const bool lacksSet = deck.awaitedSet != 0 && !user.hasChosen(deck.game);
        if (lacksSet)
            entry["legal"] = false;
        const char* state = verdictOn(entry["legal"].get<bool>(), lacksSet);
        rows.push_back({std::string(nameOf(deck.game)), deck.name, entry["size"].dump(),
                        builtIn ? "built in" : state, entry["code"].get<std::string>()});
        return entry;
    };
    for (const GameId game : kGames) {
        if (options.game && options.game != game)
            continue;
        for (const BuiltInDeck& one : builtInDecks(*user.cardSet(game))) {
            add(one.deck, true)
                .update({{"title", one.title.in(options.language)},
                         {"plan", one.plan.in(options.language)}});
        }
        for (const db::SavedDeck& one : user.open().decks().list(game))
            add(withChosenSet(user, one.deck), false)
                .update({{"tags", one.labels.tags}, {"notes", one.labels.notes}});
    }
    if (options.json)
        printJson(entries);
    else
        printTable(rows);
    return kSuccess;
}

/// The text of the chosen set's own file; empty for a built-in one.
std::string fileOfChosenSet(UserData& user) {
    const NamedSet* chosen = user.chosenSet();
    if (chosen == nullptr || chosen->custom.set == chosen->custom.origin)
        return {};
    const db::CustomSet& custom = chosen->custom;
    if (custom.key.isEmpty())
        return files::cardSetText(*custom.set, chosen->pictures, chosen->identity);
    return files::cardSetText(*custom.set, user.open().customSets().picturesOf(*custom.set),
                              custom.key.toStdString());
}

int runDeckExport(UserData& user, const DeckOptions& options) {
    const WholeDeck reading = readAloud(user, options);
    const Deck& deck = reading.deck;
    if (!reading.problems.empty() && deck.cards.empty())
        return kRefused;
    const CardSet& set = *user.cardSet(deck.game);
    if (options.format == "code")
        print(codeOfDeck(set, deck) + '\n');
    else if (options.format == "file")
        print(db::deckFileText(deck, reading.labels, fileOfChosenSet(user)));
    else if (options.format == "csv")
        print(deckCsv(set, deck, options.language));
    else
        print(deckText(set, deck, options.language));
    return reading.problems.empty() ? kSuccess : kRefused;
}

} // namespace

void declareDecks(const Command& program) {
    auto& options = program.keep<DeckOptions>();
    const Command deck = program.group("deck", "Checks, keeps, tests and improves decks");
    const Command check =
        deck.add("check", "Reads a deck, and fails unless it is all understood and legal",
                 runDeckCheck, options);
    const Command save =
        deck.add("save", "Adds a deck to the library, and prints its name", runDeckSave, options);
    const Command list =
        deck.add("list", "Lists the built-in and saved decks", runDeckList, options);
    const Command write = deck.add("export", "Prints a deck as text, CSV, a code or its whole file",
                                   runDeckExport, options);
    const Command rename =
        deck.add("rename", "Renames a saved deck, and prints its new name", runDeckRename, options);
    const Command remove =
        deck.add("delete", "Deletes a saved deck; its matches stay", runDeckDelete, options);
    for (const Command& command : {rename, remove})
        command.text("NAME", options.deck, "A saved deck's name").required();
    rename.text("NEW", options.name, "A name that is taken gets a number").required();
    save.flag("--replace", options.replace, "Replaces the cards of the saved deck of that name");
    for (const Command& command : {check, save, write})
        command.deck(options.deck);
    save.text("--name", options.name,
              "The list's title by default; one that is taken gets a number");
    write.choice("--format", options.format, {"text", "csv", "code", "file"}, "text by default");
    write.language(options.language);
    list.language(options.language);
    for (const Command& command : {check, save, list, write, rename, remove}) {
        command.game("--game", options.game);
        command.cardSet();
    }
    for (const Command& command : {check, save, list, rename, remove})
        command.json(options.json);
    declareLab(deck);
}

} // namespace rr::cli
