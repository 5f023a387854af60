#pragma once

#include "database/set_library.h"

#include "app/base/choice_option.h"
#include "app/base/game.h"

#include <QQmlEngine>
#include <QTimer>

namespace rr::db {
class Worker;
}

namespace rr::app {

/// The sets that a game can be played with.
struct GameSets {
    Q_GADGET
    QML_VALUE_TYPE(gameSets)
    RR_FIELD(rr::app::Game::Id, game)
    /// The active set's id(), which is empty for the first edition.
    RR_FIELD(QString, key)
    RR_FIELD(QString, name)
    RR_FIELD(bool, builtIn)
    RR_FIELD(QList<rr::app::ChoiceOption>, options)
    bool operator==(const GameSets&) const = default;
};

/// The user's card sets, and the one that each game is played with. A change shows at once, and is
/// stored when the changes pause. All the changes of one sitting make one version.
class CardSets : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QList<rr::app::GameSets> games MEMBER games_ NOTIFY gamesChanged)

public:
    /// Reads the sets before it returns. An edition stands for this run in place of the stored
    /// choices.
    explicit CardSets(db::Worker& database, std::optional<Edition> edition = {});
    static CardSets* create(QQmlEngine*, QJSEngine*);

    [[nodiscard]] const db::CustomSet& active(GameId game) const;
    [[nodiscard]] std::span<const CardSetPtr> activeSets() const { return activeSets_; }
    /// Both editions' sets, whose keys are empty, then the user's.
    [[nodiscard]] const std::vector<db::CustomSet>& all() const { return sets_; }
    /// Null if no custom set has that name.
    [[nodiscard]] const db::CustomSet* named(const std::string& name) const;
    [[nodiscard]] std::shared_ptr<const ai::Net> netFor(const CardSet& set) const;
    [[nodiscard]] bool anyCustom() const { return !sets_.back().key.isEmpty(); }
    /// The set that the deck was built for.
    [[nodiscard]] const db::CustomSet& ofDeck(const Deck& deck) const;
    /// What a deck of that set keeps as its setId, and choose takes.
    [[nodiscard]] std::string idOf(const CardSet& set) const;
    /// By its id(). Null if the game has no such set.
    [[nodiscard]] const db::CustomSet* find(GameId game, const QString& id) const;
    /// The number of the version that holds the set, or will once it is saved.
    [[nodiscard]] int versionOf(const db::CustomSet& custom) const;

    Q_INVOKABLE void choose(rr::app::Game::Id game, const QString& key);
    /// Stores a new set, or a version of its own of a known one. A name that is taken gets a
    /// number.
    void keep(const db::CustomSet& custom);
    /// The same, and makes it active.
    void take(const db::CustomSet& custom);
    /// `key` is that of a custom set, in these two.
    void update(const QString& key, const CardSetPtr& set);
    void remove(const QString& key);
    void keepNet(const QString& key, const std::shared_ptr<const ai::Net>& net,
                 const std::string& hash);
    void keepPictures(const sets::Pictures& pictures);
    void saveNow();
    /// Saves, and leaves the versions as they are: the next change starts another.
    void endSitting();
    /// For a change of language.
    void reword();

signals:
    void changed();
    void gamesChanged();
    /// A game is now played with another set.
    void switched();

private:
    void activate(GameId game, const QString& key);
    void announce();
    [[nodiscard]] GameSets setsOf(GameId game) const;
    [[nodiscard]] CardSetPtr freelyNamed(const CardSetPtr& set, const QString& key) const;

    db::Worker& database_;
    /// In the order of db::withBuiltInSets.
    std::vector<db::CustomSet> sets_;
    std::array<QString, kGames.size()> activeKeys_;
    std::array<CardSetPtr, kGames.size()> activeSets_;
    QList<GameSets> games_;
    QSet<QString> unsaved_;
    QString sitting_ = db::CustomSetStore::newKey();
    QSet<QString> savedInSitting_;
    QTimer saving_;
};

} // namespace rr::app
