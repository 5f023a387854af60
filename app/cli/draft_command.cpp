#include "app/cli/commands.h"
#include "app/cli/io.h"
#include "app/cli/lab_call.h"
#include "app/cli/user_data.h"
#include "engine/ai/series.h"
#include "engine/core/json.h"
#include "engine/draft/trial.h"

#include <fmt/format.h>

namespace rr::cli {
namespace {

constexpr int kUsualDraftGames = 1000;

struct DraftOptions : LabOptions {
    int ratingGames = draft::kRatingMatches;
};

void printDraftTrial(const draft::Trial& trial, bool asJson) {
    const std::array<double, 2> interval = ai::intervalOf(trial.score, trial.games);
    Json themes = Json::array();
    std::vector<std::vector<std::string>> rows{{"THEME", "OFFERED", "TAKEN"}};
    for (const auto& [id, uptake] : trial.themes) {
        themes.push_back({{"id", id}, {"offered", uptake.offered}, {"taken", uptake.taken}});
        rows.push_back({std::string(id), std::to_string(uptake.offered),
                        fmt::format("{:.0f}%", 100.0 * uptake.taken / uptake.offered)});
    }
    if (asJson) {
        printJson({{"games", trial.games},
                   {"score", trial.score},
                   {"interval", interval},
                   {"themes", themes}});
        return;
    }
    print(fmt::format("Score of the computer's picks against random picks: {:.3f} (95% interval "
                      "{:.3f} to {:.3f}), over {} matches\n\n",
                      trial.score, interval[0], interval[1], trial.games));
    printTable(rows);
}

int runDraftSimulation(UserData& user, const DraftOptions& options) {
    const GameId game = options.game.value();
    user.requireCardSet(game);
    lab::Setup setup = labSetupOf(user, game, options);
    if (!user.hasChosen(game))
        setup.set = CardSet::builtIn(game, Edition::Second);
    const draft::Dealer dealer(setup.set);

    // As in the app, the quick player rates the cards, whoever plays the matches.
    lab::Setup rating = setup;
    rating.player = {.level = ai::Level::Greedy, .net = user.net(game)};
    const int games = options.games.value_or(kUsualDraftGames);
    const double ratingShare = 1.0 * options.ratingGames / (options.ratingGames + games);
    const std::function<void(double)> tellDone = shareDoneTeller();
    const draft::Ratings ratings(dealer, rating, {options.ratingGames},
                                 [&](double done) { tellDone(ratingShare * done); });
    printDraftTrial(
        draft::tryAgainstRandom(dealer, ratings, setup, games,
                                [&](double done) { tellDone(std::lerp(ratingShare, 1.0, done)); }),
        options.json);
    return kSuccess;
}

} // namespace

void declareDraft(const Command& program) {
    auto& options = program.keep<DraftOptions>();
    const Command simulate =
        program.group("draft", "Drafts, with the second edition unless told")
            .add("simulate", "Plays the computer's picks against random picks of the same offers",
                 runDraftSimulation, options);
    simulate.game("GAME", options.game).required();
    simulate.number("--games", options.games, 1, kMaxGames,
                    fmt::format("A draft and a match each; {} by default", kUsualDraftGames));
    simulate.number(
        "--rating-games", options.ratingGames, 0, kMaxGames,
        fmt::format("The matches that rate the cards first; {} by default, as in the app",
                    draft::kRatingMatches));
    declarePlayOptions(simulate, options);
}

} // namespace rr::cli
