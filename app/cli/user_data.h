#pragma once

#include "engine/match/card_set.h"

class QString;

namespace rr::db {
class Database;
struct CustomSet;
} // namespace rr::db

namespace rr::ai {
class Net;
}

namespace rr::cli {

struct NamedSet;

/// The user's data folder, which is opened only when a command first asks for it.
class UserData {
public:
    /// An empty name means the standard folder.
    explicit UserData(std::string folder);
    ~UserData();

    /// Makes the folder and the database if need be. Throws db::Error.
    db::Database& open();
    /// Opens it again after a write threw Error::Kind::Replaced. All that was read is stale.
    db::Database& reopen();
    /// As open, for an export: where the folder cannot be written, writes go nowhere.
    db::Database& openToCopy();
    /// Ready for the database's own functions.
    QString folder();
    /// False if nothing was ever stored there, so that a look-up need not make it.
    [[nodiscard]] bool exists() const;
    /// For a command that draws, which must call this before anything else here. Needs no display.
    void loadFonts();

    /// The NAME or FILE of `--set`, which is read when a command first asks for cards, and
    /// `--edition`, which holds for any game that `--set` is not for.
    void chooseSet(std::string set, std::optional<Edition> edition);
    /// For the set that a deck brings: as adoptSet, but the user has not chosen it.
    void followSet(NamedSet set);
    /// Whether the user chose the game's set, so that no deck brings its own.
    bool hasChosen(GameId game);
    [[nodiscard]] bool hasChosenEdition() const { return hasChosenEdition_; }
    [[nodiscard]] Edition edition() const { return edition_; }
    /// The built-in sets, then the library's.
    std::vector<db::CustomSet> allSets();
    /// What a deck of cardSet(game) remembers.
    std::string setId(GameId game);
    /// As if `--set` had named it. What cardSets gave before is no longer good.
    void adoptSet(NamedSet set);
    /// Null without `--set`. This and the functions below throw InputError for a bad one.
    const NamedSet* chosenSet();
    /// One for each game: the chosen set for its own, and the built-in one for the other.
    std::span<const CardSetPtr> cardSets();
    const CardSetPtr& cardSet(GameId game) { return cardSets()[static_cast<int>(game)]; }
    /// The chosen set's game, if there is one. It settles any doubt, as `--game` does.
    std::optional<GameId> chosenGame();
    /// As cardSet, but refuses a chosen set that is for the other game.
    const CardSetPtr& requireCardSet(GameId game);
    /// The net that was trained on the game's set; null for the shipped one.
    std::shared_ptr<const ai::Net> net(GameId game);

private:
    struct Application;

    std::string folder_;
    std::string setArgument_;
    Edition edition_ = Edition::First;
    bool hasChosenEdition_ = false;
    std::unique_ptr<NamedSet> chosen_;
    bool isFollowed_ = false; ///< A deck brought chosen_.
    std::vector<CardSetPtr> sets_;
    std::unique_ptr<Application> application_;
    std::unique_ptr<db::Database> database_;
};

} // namespace rr::cli
