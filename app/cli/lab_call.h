#pragma once

#include "app/cli/command.h"
#include "app/cli/deck_argument.h"
#include "engine/lab/deck_test.h"

// What the deck lab's commands share.
namespace rr::cli {

struct LabOptions {
    std::string deck;
    std::optional<GameId> game;
    std::string against;
    std::string player = "greedy";
    std::optional<int> games;
    std::uint64_t seed = 0;
    int threads = 1;
    std::string language = "en";
    bool json = false;
};

/// Declares the options above, but for the deck, `--games` and `--lang`.
void declareLabOptions(const Command& command, LabOptions& options);
/// The same without `--game` and `--against`.
void declarePlayOptions(const Command& command, LabOptions& options);

/// What a command starts from. It refuses a list that was not wholly understood.
struct LabCall {
    LabCall(UserData& user, const LabOptions& options);

    WholeDeck reading;
    lab::Setup setup;
    lab::Opponents field;
};

lab::Setup labSetupOf(UserData& user, GameId game, const LabOptions& options);
/// Tells the share that is done every few seconds.
std::function<void(double done)> shareDoneTeller();
/// Such as "+4.1 points (+2.0 to +6.2)".
std::string gainText(const lab::Estimate& gain);

} // namespace rr::cli
