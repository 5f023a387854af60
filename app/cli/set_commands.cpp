#include "app/cli/io.h"
#include "app/cli/set_argument.h"
#include "app/cli/user_data.h"
#include "app/cli/workshop_commands.h"
#include "database/database.h"
#include "database/set_import.h"
#include "database/set_library.h"
#include "engine/cards/card_warnings.h"
#include "engine/cards/set_csv.h"
#include "engine/cards/set_edits.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "engine/match/editions.h"
#include "files/card_set_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

namespace rr::cli {
namespace {

struct SetOptions {
    std::string subject;
    std::string name;
    std::string format = "json";
    bool json = false;
};

int exportSet(UserData& user, const SetOptions& options) {
    NamedSet named = readSetArgument(user, options.subject);
    const CardSet& set = *named.custom.set;
    if (options.format == "csv") {
        if (options.json)
            printJson({{"csv", sets::cardsCsv(set)}});
        else
            print(sets::cardsCsv(set));
        return kSuccess;
    }
    if (!named.custom.key.isEmpty()) {
        named.pictures = user.open().customSets().picturesOf(set);
        named.identity = named.custom.key.toStdString();
    }
    const std::string text = files::cardSetText(set, named.pictures, named.identity);
    if (options.json)
        printJson(parseLargeJson(text));
    else
        print(text);
    return kSuccess;
}

std::vector<std::string> warningLines(const CardSet& set) {
    std::vector<std::string> lines;
    for (const CardInfo& card : set.cards()) {
        for (const Text& warning : sets::warningsOf(set, card))
            lines.push_back(fmt::format("card {}: {}", card.id, warning.in("en")));
    }
    return lines;
}

int checkSet(UserData& user, const SetOptions& options) {
    const sets::SetReading reading = readSetAt(options.subject, user.cardSets());
    const std::vector<std::string> warnings =
        reading.set ? warningLines(*reading.set) : std::vector<std::string>();
    for (const std::string& warning : warnings)
        tell("note: " + warning);
    if (options.json) {
        Json json{{"problems", linesOf(reading.problems)},
                  {"notes", linesOf(reading.notes)},
                  {"warnings", warnings}};
        if (reading.set)
            json.update({{"game", nameOf(reading.set->game())},
                         {"name", reading.set->name()},
                         {"cards", reading.set->cards().size()},
                         {"hash", reading.set->hash()}});
        printJson(json);
    } else if (reading.set) {
        print(fmt::format("{}: a sound set of {} cards for {}\n", trimmed(reading.set->name()),
                          reading.set->cards().size(), nameOf(reading.set->game())));
    } else {
        print(fmt::format("{}\n", fmt::join(linesOf(reading.problems), "\n")));
    }
    return reading.set ? kSuccess : kRefused;
}

Json listEntry(const db::CustomSet& custom) {
    return {{"game", nameOf(custom.set->game())},  {"name", custom.set->name()},
            {"builtIn", custom.key.isEmpty()},     {"version", custom.version},
            {"cards", custom.set->cards().size()}, {"hash", custom.set->hash()},
            {"trained", custom.net != nullptr}};
}

/// What stands in for the name in the file: a CSV has none.
std::string nameToImport(UserData& user, const SetOptions& options,
                         const sets::SetHeading& heading) {
    if (!options.name.empty() || !heading.cardsOnly)
        return options.name;
    const std::string stem = trimmed(std::filesystem::path(options.subject).stem().string());
    const bool namedByFile =
        user.chosenGame() != heading.game && options.subject != "-" && !stem.empty();
    return namedByFile ? stem : user.cardSet(heading.game)->name();
}

void tellWhereItWent(const db::CustomSet& saved, const db::CustomSet* earlier,
                     const sets::SetHeading& heading) {
    const std::string name = inQuotes(saved.set->name());
    if (earlier == nullptr) {
        if (saved.set->name() != trimmed(saved.wantedName))
            tell(fmt::format("note: the name {} is taken or too long, so this set is kept as {}",
                             inQuotes(saved.wantedName), name));
    } else if (saved.version == earlier->version) {
        tell(fmt::format("note: {} already holds these cards", name));
    } else if (heading.identity.empty()) {
        tell(fmt::format(
            "note: the file has no identity, so it is a new version of its namesake {}; "
            "--name with another name makes another set",
            name));
    } else if (saved.set->name() != earlier->set->name()) {
        tell(fmt::format("note: the file has the identity of {}, which it renames; --name with "
                         "another name makes another set",
                         inQuotes(earlier->set->name())));
    }
}

int importSet(UserData& user, const SetOptions& options) {
    if (!options.name.empty() && trimmed(options.name).empty())
        throw UsageError("--name must not be blank");
    std::vector<db::CustomSet> stored;
    const db::CustomSet* earlier = nullptr;
    std::string name;
    const auto findEarlier = [&](const sets::SetHeading& heading) -> CardSetPtr {
        if (user.exists())
            stored = user.open().customSets().all();
        name = nameToImport(user, options, heading);
        earlier = db::earlierVersionOf(stored, heading, name);
        if (heading.cardsOnly && user.chosenGame() == heading.game)
            return user.cardSet(heading.game);
        return earlier != nullptr ? earlier->set : nullptr;
    };
    const sets::SetReading reading = readSetAt(options.subject, user.cardSets(), findEarlier);
    requireSound(reading, options.subject);

    const GameId game = reading.set->game();
    const CardSetPtr origin =
        user.hasChosen(game) ? user.cardSet(game) : CardSet::builtIn(game, basisOf(*reading.set));
    db::CustomSet custom =
        earlier != nullptr
            ? db::asNewVersion(*earlier, reading, name)
            : db::asNewSet(stored, reading, name.empty() ? reading.heading.name : name, origin);
    db::CustomSetStore& store = user.open().customSets();
    store.keepPictures(reading.pictures);
    custom = store.save(custom);
    tellWhereItWent(custom, earlier, reading.heading);
    if (options.json) {
        Json entry = listEntry(custom);
        entry["new"] = earlier == nullptr;
        printJson(entry);
    } else {
        print(fmt::format("Saved as '{}', version {}\n", custom.set->name(), custom.version));
    }
    return kSuccess;
}

int deleteSet(UserData& user, const SetOptions& options) {
    if (db::builtInSetNamed(options.subject))
        throw InputError(
            fmt::format("{} is built in, and cannot be deleted", inQuotes(options.subject)));
    const std::optional<db::CustomSet> custom =
        user.exists() ? user.open().customSets().named(options.subject) : std::nullopt;
    if (!custom)
        throw InputError(fmt::format("no card set is named {}; 'set list' shows the names",
                                     inQuotes(options.subject)));
    user.open().customSets().remove(custom->key);
    if (options.json)
        printJson(listEntry(*custom));
    else
        print(fmt::format("Deleted '{}'\n", custom->set->name()));
    return kSuccess;
}

int listSets(UserData& user, const SetOptions& options) {
    std::vector<db::CustomSet> all;
    if (user.exists())
        all = user.open().customSets().all();
    for (const GameId game : kGames)
        all.insert(all.begin() + static_cast<int>(game), {{}, user.cardSet(game), nullptr});
    Json entries = Json::array();
    std::vector<std::vector<std::string>> rows{{"GAME", "NAME", "VERSION", "CARDS", "NET"}};
    for (const db::CustomSet& custom : all) {
        entries.push_back(listEntry(custom));
        rows.push_back({std::string(nameOf(custom.set->game())), custom.set->name(),
                        custom.key.isEmpty() ? "built in" : std::to_string(custom.version),
                        std::to_string(custom.set->cards().size()),
                        custom.net ? "its own" : "shipped"});
    }
    if (options.json)
        printJson(entries);
    else
        printTable(rows);
    return kSuccess;
}

} // namespace

void declareSets(const Command& program) {
    auto& options = program.keep<SetOptions>();
    const Command group = program.group("set", "Card sets: your own cards and house rules");

    const Command list = group.add("list", "Lists the card sets", listSets, options);
    list.edition();
    list.json(options.json);

    const Command out = group.add("export", "Prints a set, or its cards", exportSet, options);
    out.text("SET", options.subject, "A game, for its built-in set, or a set's name").required();
    out.choice("--format", options.format, {"json", "csv"}, "json by default; csv holds the cards");
    out.edition();
    out.json(options.json);

    const Command remove =
        group.add("delete", "Deletes a set; its matches and your decks stay", deleteSet, options);
    remove.text("NAME", options.subject, "A set's name").required();
    remove.json(options.json);

    const Command check = group.add("check", "Lists what is wrong in a file", checkSet, options);
    const Command in =
        group.add("import", "Saves a set, or a new version of one", importSet, options);
    in.text("--name", options.name, "In place of the name in the file").shownAs("NAME");
    for (const Command& command : {check, in}) {
        command.text("FILE", options.subject, "JSON, or CSV to replace the cards of --set")
            .required();
        command.cardSet();
        command.json(options.json);
    }
}

} // namespace rr::cli
