#include "app/cli/commands.h"
#include "app/cli/deck_argument.h"
#include "app/cli/io.h"
#include "app/cli/lab_call.h"
#include "app/cli/user_data.h"
#include "database/database.h"
#include "engine/cards/card_names.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "engine/decks/list_writer.h"
#include "engine/lab/stored_results.h"

#include <fmt/format.h>

#include <sstream>

namespace rr::cli {
namespace {

constexpr int kUsualImproveSeconds = 20;
constexpr int kUsualCompleteGames = 6000;

struct AdviceOptions : LabOptions {
    std::optional<int> seconds;
    std::optional<int> swaps;
    std::vector<std::string> kept;
    bool cuts = false;
    bool remembers = false;
};

std::set<std::string> keptCards(const LabCall& call, const std::vector<std::string>& names) {
    const CardSet* const set = call.setup.set.get();
    const CardNames known({&set, 1});
    std::set<std::string> ids;
    for (const std::string& name : names) {
        const CardInfo* card = known.find(name).any();
        if (card == nullptr) {
            const CardNames::Nearest nearest = known.nearest(name, set->game());
            throw InputError(fmt::format("--keep: unknown card {}{}", inQuotes(name),
                                         nearest.isClose ? "; the nearest is " + nearest.card->id
                                                         : std::string()));
        }
        if (!call.reading.deck.cards.contains(card->id))
            tell(fmt::format("note: --keep names {}, which is not in the deck", card->id));
        ids.insert(card->id);
    }
    return ids;
}

using Advisor = lab::Improvement (*)(const lab::Setup&, const lab::Brief&);

/// `usual` holds if the options give no limit.
lab::Improvement consult(Advisor advisor, UserData& user, const LabCall& call,
                         const AdviceOptions& options, const lab::Allowance& usual) {
    lab::Brief brief{
        call.reading.deck.cards,       call.field,  usual, options.swaps, shareDoneTeller(),
        keptCards(call, options.kept), options.cuts};
    brief.locked.merge(std::set(call.reading.labels.locked));
    if (options.games || options.seconds)
        brief.allowance = {options.games.value_or(INT32_MAX)};
    if (options.seconds)
        brief.allowance.time = std::chrono::seconds(*options.seconds);
    if (!options.remembers)
        return advisor(call.setup, brief);

    constexpr auto kNotebook = db::LabStore::Kind::Notebook;
    const std::string topic = lab::digestOf(call.setup, call.field);
    brief.notebooks = lab::readNotebooks(user.open().lab().onTopic(kNotebook, topic));
    lab::Improvement found = advisor(call.setup, brief);
    if (found.notebook.matches > 0)
        user.open().lab().put({kNotebook, topic, lab::digestOf(found.cards)},
                              lab::storedText(found.notebook));
    return found;
}

/// As text, the advice is in comments, so that the output is itself a deck list.
int printAdvice(UserData& user, const LabOptions& options, const DeckReading& advised,
                const Json& fields, const std::string& comments) {
    const DeckCheck check(user, advised);
    Json json = check.json();
    json.update(fields);
    if (options.json)
        printJson(json);
    else
        print(comments + deckText(check.set, advised.deck, options.language));
    return kSuccess;
}

/// The gain is that of so many of the swap's copies.
Json swapJson(const lab::Swap& swap, int copies) {
    const double share = 1.0 * copies / swap.copies;
    const lab::Estimate gain{share * swap.gain.value, share * swap.gain.error};
    return {{"out", swap.out},
            {"in", swap.in.empty() ? Json() : Json(swap.in)},
            {"gain", gain.value},
            {"interval", gain.interval()}};
}

int runDeckImprove(UserData& user, const AdviceOptions& options) {
    LabCall call(user, options);
    const lab::Improvement found = consult(lab::improveDeck, user, call, options,
                                           {.time = std::chrono::seconds(kUsualImproveSeconds)});
    Json swaps = Json::array();
    Json advice = Json::array();
    std::string comments;
    for (const lab::Swap& swap : found.swaps) {
        const std::string why = lab::reasonFor(*call.setup.set, swap).in(options.language);
        swaps.insert(swaps.end(), swap.copies, swapJson(swap, 1));
        advice.push_back(swapJson(swap, swap.copies));
        advice.back().update({{"copies", swap.copies}, {"why", why}});
        comments +=
            fmt::format("# {} {} out{}: {}\n#   {}\n", swap.copies, swap.out,
                        swap.in.empty() ? "" : fmt::format(", {} {} in", swap.copies, swap.in),
                        gainText(swap.gain), why);
    }
    comments += swaps.empty() ? "# Nothing is clearly better.\n"
                              : fmt::format("# Together, on fresh deals with {}: {}\n",
                                            options.player, gainText(found.gain));
    call.reading.deck.cards = found.cards;
    return printAdvice(user, options, call.reading,
                       {{"swaps", swaps},
                        {"advice", advice},
                        {"player", options.player},
                        {"gain", found.gain.value},
                        {"interval", found.gain.interval()}},
                       comments);
}

int runDeckComplete(UserData& user, const AdviceOptions& options) {
    LabCall call(user, options);
    CardCounts given =
        std::exchange(call.reading.deck.cards,
                      consult(lab::completeDeck, user, call, options, {kUsualCompleteGames}).cards);

    Json added = Json::object();
    std::string comments;
    for (const auto& [id, copies] : call.reading.deck.cards) {
        if (const int more = copies - given[id]; more > 0) {
            added[id] = more;
            comments += fmt::format("# Added: {} {}\n", more, id);
        }
    }
    return printAdvice(user, options, call.reading, {{"swaps", Json::array()}, {"added", added}},
                       added.empty() ? "# The deck was complete already.\n" : comments);
}

} // namespace

void declareAdvice(const Command& deck) {
    auto& options = deck.keep<AdviceOptions>();
    const Command improve =
        deck.add("improve", "Swaps cards while that clearly gains, and prints the deck",
                 runDeckImprove, options);
    const Command complete = deck.add("complete", "Fills a deck up to a legal size, and prints it",
                                      runDeckComplete, options);
    improve.number(
        "--seconds", options.seconds, 1, kMaxSeconds,
        fmt::format("Stops after this long; {} if neither limit is given", kUsualImproveSeconds));
    improve.number("--games", options.games, 1, kMaxGames, "Stops after about this many matches");
    improve.number("--swaps", options.swaps, 1, lab::kMostSwapsAsked,
                   "At most this many; any number by default");
    improve
        .custom("--keep", "Cards that must stay, by id or name",
                [&options](const std::string& names) {
                    std::istringstream list(names);
                    for (std::string name; std::getline(list, name, ',');)
                        options.kept.push_back(trimmed(name));
                })
        .shownAs("ID,ID");
    improve.flag("--cut", options.cuts, "May also make the deck smaller");
    complete.number("--seconds", options.seconds, 1, kMaxSeconds, "Stops after this long");
    complete.number("--games", options.games, 1, kMaxGames,
                    fmt::format("Stops after about this many matches; {} if neither limit is given",
                                kUsualCompleteGames));
    for (const Command& command : {improve, complete}) {
        command.deck(options.deck);
        command.flag("--remember", options.remembers,
                     "Carries on from what the lab has learnt in the data folder, and adds to it");
        command.language(options.language);
        declareLabOptions(command, options);
    }
}

} // namespace rr::cli
