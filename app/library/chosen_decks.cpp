#include "app/library/chosen_decks.h"

#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/decks/deck_export.h"
#include "app/decks/deck_saver.h"
#include "database/worker.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rr::app {

void ChosenDecks::setShelf(DeckShelf* shelf) {
    if (std::exchange(shelf_, shelf) == shelf || shelf == nullptr)
        return;
    connect(shelf, &RowList::rowsChanged, this, &ChosenDecks::followShelf);
    followShelf();
}

void ChosenDecks::followShelf() {
    if (shelf_->count() > 0 && std::exchange(game_, library().game()) != library().game()) {
        current_ = settings().value(DeckSaver::lastDeckSetting(Game::id(game_))).toString();
        keys_.clear();
        deleted_.clear();
        place_ = 0;
    }
    keys_.removeIf([this](const QString& key) { return shelf_->indexOf(key) < 0; });
    if (shelf_->count() > 0 && shelf_->indexOf(current_) < 0) {
        const int neighbour = std::min(place_, shelf_->count() - 1);
        current_ = keys_.value(0, shelf_->rowAt<LibraryDeck>(neighbour).key);
    }
    if (shelf_->count() > 0 && keys_.isEmpty())
        keys_ = {anchor_ = current_};
    place_ = std::max(0, shelf_->indexOf(current_));
    emit changed();
}

void ChosenDecks::choose(const QString& key, Reach reach) {
    const int row = shelf_->indexOf(key);
    if (row < 0)
        return;
    current_ = key;
    if (const int from = shelf_->indexOf(anchor_); reach == Range && from >= 0) {
        keys_.clear();
        for (int index = std::min(from, row); index <= std::max(from, row); ++index)
            keys_ << shelf_->rowAt<LibraryDeck>(index).key;
    } else if (reach != Toggle) {
        keys_ = {anchor_ = key};
    } else {
        anchor_ = key;
        if (!keys_.removeOne(key))
            keys_ << key;
        else if (!keys_.isEmpty())
            current_ = keys_.last();
    }
    followShelf();
}

void ChosenDecks::chooseAll() {
    keys_.clear();
    for (int row = 0; row < shelf_->count(); ++row)
        keys_ << shelf_->rowAt<LibraryDeck>(row).key;
    emit changed();
}

void ChosenDecks::reveal(const QString& key) {
    if (shelf_->indexOf(key) < 0)
        shelf_->showAll();
    choose(key, Only);
}

std::vector<const db::SavedDeck*> ChosenDecks::decks() const {
    if (keys_.isEmpty())
        return {};
    const QSet<QString> keys(keys_.begin(), keys_.end());
    std::vector<const db::SavedDeck*> decks = library().decks();
    std::erase_if(decks, [&](const db::SavedDeck* deck) {
        return !keys.contains(DeckLibrary::keyOf(*deck));
    });
    return decks;
}

std::vector<const db::SavedDeck*> ChosenDecks::ownDecks() const {
    std::vector<const db::SavedDeck*> own = decks();
    std::erase_if(own, [](const db::SavedDeck* deck) { return deck->id == 0; });
    return own;
}

LibraryDeck ChosenDecks::current() const {
    return shelf_ ? shelf_->rowAt<LibraryDeck>(shelf_->indexOf(current_)) : LibraryDeck();
}

bool ChosenDecks::allFavourite() const {
    return count() > 0 && std::ranges::all_of(decks(), [](const db::SavedDeck* deck) {
               return deck->labels.favourite;
           });
}

QString ChosenDecks::sharedTags() const {
    const std::vector<const db::SavedDeck*> own = ownDecks();
    QStringList shared = own.empty() ? QStringList() : DeckLibrary::tagsOf(own.front()->labels);
    for (const db::SavedDeck* deck : own) {
        shared.removeIf([&](const QString& tag) {
            return std::ranges::count(deck->labels.tags, tag.toStdString()) == 0;
        });
    }
    return shared.join(", ");
}

QStringList ChosenDecks::knownTags() const {
    QMap<QString, int> uses;
    for (const db::SavedDeck* deck : count() > 0 ? library().decks() : decks()) {
        for (const std::string& tag : deck->labels.tags)
            ++uses[qt(tag)];
    }
    QStringList tags = uses.keys();
    std::stable_sort(tags.begin(), tags.end(), [&](const QString& one, const QString& other) {
        return uses.value(one) > uses.value(other);
    });
    return tags;
}

int ChosenDecks::longestTags() const {
    // What is typed joins the tags that each deck has besides. Stored tags are never cut.
    const qsizetype shared = sharedTags().size();
    qsizetype longest = 0;
    for (const db::SavedDeck* deck : ownDecks())
        longest = std::max(longest, DeckLibrary::tagsOf(deck->labels).join(", ").size());
    return static_cast<int>(shared + std::max<qsizetype>(0, kMaxDeckTags - longest));
}

QList<CardData> ChosenDecks::covers() const {
    QList<CardData> cards;
    if (const db::SavedDeck* deck = count() > 0 ? library().find(current_) : nullptr) {
        const CardSetPtr& set = library().setOf(deck->deck);
        for (const DeckEntry& entry : deckEntries(*set, deck->deck.cards)) {
            if (entry.card != nullptr)
                cards << CardData(set, *entry.card);
        }
    }
    return cards;
}

QString ChosenDecks::deletion() const {
    if (deleted_.empty())
        return {};
    return deleted_.size() == 1
               ? tr("“%1” was deleted.").arg(qt(deleted_.front().deck.name))
               : tr("%n deck(s) were deleted.", nullptr, static_cast<int>(deleted_.size()));
}

void ChosenDecks::star(const QStringList& keys, bool favourite) {
    library().relabel(keys, [&](db::SavedDeck& deck) { deck.labels.favourite = favourite; });
}

void ChosenDecks::rename(const QString& name) {
    if (const std::string tidy = tidyDeckName(name.toStdString()); !tidy.empty())
        library().relabel({current_}, [&](db::SavedDeck& saved) { saved.deck.name = tidy; });
}

void ChosenDecks::retag(const QString& tags) {
    const std::vector<std::string> before = db::tagsIn(sharedTags().toStdString());
    const std::vector<std::string> after = db::tagsIn(tags.toStdString());
    library().relabel(QStringList(keys_), [&](db::SavedDeck& deck) {
        std::vector<std::string> all = after;
        std::ranges::copy_if(deck.labels.tags, std::back_inserter(all), [&](const auto& tag) {
            return std::ranges::count(before, tag) + std::ranges::count(after, tag) == 0;
        });
        deck.labels.tags = all;
    });
}

void ChosenDecks::setCover(const QString& card) {
    library().relabel({current_},
                      [&](db::SavedDeck& deck) { deck.labels.cover = card.toStdString(); });
}

std::vector<const db::SavedDeck*> ChosenDecks::otherSetsDecks() const {
    std::vector<const db::SavedDeck*> found = ownDecks();
    std::erase_if(found, [this](const db::SavedDeck* deck) {
        return library().otherSetOf(deck->deck).isEmpty();
    });
    return found;
}

void ChosenDecks::copyToSetInUse() {
    std::vector<db::SavedDeck> copies;
    for (const db::SavedDeck* deck : otherSetsDecks())
        copies.push_back(library().copyForSetInUse(*deck));
    saveCopies(copies);
}

void ChosenDecks::welcome(const std::vector<db::SavedDeck>& decks) {
    library().put(decks);
    for (const db::SavedDeck& deck : decks) {
        if (shelf_->indexOf(DeckLibrary::keyOf(deck)) < 0)
            shelf_->showAll();
    }
    for (const db::SavedDeck& deck : decks)
        choose(DeckLibrary::keyOf(deck), &deck == &decks.front() ? Only : Toggle);
}

void ChosenDecks::duplicate() {
    std::vector<db::SavedDeck> copies;
    for (const db::SavedDeck* deck : decks())
        copies.push_back(DeckLibrary::copyOf(*deck));
    saveCopies(copies);
}

void ChosenDecks::saveCopies(const std::vector<db::SavedDeck>& copies) {
    database().run(
        this,
        [copies](db::Database& stored) {
            std::vector<db::SavedDeck> saved = copies;
            for (db::SavedDeck& copy : saved)
                copy = stored.decks().update(0, copy.deck, copy.labels);
            return saved;
        },
        [this](const std::vector<db::SavedDeck>& saved) {
            welcome(saved);
            emit duplicated();
        });
}

void ChosenDecks::copyCodes() const {
    QStringList codes;
    for (const db::SavedDeck* deck : decks())
        codes << DeckExport::namedCode(*library().setOf(deck->deck),
                                       DeckLibrary::asShown(*deck).deck);
    if (codes.isEmpty())
        return;
    QGuiApplication::clipboard()->setText(codes.join("\n\n"));
    navigation().notify(tr("%n deck code(s) copied.", nullptr, static_cast<int>(codes.size())));
}

void ChosenDecks::deleteDecks() {
    std::vector<db::SavedDeck> doomed;
    std::vector<qint64> ids;
    for (const db::SavedDeck* deck : ownDecks()) {
        doomed.push_back(*deck);
        ids.push_back(deck->id);
    }
    if (ids.empty())
        return;
    database().run(
        this,
        [ids](db::Database& stored) {
            for (const qint64 id : ids)
                stored.decks().remove(id);
        },
        [this, ids, doomed] {
            deleted_ = doomed;
            library().drop(ids);
        });
}

void ChosenDecks::undoDelete() {
    database().run(
        this,
        [deleted = std::exchange(deleted_, {})](db::Database& stored) {
            std::vector<db::SavedDeck> back;
            for (const db::SavedDeck& deck : deleted) {
                if (std::optional<db::SavedDeck> restored = stored.decks().restore(deck.id))
                    back.push_back(std::move(*restored));
            }
            return back;
        },
        [this](const std::vector<db::SavedDeck>& back) { welcome(back); });
    emit changed();
}

} // namespace rr::app
