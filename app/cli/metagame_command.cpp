#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/io.h"
#include "app/cli/lab_call.h"
#include "app/cli/user_data.h"
#include "engine/core/json.h"
#include "engine/decks/deck_code.h"
#include "engine/lab/metagame.h"

#include <fmt/format.h>

namespace rr::cli {
namespace {

constexpr int kUsualMetagameSeconds = 120;

struct MetagameOptions : LabOptions {
    std::optional<int> seconds;
};

Json metagameDeckJson(const CardSet& set, const Deck& deck) {
    const CardInfo* leader = leaderOf(set, deck.cards);
    return {{"name", deck.name},
            {"code", codeOfDeck(set, deck)},
            {"leader", leader != nullptr ? Json(leader->id) : Json()}};
}

Json metagameJson(const CardSet& set, const lab::Metagame& found) {
    Json json{{"rounds", found.rounds}, {"settled", found.settled}, {"bestReply", Json()}};
    for (std::size_t row = 0; row < found.decks.size(); ++row) {
        json["decks"].push_back(metagameDeckJson(set, found.decks[row].deck));
        json["decks"].back()["share"] = found.decks[row].share;
        for (const lab::Tally& tally : found.table[row]) {
            json["scores"][row].push_back(tally.score());
            json["games"][row].push_back(tally.games);
        }
    }
    if (const auto& reply = found.bestReply) {
        json["bestReply"] = metagameDeckJson(set, reply->deck);
        json["bestReply"].update(
            {{"score", reply->tally.score()}, {"interval", reply->tally.interval()}});
    }
    return json;
}

/// Only the decks of the mix get a column, since the others can be dozens.
void printMetagame(const CardSet& set, const lab::Metagame& found) {
    const auto columns = std::ranges::count_if(
        found.decks, [](const lab::MetagameDeck& entry) { return entry.share > 0; });
    std::vector<std::vector<std::string>> rows{{"", "DECK", "SHARE"}};
    for (int column = 0; column < columns; ++column)
        rows[0].push_back(fmt::format("VS {}", column + 1));
    rows[0].emplace_back("CODE");
    for (int row = 0; row < std::ssize(found.decks); ++row) {
        const lab::MetagameDeck& entry = found.decks[row];
        rows.push_back(
            {std::to_string(row + 1), entry.deck.name, fmt::format("{:.0f}%", 100 * entry.share)});
        for (const lab::Tally& tally : std::span(found.table[row]).first(columns))
            rows.back().push_back(tally.games > 0 ? fmt::format("{:.2f}", tally.score()) : "-");
        rows.back().push_back(codeOfDeck(set, entry.deck));
    }
    printTable(rows);
    if (const auto& reply = found.bestReply) {
        const auto [low, high] = reply->tally.interval();
        print(fmt::format("\nThe best reply found, {}, scores {:.3f} ({:.3f} to {:.3f}) against "
                          "this mix: {}\n",
                          reply->deck.name, reply->tally.score(), low, high,
                          codeOfDeck(set, reply->deck)));
        print(found.settled ? fmt::format("Nothing gained in round {}.\n", found.rounds)
                            : fmt::format("It ended in round {}; a longer run may find more.\n",
                                          found.rounds));
    }
}

int runMetagame(UserData& user, const MetagameOptions& options) {
    const CardSet& set = *user.requireCardSet(*options.game);
    lab::Allowance allowance{options.games.value_or(INT32_MAX)};
    if (options.seconds || !options.games)
        allowance.time = std::chrono::seconds(options.seconds.value_or(kUsualMetagameSeconds));
    lab::Setup setup = labSetupOf(user, *options.game, options);
    const Interruption interruption;
    setup.stop = interruption.token();
    const lab::Metagame found = lab::findMetagame(setup, allowance, shareDoneTeller());
    if (options.json)
        printJson(metagameJson(set, found));
    else
        printMetagame(set, found);
    if (!setup.stop.stop_requested())
        return kSuccess;
    tell("interrupted; this is the last round that was whole");
    return Interruption::exitStatus();
}

} // namespace

void declareMetagame(const Command& program) {
    auto& options = program.keep<MetagameOptions>();
    const Command metagame = program.add("metagame", "Finds a card set's best decks and their mix",
                                         runMetagame, options);
    metagame.game("GAME", options.game).required();
    metagame.number(
        "--seconds", options.seconds, 1, kMaxSeconds,
        fmt::format("Stops after this long; {} if neither limit is given", kUsualMetagameSeconds));
    metagame.number("--games", options.games, 1, kMaxGames, "Stops after about this many matches");
    declarePlayOptions(metagame, options);
}

} // namespace rr::cli
