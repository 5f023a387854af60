#include "app/base/card_sets.h"

#include "app/art/art_files.h"
#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "database/worker.h"
#include "engine/cards/set_edits.h"
#include "engine/match/editions.h"

namespace rr::app {
namespace {

constexpr int kPauseBeforeSavingMs = 2000;
/// For a game whose set the user never chose.
constexpr Edition kUsualEdition = Edition::Second;

std::size_t placeOf(GameId game) {
    return static_cast<std::size_t>(game);
}

QString activeSetting(GameId game) {
    return "cardSet/" + qt(nameOf(game));
}

} // namespace

CardSets::CardSets(db::Worker& database, std::optional<Edition> edition)
    : database_(database), sets_(db::withBuiltInSets({})) {
    saving_.setSingleShot(true);
    saving_.setInterval(kPauseBeforeSavingMs);
    connect(&saving_, &QTimer::timeout, this, &CardSets::saveNow);

    for (std::size_t place = 0; place < sets_.size(); ++place) {
        database_.run(
            this,
            [set = sets_[place].set](db::Database& stored) {
                return stored.sets().current(set->game(), basisOf(*set));
            },
            [this, place](const CardSetPtr& read) { sets_[place].set = read; });
    }
    for (const GameId game : kGames) {
        database_.run(
            this,
            [game](db::Database& stored) {
                const QString usual = qt(setIdOf(kUsualEdition));
                return stored.settings().value(activeSetting(game), usual).toString();
            },
            [this, game, edition](const QString& chosen) {
                activeKeys_.at(placeOf(game)) = edition ? qt(setIdOf(*edition)) : chosen;
            });
    }
    database_.run(
        this,
        [](db::Database& stored) {
            art::drawFrom(stored.customSets().pictureReader());
            return stored.customSets().all();
        },
        [this](const std::vector<db::CustomSet>& customs) {
            sets_.insert(sets_.end(), customs.begin(), customs.end());
        });
    database_.finish();
    announce();
}

CardSets* CardSets::create(QQmlEngine* engine, QJSEngine*) {
    return lentToQml<CardSets>(engine);
}

const db::CustomSet* CardSets::find(GameId game, const QString& id) const {
    const auto found = std::ranges::find_if(sets_, [&](const db::CustomSet& custom) {
        return custom.set->game() == game && custom.id() == id;
    });
    return found == sets_.end() ? nullptr : &*found;
}

const db::CustomSet& CardSets::active(GameId game) const {
    const db::CustomSet* found = find(game, activeKeys_.at(placeOf(game)));
    return found != nullptr ? *found : *find(game, qt(setIdOf(kUsualEdition)));
}

const db::CustomSet& CardSets::ofDeck(const Deck& deck) const {
    return db::setOfDeck(sets_, deck);
}

std::string CardSets::idOf(const CardSet& set) const {
    return db::setIdIn(sets_, set);
}

const db::CustomSet* CardSets::named(const std::string& name) const {
    const auto found = std::ranges::find_if(sets_, [&](const db::CustomSet& custom) {
        return !custom.key.isEmpty() &&
               db::CustomSetStore::nameKey(custom.set->name()) == db::CustomSetStore::nameKey(name);
    });
    return found == sets_.end() ? nullptr : &*found;
}

std::shared_ptr<const ai::Net> CardSets::netFor(const CardSet& set) const {
    // Several sets may play alike, and the built-in ones must keep the shipped net.
    if (const db::CustomSet& likely = active(set.game()); likely.set->hash() == set.hash())
        return likely.net;
    if (shippedSet(set.game(), set.hash()))
        return nullptr;
    const auto found = std::ranges::find_if(sets_, [&](const db::CustomSet& custom) {
        return custom.net && (custom.set->hash() == set.hash() || custom.netHash == set.hash());
    });
    return found == sets_.end() ? nullptr : found->net;
}

GameSets CardSets::setsOf(GameId game) const {
    GameSets sets{Game::of(game), active(game).id(), inUiLanguage(setTitle(*active(game).set)),
                  active(game).key.isEmpty()};
    for (const db::CustomSet& custom : sets_) {
        if (custom.set->game() != game)
            continue;
        const Text title =
            custom.id().isEmpty() ? phrase("edition.first-in-full") : setTitle(*custom.set);
        sets.options << ChoiceOption{custom.id(), inUiLanguage(title),
                                     custom.key.isEmpty() ? "deck" : "edit"};
    }
    return sets;
}

void CardSets::choose(Game::Id game, const QString& key) {
    if (key == active(Game::id(game)).id())
        return;
    activate(Game::id(game), key);
    emit switched();
}

int CardSets::versionOf(const db::CustomSet& custom) const {
    const bool opensVersion =
        unsaved_.contains(custom.key) && !savedInSitting_.contains(custom.key);
    return std::max(custom.version, 1) + (opensVersion ? 1 : 0);
}

void CardSets::take(const db::CustomSet& custom) {
    const std::pair taken(custom.set->game(), custom.key);
    keep(custom);
    activate(taken.first, taken.second);
}

void CardSets::keep(const db::CustomSet& custom) {
    db::CustomSet taken = custom;
    taken.set = freelyNamed(custom.set, custom.key);
    endSitting();
    const auto known = std::ranges::find(sets_, taken.key, &db::CustomSet::key);
    if (known == sets_.end())
        sets_.push_back(taken);
    else
        *known = taken;
    unsaved_ << taken.key;
    endSitting();
    announce();
}

void CardSets::update(const QString& key, const CardSetPtr& set) {
    db::CustomSet& custom = *std::ranges::find(sets_, key, &db::CustomSet::key);
    const std::string name = std::exchange(custom.set, freelyNamed(set, key))->name();
    if (name != custom.set->name()) {
        custom.rememberName(name);
        custom.wantedName.clear();
    }
    unsaved_ << key;
    saving_.start();
    announce();
}

void CardSets::remove(const QString& key) {
    saveNow();
    const auto found = std::ranges::find(sets_, key, &db::CustomSet::key);
    const CardSetPtr set = found->set;
    const bool wasActive = active(set->game()).key == key;
    sets_.erase(found);
    database_.post([key](db::Database& stored) { stored.customSets().remove(key); });
    if (!wasActive)
        return announce();
    activate(set->game(), qt(setIdOf(basisOf(*set))));
    emit switched();
}

void CardSets::keepNet(const QString& key, const std::shared_ptr<const ai::Net>& net,
                       const std::string& hash) {
    const auto found = std::ranges::find(sets_, key, &db::CustomSet::key);
    if (key.isEmpty() || found == sets_.end())
        return;
    found->net = net;
    found->netHash = hash;
    database_.post([key, net, hash](db::Database& stored) {
        stored.customSets().keepNet(key, net.get(), hash);
    });
    announce();
}

void CardSets::keepPictures(const sets::Pictures& pictures) {
    art::shelve(pictures);
    database_.post(
        [pictures](db::Database& stored) { stored.customSets().keepPictures(pictures); });
}

void CardSets::saveNow() {
    for (const QString& key : std::exchange(unsaved_, {})) {
        const db::CustomSet sent = *std::ranges::find(sets_, key, &db::CustomSet::key);
        savedInSitting_ << key;
        database_.run(
            this,
            [sent, sitting = sitting_](db::Database& stored) {
                return stored.customSets().save(sent, sitting);
            },
            [this, sent](const db::CustomSet& saved) {
                const auto found = std::ranges::find(sets_, saved.key, &db::CustomSet::key);
                if (found == sets_.end())
                    return;
                found->version = saved.version;
                // Another window may have taken the name meanwhile.
                if (found->set == sent.set)
                    found->set = saved.set;
                announce();
            });
    }
}

void CardSets::endSitting() {
    saveNow();
    sitting_ = db::CustomSetStore::newKey();
    savedInSitting_.clear();
}

void CardSets::activate(GameId game, const QString& key) {
    endSitting();
    activeKeys_.at(placeOf(game)) = key;
    database_.post(
        [game, key](db::Database& stored) { stored.settings().set(activeSetting(game), key); });
    announce();
}

void CardSets::announce() {
    for (const GameId game : kGames)
        activeSets_.at(placeOf(game)) = active(game).set;
    reword();
    emit changed();
}

void CardSets::reword() {
    QList<GameSets> games;
    for (const GameId game : kGames)
        games << setsOf(game);
    if (std::exchange(games_, games) != games)
        emit gamesChanged();
}

CardSetPtr CardSets::freelyNamed(const CardSetPtr& set, const QString& key) const {
    const std::string name = db::CustomSetStore::freeName(set->name(), [&](const std::string& one) {
        const db::CustomSet* holder = named(one);
        return holder != nullptr && holder->key != key;
    });
    return name == set->name() ? set : sets::renamed(*set, name);
}

} // namespace rr::app
