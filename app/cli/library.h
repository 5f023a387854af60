#pragma once

#include "engine/match/card_set.h"

namespace rr::db {
class Database;
}

namespace rr::cli {

/// The user's data folder, which is opened only when a command first asks for it.
class Library {
public:
    /// An empty name means the standard folder.
    explicit Library(std::string folder);
    ~Library();

    /// Makes the folder and the database if need be. Throws db::Error.
    db::Database& open();
    /// False if nothing was ever stored there, so that a look-up need not make it.
    [[nodiscard]] bool exists() const;

    /// The NAME or FILE of `--set`, which is read when a command first asks for cards.
    void chooseSet(std::string set) { chosenSet_ = std::move(set); }
    /// One for each game: the chosen set for its own, and the built-in one for the other.
    std::span<const CardSetPtr> cardSets();
    const CardSetPtr& cardSet(GameId game) { return cardSets()[static_cast<int>(game)]; }
    /// The chosen set's game, if there is one. It settles any doubt, as `--game` does.
    std::optional<GameId> chosenGame() { return chosenGame_; }

private:
    struct Opened;

    std::string folder_;
    std::string chosenSet_;
    std::optional<GameId> chosenGame_;
    std::vector<CardSetPtr> sets_;
    std::unique_ptr<Opened> opened_;
};

} // namespace rr::cli
