#include "app/art/art_files.h"
#include "app/cli/deck_argument.h"
#include "app/cli/io.h"
#include "app/cli/set_argument.h"
#include "app/cli/user_data.h"
#include "app/cli/workshop_commands.h"
#include "app/print/print_job.h"
#include "database/database.h"
#include "files/writer.h"

#include <fmt/format.h>

namespace rr::cli {
namespace {

struct PrintOptions {
    std::string deck;
    std::optional<GameId> game;
    std::string out;
    std::string paper = "a4";
    std::string cards = "deck";
    std::string since;
    bool cardsOnly = false;
    paper::PrintJob job;
};

/// An unfinished deck prints as it is, but no card may go missing unsaid.
void requireWhole(UserData& user, const DeckReading& reading, const CardSet& set) {
    for (const std::string& note : described(user, reading.notes))
        tell("note: " + note);
    requireUnderstood(user, reading);
    for (const DeckFault& fault : deckFaults(set, reading.deck.cards)) {
        if (fault.type == DeckFault::Type::UnknownCard)
            throw InputError(describe(fault).in("en") + "; name the deck's card set with --set");
        tell("note: the deck is not legal: " + describe(fault).in("en"));
    }
}

/// Marks the cards of a set of the library with its version, and finds the one to print since.
void chooseVersions(UserData& user, const std::string& since, paper::PrintJob& job) {
    const NamedSet* chosen = user.chosenSet();
    if (chosen == nullptr || chosen->custom.version == 0) {
        if (!since.empty())
            throw UsageError("--since needs --set with the name of one of your sets");
        return;
    }
    db::CustomSetStore& store = user.open().customSets();
    const std::vector<db::SetVersion> versions = store.versions(chosen->custom.key, INT32_MAX);
    job.version = paper::versionMark(versions.front().version, versions.front().title);
    if (since.empty())
        return;
    const auto found = std::ranges::find_if(versions, [&](const db::SetVersion& one) {
        return since == std::to_string(one.version) ||
               db::CustomSetStore::nameKey(since) == db::CustomSetStore::nameKey(one.title);
    });
    if (found == versions.end())
        throw InputError(fmt::format("{} has no version {}; the latest is {}",
                                     inQuotes(job.set->name()), inQuotes(since),
                                     versions.front().version));
    job.since = store.version(chosen->custom.key, found->version);
}

int runPrint(UserData& user, const PrintOptions& options) {
    user.loadFonts();
    const DeckReading reading =
        readDeckAndItsSet(user, options.deck, options.game ? options.game : user.chosenGame());
    paper::PrintJob job = options.job;
    job.set = user.requireCardSet(reading.deck.game);
    requireWhole(user, reading, *job.set);
    job.deck = reading.deck.cards;
    job.deckName = reading.deck.name;
    if (options.cards != "deck")
        job.cards = options.cards == "set" ? paper::Cards::OneOfEach : paper::Cards::AllCopies;
    job.letter = options.paper == "letter";
    job.kit = !options.cardsOnly;
    chooseVersions(user, options.since, job);
    if (const NamedSet* chosen = user.chosenSet())
        art::shelve(chosen->custom.key.isEmpty()
                        ? chosen->pictures
                        : user.open().customSets().picturesOf(*chosen->custom.set));

    files::checkWritable(pathOf(options.out), files::Kind::Pdf);
    if (const QStringList lacking = paper::unprintable(job); !lacking.isEmpty())
        tell("note: no font here has these characters, which print as boxes: " +
             lacking.join(' ').toStdString());
    files::write(pathOf(options.out), files::Kind::Pdf, paper::printedPdf(job).toStdString());
    print(fmt::format("{}: {} cards, {} pages\n", options.out, paper::cardCount(job),
                      paper::pageCount(job)));
    return kSuccess;
}

} // namespace

void declarePrint(const Command& program) {
    auto& options = program.keep<PrintOptions>();
    const Command command =
        program.add("print", "Makes a PDF to print, cut out and play", runPrint, options);
    command.deck(options.deck);
    command.game("--game", options.game);
    command.text("--out", options.out, "The PDF to write").shownAs("FILE").required();
    command.language(options.job.language);
    command.choice("--paper", options.paper, {"a4", "letter"}, "a4 by default");
    command.choice("--cards", options.cards, {"deck", "set", "all"},
                   "The deck; one of each card of its set; or every copy that a deck may hold");
    command.text("--since", options.since, "Only what has changed since that version of the set")
        .shownAs("VERSION");
    command.flag("--twice", options.job.forTwo, "Prints the cards for both players");
    command.flag("--backs", options.job.backs, "For two-sided printing, turning on the long edge");
    command.flag("--low-ink", options.job.lowInk, "Black outlines in place of colour");
    command.flag("--cards-only", options.cardsOnly, "No rules sheet, board or tokens");
    command.cardSet();
}

} // namespace rr::cli
