#include "app/cli/io.h"
#include "app/cli/library.h"
#include "app/cli/set_argument.h"
#include "app/cli/workshop_commands.h"
#include "database/database.h"
#include "engine/core/json.h"
#include "engine/decks/unicode.h"
#include "engine/sets/set_csv.h"
#include "engine/sets/set_edits.h"

#include <fmt/format.h>

#include <filesystem>

namespace rr::cli {
namespace {

struct SetOptions {
    std::string subject;
    std::string name;
    std::string format = "json";
    bool json = false;
};

int exportSet(Library& library, const SetOptions& options) {
    NamedSet named = readSetArgument(library, options.subject);
    if (!named.custom.key.isEmpty())
        named.pictures = library.open().customSets().pictures();
    const CardSet& set = *named.custom.set;
    print(options.format == "csv" ? sets::cardsCsv(set) : sets::setFileText(set, named.pictures));
    return kSuccess;
}

int checkSet(Library& library, const SetOptions& options) {
    const sets::SetReading reading = readSetAt(options.subject, library.cardSets());
    if (options.json) {
        Json json{{"problems", reading.problems}, {"notes", reading.notes}};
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
        print(fmt::format("{}\n", fmt::join(reading.problems, "\n")));
    }
    return reading.set ? kSuccess : kRefused;
}

Json listEntry(const db::CustomSet& custom) {
    return {{"game", nameOf(custom.set->game())},  {"name", custom.set->name()},
            {"builtIn", custom.key.isEmpty()},     {"version", custom.version},
            {"cards", custom.set->cards().size()}, {"hash", custom.set->hash()},
            {"trained", custom.net != nullptr}};
}

int importSet(Library& library, const SetOptions& options) {
    std::vector<CardSetPtr> bases(library.cardSets().begin(), library.cardSets().end());
    if (!options.name.empty() && library.exists() && !library.chosenGame()) {
        if (const auto same = library.open().customSets().named(options.name))
            bases = {same->set};
    }
    const sets::SetReading reading = readSetAt(options.subject, bases);
    requireSound(reading, options.subject);
    const GameId game = reading.set->game();
    std::string name = options.name.empty() ? reading.set->name() : options.name;
    if (options.name.empty() && reading.cardsOnly && library.chosenGame() != game &&
        options.subject != "-")
        name = std::filesystem::path(options.subject).stem().string();
    if (trimmed(name).empty())
        throw UsageError("--name must not be blank");

    db::CustomSetStore& store = library.open().customSets();
    db::CustomSet custom{db::CustomSetStore::newKey(), nullptr, library.cardSet(game)};
    if (const auto same = store.named(name); same && same->set->game() == game)
        custom = *same;
    custom.set = sets::renamed(*reading.set, name);
    store.keepPictures(reading.pictures);
    custom = store.save(custom);
    if (options.json)
        printJson(listEntry(custom));
    else
        print(fmt::format("Saved as '{}', version {}\n", custom.set->name(), custom.version));
    return kSuccess;
}

int listSets(Library& library, const SetOptions& options) {
    std::vector<db::CustomSet> all;
    if (library.exists())
        all = library.open().customSets().all();
    for (const GameId game : kGames)
        all.insert(all.begin() + static_cast<int>(game), {{}, CardSet::builtIn(game), nullptr});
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
    list.json(options.json);

    const Command out = group.add("export", "Prints a set, or its cards", exportSet, options);
    out.text("SET", options.subject, "A game, for its built-in set, or a set's name").required();
    out.choice("--format", options.format, {"json", "csv"}, "json by default; csv holds the cards");
    out.json(options.json);

    const Command check = group.add("check", "Lists what is wrong in a file", checkSet, options);
    const Command in = group.add("import", "Saves a set; as a new version, if one has that name",
                                 importSet, options);
    in.text("--name", options.name, "In place of the name in the file").shownAs("NAME");
    for (const Command& command : {check, in}) {
        command.text("FILE", options.subject, "JSON, or CSV to replace the cards of --set")
            .required();
        command.cardSet();
        command.json(options.json);
    }
}

} // namespace rr::cli
