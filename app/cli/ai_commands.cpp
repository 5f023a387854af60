#include "app/cli/commands.h"
#include "app/cli/deck_argument.h"
#include "app/cli/interruption.h"
#include "app/cli/io.h"
#include "app/cli/pace.h"
#include "app/cli/player_argument.h"
#include "app/cli/set_argument.h"
#include "app/cli/user_data.h"
#include "database/database.h"
#include "engine/ai/net_trial.h"
#include "engine/ai/speed.h"
#include "engine/core/json.h"
#include "engine/match/editions.h"
#include "files/writer.h"

#include <fmt/format.h>

namespace rr::cli {
namespace {

struct BenchOptions {
    std::optional<GameId> game; ///< Both games if empty.
    bool json = false;
};

struct TrainOptions {
    GameId game = GameId::Affinage;
    std::string out;
    std::string from;
    std::string recipe;
    std::string decks;
    std::string against;
    std::optional<int> seconds;
    std::optional<int> games;
    std::uint64_t seed = 0;
    int threads = 1;
    bool keep = false;
    bool bothEditions = false;
};

int runBench(UserData& user, const BenchOptions& options) {
    Json json = Json::object();
    std::vector<std::vector<std::string>> rows{{"GAME", "MOVES/S", "SIMULATIONS/S", "SIGNATURE"}};
    for (const GameId game : kGames) {
        if (options.game && options.game != game)
            continue;
        const std::string name(nameOf(game));
        const auto moves = std::llround(ai::randomMovesPerSecond(game, user.edition()));
        const ai::SearchSpeed search =
            ai::measureSearch(game, ai::kBenchMatches, ai::kBenchSimulations, user.edition());
        const auto simulations = std::llround(search.simulationsPerSecond);
        json[name] = {{"movesPerSecond", moves},
                      {"simulationsPerSecond", simulations},
                      {"signature", search.signature}};
        rows.push_back(
            {name, std::to_string(moves), std::to_string(simulations), search.signature});
    }
    if (options.json)
        printJson(json);
    else
        printTable(rows);
    return kSuccess;
}

/// With a custom set, the default is to adapt the net that already plays it.
ai::Training trainingFor(UserData& user, const TrainOptions& options) {
    const std::vector<DeckReading> decks =
        options.decks.empty() ? std::vector<DeckReading>()
                              : readDeckArguments(user, options.decks, options.game, true);
    ai::Training training;
    training.set = user.requireCardSet(options.game);
    if (!options.from.empty())
        training.from = std::make_shared<const ai::Net>(
            ai::Net::read(readInput(options.from, ai::kMaxNetBytes)));
    if (!options.recipe.empty())
        training.recipe = ai::recipeNamed(options.recipe);
    else if (training.from && training.from->label().features == FeatureSet::Plain)
        training.recipe = ai::Recipe::Plain;
    else if (user.chosenGame())
        training.recipe = ai::Recipe::Adapt;
    if (!training.from && training.recipe == ai::Recipe::Adapt) {
        const std::shared_ptr<const ai::Net> own = user.net(options.game);
        training.from = own ? own : ai::Net::shippedFor(*training.set);
    }
    if (options.bothEditions) {
        if (!isShipped(*training.set))
            throw UsageError("--both-editions does not go with a custom set");
        training.set = CardSet::builtIn(options.game);
        training.secondSet = CardSet::builtIn(options.game, Edition::Second);
    }
    for (const BuiltInDeck& builtIn : builtInDecks(options.game))
        training.decks.push_back(cardIds(builtIn.deck.cards));
    for (const DeckReading& reading : decks) {
        training.decks.push_back(cardIds(reading.deck.cards));
        requireLegal(training.secondSet ? *training.secondSet : *training.set,
                     training.decks.back(), verbatim("a deck of --decks"));
    }
    if (!options.against.empty())
        training.rival = readPlayer(options.against).player;
    training.matches = options.games;
    training.seconds = options.seconds;
    training.seed = options.seed;
    training.threads = options.threads;
    return training;
}

/// A net that plays the set worse than the present one never takes its place.
int keepIfBetter(UserData& user, const ai::Training& training, const ai::Net& net) {
    const ai::SeriesResult trial = ai::playSeries(ai::trialOf(
        training, std::make_shared<const ai::Net>(net), user.net(training.set->game())));
    const bool kept = ai::passesTrial(trial);
    if (kept)
        user.open().customSets().keepNet(user.chosenSet()->custom.key, &net, training.set->hash());
    tell(fmt::format("{}: it scored {:.1f}% in {} matches against the net that played this set",
                     kept ? "kept" : "not kept", 100 * trial.score, trial.games));
    return kept ? kSuccess : kRefused;
}

int runTrain(UserData& user, const TrainOptions& options) {
    ai::Training training = trainingFor(user, options);
    if (options.keep && (!user.chosenGame() || user.chosenSet()->custom.key.isEmpty()))
        throw UsageError("--keep needs --set with the name of a set that was imported");
    files::checkWritable(pathOf(options.out), files::Kind::Net);

    Pace telling(std::chrono::seconds(5));
    Pace saving(std::chrono::seconds(30));
    std::int64_t matches = 0;
    training.onProgress = [&](const ai::Net& net, const ai::TrainingProgress& progress) {
        matches = progress.matches;
        if (telling.isDue())
            tell(fmt::format("{:3.0f}%  {} matches, error {:.4f}", 100 * progress.done, matches,
                             progress.error));
        if (saving.isDue())
            files::write(pathOf(options.out), files::Kind::Net, net.write());
    };
    const Interruption interruption;
    training.stop = interruption.token();
    const ai::Net net = ai::train(training);
    files::write(pathOf(options.out), files::Kind::Net, net.write());
    print(fmt::format("{}: trained on {} matches, {} in all\n", options.out, matches,
                      net.label().matchesPlayed));
    if (training.stop.stop_requested()) {
        tell("interrupted; --from goes on from this net");
        return Interruption::exitStatus();
    }
    return options.keep ? keepIfBetter(user, training, net) : kSuccess;
}

} // namespace

void declareBench(const Command& program) {
    auto& options = program.keep<BenchOptions>();
    const Command bench =
        program.add("bench", "Measures the rules and the search on one core", runBench, options);
    bench.game("GAME", options.game);
    bench.edition();
    bench.json(options.json);
}

void declareTrain(const Command& program) {
    auto& options = program.keep<TrainOptions>();
    const Command train = program.add("train", "Trains a net by self-play", runTrain, options);
    train.game("GAME", options.game).required();
    train.text("--out", options.out, "Where the net goes, also every 30 seconds meanwhile")
        .shownAs("FILE")
        .required();
    train.number("--seconds", options.seconds, 1, kMaxSeconds, "Stops after this long");
    train.number("--games", options.games, 1, kMaxGames,
                 "Stops after this many matches; 100000 if neither limit is given");
    train.text("--from", options.from, "Goes on from this net").shownAs("FILE");
    train.choice("--recipe", options.recipe, {"plain", "greedy", "search", "adapt"},
                 "greedy by default; plain from a plain net; adapt with --set");
    train.text("--decks", options.decks, "Decks to know well, besides the built-in ones")
        .shownAs("D1,D2,…");
    train.text("--against", options.against, "Plays only this player, with the standard decks")
        .shownAs("P");
    train.flag("--both-editions", options.bothEditions, "Trains one net on both editions");
    train.flag("--keep", options.keep,
               "Also makes it the net of the set named by --set, unless it plays worse");
    train.seed(options.seed);
    train.threads(options.threads);
    train.cardSet();
}

} // namespace rr::cli
