#pragma once

#include "engine/core/types.h"

#include <string>
#include <vector>

// What each command takes and does. One returns its exit status, and throws UsageError for a wrong
// call or any other exception for a failure.

namespace rr::cli {

class Library;

inline constexpr int kSuccess = 0;
inline constexpr int kRefused = 1;
inline constexpr int kWrongCall = 2;

class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

int runEngine();

struct CardsOptions {
    std::vector<std::string> words;
    std::optional<GameId> game;
    std::string language = "en";
    bool json = false;
};
int runCards(const CardsOptions& options);

struct DeckOptions {
    std::string deck;
    std::optional<GameId> game;
    std::string name;
    std::string format = "text";
    std::string language = "en";
    bool json = false;
};
int runDeckCheck(Library& library, const DeckOptions& options);
int runDeckSave(Library& library, const DeckOptions& options);
int runDeckList(Library& library, const DeckOptions& options);
int runDeckExport(Library& library, const DeckOptions& options);

struct MatchOptions {
    GameId game = GameId::Affinage;
    std::string players;
    std::string decks = "standard,standard";
    int games = 20;
    std::uint64_t seed = 0;
    int threads = 1;
    bool record = false;
    std::string recordsFolder;
    bool json = false;
};
int runMatch(Library& library, const MatchOptions& options);

struct HistoryOptions {
    std::optional<GameId> game;
    int limit = INT32_MAX;
    std::int64_t id = 0;
    std::string file;
    bool json = false;
};
int runHistoryList(Library& library, const HistoryOptions& options);
int runHistoryExport(Library& library, const HistoryOptions& options);
int runHistoryImport(Library& library, const HistoryOptions& options);

} // namespace rr::cli
