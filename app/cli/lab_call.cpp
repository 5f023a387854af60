#include "app/cli/lab_call.h"

#include "app/cli/io.h"
#include "app/cli/pace.h"
#include "app/cli/player_argument.h"
#include "app/cli/user_data.h"

#include <fmt/format.h>

namespace rr::cli {

void declareLabOptions(const Command& command, LabOptions& options) {
    command.game("--game", options.game);
    command
        .text("--against", options.against, "Files, codes or names; the built-in decks by default")
        .shownAs("D1,D2");
    declarePlayOptions(command, options);
}

void declarePlayOptions(const Command& command, LabOptions& options) {
    command.text("--player", options.player, "Who plays both sides; greedy by default")
        .shownAs("PLAYER");
    command.seed(options.seed);
    command.threads(options.threads);
    command.cardSet();
    command.json(options.json);
}

LabCall::LabCall(UserData& user, const LabOptions& options)
    : reading(readDeckAndItsSet(user, options.deck, options.game)) {
    requireUnderstood(user, reading);
    if (!reading.gameKnown)
        throw InputError("the deck does not tell its game: add --game affinage or --game ring");
    const GameId game = reading.deck.game;
    setup = labSetupOf(user, game, options);
    if (options.against.empty()) {
        field = lab::builtInOpponents(*setup.set);
        return;
    }
    for (const DeckReading& opponent : readDeckArguments(user, options.against, game))
        field.push_back(opponent.deck);
}

lab::Setup labSetupOf(UserData& user, GameId game, const LabOptions& options) {
    lab::Setup setup{user.cardSet(game), readPlayer(options.player).player, options.seed,
                     options.threads};
    if (!setup.player.net)
        setup.player.net = user.net(game);
    return setup;
}

std::function<void(double)> shareDoneTeller() {
    return [pace = Pace(std::chrono::seconds(5))](double done) mutable {
        if (pace.isDue())
            tell(fmt::format("{:.0f}% done", 100 * done));
    };
}

std::string gainText(const lab::Estimate& gain) {
    return fmt::format("{:+.1f} points ({:+.1f} to {:+.1f})", 100 * gain.value, 100 * gain.low(),
                       100 * gain.high());
}

} // namespace rr::cli
