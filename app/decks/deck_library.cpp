#include "app/decks/deck_library.h"

#include "app/base/card_sets.h"
#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/reading.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/decks/deck_facts.h"
#include "database/deck_order.h"
#include "database/worker.h"
#include "engine/match/editions.h"

#include <cmath>

namespace rr::app {
namespace {

template <class Key>
db::Tally tallyAt(const std::map<Key, db::Tally>& tallies, const Key& key) {
    const auto found = tallies.find(key);
    return found == tallies.end() ? db::Tally() : found->second;
}

/// Each gets the card of which it holds the largest share, among them all, and that no other has.
void giveCovers(std::vector<db::SavedDeck>& decks, const CardSet& set) {
    CardCounts all;
    for (const db::SavedDeck& saved : decks) {
        for (const auto& [id, copies] : saved.deck.cards)
            all[id] += copies;
    }
    std::erase_if(all, [&](const auto& entry) {
        const CardInfo* card = set.find(entry.first);
        return card == nullptr || card->isLeader();
    });
    // The standard deck has a little of everything, so no card sets it apart.
    for (db::SavedDeck& saved : std::span(decks).subspan(1)) {
        double most = 0;
        for (const auto& [id, copies] : saved.deck.cards) {
            // A card that is a large part of the deck counts for more.
            const double share = all.contains(id) ? std::sqrt(copies) * copies / all[id] : 0;
            if (share > most) {
                most = share;
                saved.labels.cover = id;
            }
        }
        all.erase(saved.labels.cover);
    }
}

} // namespace

DeckLibrary::DeckLibrary(QObject* parent) : RowList(LibraryDeck{}, parent) {}

void DeckLibrary::begin() {
    connect(&settings(), &Settings::languageChanged, this, &DeckLibrary::refreshAll);
    show(game_);
    const auto take = [this](Contents contents) {
        contents_ = std::move(contents);
        loaded_ = true;
        refreshAll();
        emit ready();
    };
    const auto read = [](db::Database& stored) {
        return Contents{stored.decks().list(), stored.decks().labScores(),
                        stored.learning().deckRecords()};
    };
    readOrEmpty(services(), this, read, take);
}

QString DeckLibrary::keyOf(const db::SavedDeck& deck) {
    return deck.id == 0 ? "built-in:" + qt(deck.deck.name) : QString::number(deck.id);
}

QString DeckLibrary::titleOf(const db::SavedDeck& deck) {
    return deck.id == 0 ? DeckFacts::titleOf(deck.deck.game, deck.deck.name) : qt(deck.deck.name);
}

QStringList DeckLibrary::tagsOf(const db::DeckLabels& labels) {
    QStringList tags;
    for (const std::string& tag : labels.tags)
        tags << qt(tag);
    return tags;
}

db::SavedDeck DeckLibrary::asShown(db::SavedDeck deck) {
    if (deck.id == 0) {
        deck.labels.notes = DeckFacts::planOf(deck.deck).toStdString();
        deck.deck.name = titleOf(deck).toStdString();
    }
    return deck;
}

db::SavedDeck DeckLibrary::copyOf(const db::SavedDeck& deck) {
    const db::SavedDeck shown = asShown(deck);
    db::SavedDeck copy{0, 0, shown.deck, {}, shown.labels};
    copy.deck.name = tr("%1 (copy)").arg(qt(shown.deck.name)).toStdString();
    copy.labels.favourite = false;
    return copy;
}

db::SavedDeck DeckLibrary::copyForSetInUse(const db::SavedDeck& deck) const {
    db::SavedDeck copy = copyOf(deck);
    const QString name = QString("%1 (%2)").arg(titleOf(deck), inUiLanguage(setTitle(*cardSet())));
    copy.deck.name = tidyDeckName(name.toStdString());
    copy.deck.setId = setInUse();
    return copy;
}

void DeckLibrary::show(GameId game) {
    if (game == game_ && !builtIn_.empty())
        return refresh();
    game_ = game;
    builtIn_.clear();
    const QStringList starred = settings().value(starsSetting()).toStringList();
    for (const BuiltInDeck& builtIn : builtInDecks(*cardSet())) {
        builtIn_.push_back({0, 0, builtIn.deck, {}});
        builtIn_.back().deck.setId = setInUse();
        builtIn_.back().labels.favourite = starred.contains(keyOf(builtIn_.back()));
    }
    giveCovers(builtIn_, *cardSet());
    refreshAll();
}

QString DeckLibrary::starsSetting() const {
    return "library." + Game::key(game()) + ".favourites";
}

void DeckLibrary::keepTo(CardSetPtr set) {
    keptSet_ = std::move(set);
    builtIn_.clear();
    show(keptSet_->game());
}

const CardSetPtr& DeckLibrary::cardSet() const {
    if (keptSet_ && keptSet_->game() == game_)
        return keptSet_;
    return services().cardSet(game_);
}

std::string DeckLibrary::setInUse() const {
    return cardSets().idOf(*cardSet());
}

const CardSetPtr& DeckLibrary::setOf(const Deck& deck) const {
    const db::CustomSet& own = cardSets().ofDeck(deck);
    return own.id().toStdString() == setInUse() ? cardSet() : own.set;
}

QString DeckLibrary::otherSetOf(const Deck& deck) const {
    const CardSetPtr& own = setOf(deck);
    return own == cardSet() || deck.game != game_ ? QString() : inUiLanguage(setTitle(*own));
}

void DeckLibrary::useSetOf(const QString& key) {
    const db::SavedDeck* saved = find(key);
    const QString title = saved != nullptr ? otherSetOf(saved->deck) : QString();
    if (title.isEmpty())
        return;
    cardSets().choose(game(), cardSets().ofDeck(saved->deck).id());
    navigation().notify(tr("Cards in use: %1").arg(title));
}

QString DeckLibrary::whyNotPlayable(const QString& key) {
    const db::SavedDeck* saved = find(key);
    if (saved == nullptr)
        return {};
    const LibraryDeck& row = rowOf(*saved);
    return row.flaw.isEmpty()
               ? tr("“%1” was built for other cards (%2).").arg(row.name, row.otherSet)
               : tr("“%1” is not legal yet. Finish it under Decks.").arg(row.name);
}

std::vector<const db::SavedDeck*> DeckLibrary::decks() const {
    std::vector<const db::SavedDeck*> all;
    for (const auto* part : {&contents_.saved, &builtIn_}) {
        for (const db::SavedDeck& deck : *part) {
            if (deck.deck.game == game_)
                all.push_back(&deck);
        }
    }
    return all;
}

const db::SavedDeck* DeckLibrary::find(const QString& key) const {
    const qint64 id = key.toLongLong();
    for (const db::SavedDeck& deck : id == 0 ? builtIn_ : contents_.saved) {
        if (deck.id == id && deck.deck.game == game_ && keyOf(deck) == key)
            return &deck;
    }
    return nullptr;
}

bool DeckLibrary::isLegal(const db::SavedDeck& deck) const {
    return DeckFacts(deck.deck, cardSet()).legal();
}

QString DeckLibrary::listing(const QString& key) const {
    const db::SavedDeck* found = find(key);
    return found != nullptr ? DeckFacts(found->deck, cardSet()).listing() : QString();
}

QString DeckLibrary::notesOn(const QString& key) const {
    const db::SavedDeck* found = find(key);
    return found != nullptr ? qt(asShown(*found).labels.notes) : QString();
}

db::Tally DeckLibrary::recordOf(const db::SavedDeck& deck) const {
    const db::DeckRecords& records = contents_.records;
    return deck.id == 0 ? tallyAt(records.byName, std::pair(deck.deck.game, deck.deck.name))
                        : tallyAt(records.byDeck, deck.id);
}

db::Tally DeckLibrary::recordOfVersion(qint64 version) const {
    return tallyAt(contents_.records.byVersion, version);
}

std::optional<double> DeckLibrary::labScoreOf(const CardSet& set, const CardCounts& cards) const {
    const auto found = contents_.labScores.find(db::labKey(set, cards));
    return found == contents_.labScores.end() ? std::nullopt : std::optional(found->second);
}

void DeckLibrary::put(const std::vector<db::SavedDeck>& decks) {
    std::vector<db::SavedDeck>& saved = contents_.saved;
    const db::ByDeckName byName;
    for (const db::SavedDeck& deck : decks) {
        std::erase_if(saved, [&](const db::SavedDeck& old) { return old.id == deck.id; });
        saved.insert(std::ranges::upper_bound(saved, deck, std::cref(byName)), deck);
        rows_.erase(keyOf(deck));
    }
    refresh();
}

void DeckLibrary::drop(const std::vector<qint64>& ids) {
    std::erase_if(contents_.saved,
                  [&](const db::SavedDeck& deck) { return std::ranges::count(ids, deck.id) > 0; });
    refresh();
}

void DeckLibrary::relabel(const QStringList& keys,
                          const std::function<void(db::SavedDeck&)>& change) {
    QStringList starred = settings().value(starsSetting()).toStringList();
    std::vector<db::SavedDeck> before;
    std::vector<db::SavedDeck> after;
    for (const QString& key : keys) {
        const db::SavedDeck* deck = find(key);
        if (deck == nullptr)
            continue;
        db::SavedDeck changed = *deck;
        change(changed);
        if (deck->id != 0) {
            before.push_back(*deck);
            after.push_back(changed);
        } else if (changed.labels.favourite != deck->labels.favourite) {
            builtIn_[deck - builtIn_.data()].labels.favourite = changed.labels.favourite;
            rows_.erase(key);
            if (!starred.removeOne(key))
                starred << key;
            settings().setValue(starsSetting(), starred);
        }
    }
    put(after);
    database().run(
        this,
        [before, after](db::Database& stored) {
            // Only a name that was taken, or a new version, comes back otherwise than it went.
            std::vector<db::SavedDeck> altered;
            for (std::size_t index = 0; index < after.size(); ++index) {
                db::SavedDeck saved =
                    stored.decks().edit(after[index].id, before[index], after[index]);
                if (saved.deck.name != after[index].deck.name ||
                    saved.version != after[index].version)
                    altered.push_back(std::move(saved));
            }
            return altered;
        },
        [this](const std::vector<db::SavedDeck>& altered) { put(altered); });
}

void DeckLibrary::keepLabResult(const CardCounts& cards, const db::LabResult& result) {
    database().post([set = cardSet(), cards, result](db::Database& stored) {
        stored.decks().keepLabResult(*set, cards, result);
    });
    contents_.labScores[db::labKey(*cardSet(), cards)] = result.score;
    refreshAll();
}

const LibraryDeck& DeckLibrary::rowOf(const db::SavedDeck& deck) {
    const auto [known, isNew] = rows_.try_emplace(keyOf(deck));
    if (isNew) {
        const CardSetPtr& set = setOf(deck.deck);
        const DeckFacts facts(deck.deck, set);
        const std::optional<double> score = labScoreOf(*set, deck.deck.cards);
        known->second = {.key = known->first,
                         .name = titleOf(deck),
                         .tags = tagsOf(deck.labels),
                         .builtIn = deck.id == 0,
                         .favourite = deck.labels.favourite,
                         .size = facts.size(),
                         .otherSet = set == cardSet() ? QString() : inUiLanguage(setTitle(*set)),
                         .legal = set == cardSet() ? facts.legal() : isLegal(deck),
                         .flaw = facts.flaw(),
                         .isShort = facts.shortBy() > 0,
                         .cover = facts.cover(deck.labels.cover),
                         .leader = facts.leader(),
                         .mayHaveLeader = std::ranges::any_of(set->cards(), &CardInfo::isLeader),
                         .record = DeckFacts::recordOf(recordOf(deck)),
                         .shortRecord = DeckFacts::shortRecordOf(recordOf(deck)),
                         .tested = score.has_value(),
                         .labScore = score.value_or(0)};
    }
    return known->second;
}

void DeckLibrary::refreshAll() {
    QList<SchoolData> schools;
    for (const School& school : cardSet()->schools())
        schools << schoolData(&school);
    if (std::exchange(schools_, schools) != schools)
        emit schoolsChanged();
    rows_.clear();
    refresh();
}

void DeckLibrary::refresh() {
    QList<LibraryDeck> rows;
    for (const db::SavedDeck* deck : decks())
        rows << rowOf(*deck);
    std::stable_partition(rows.begin(), rows.end(), std::mem_fn(&LibraryDeck::favourite));
    setRows(rows);
    emit decksChanged();
}

} // namespace rr::app
