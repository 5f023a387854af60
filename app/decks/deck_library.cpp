#include "app/decks/deck_library.h"

#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/decks/deck_facts.h"
#include "database/deck_order.h"
#include "database/worker.h"
#include "engine/core/unicode.h"
#include "engine/decks/vocabulary.h"

namespace rr::app {

DeckLibrary::DeckLibrary(QObject* parent) : RowList(LibraryDeck{}, parent) {}

void DeckLibrary::begin() {
    connect(&settings(), &Settings::languageChanged, this, [this] {
        summaries_.clear();
        refresh();
    });
    connect(this, &DeckLibrary::filterChanged, this, &DeckLibrary::refresh);
    show(game_);
    const auto take = [this](std::vector<db::SavedDeck> decks) {
        saved_ = std::move(decks);
        loaded_ = true;
        refresh();
        emit ready();
    };
    const auto read = [](db::Database& stored) { return stored.decks().list(); };
    database().run(this, read, take, [this, take](const db::Error& error) {
        problems().reportFailure(error);
        take({});
    });
}

QString DeckLibrary::keyOf(const db::SavedDeck& deck) {
    return deck.id == 0 ? "built-in:" + qt(deck.deck.name) : QString::number(deck.id);
}

QString DeckLibrary::titleOf(const db::SavedDeck& deck) {
    return deck.id == 0 ? DeckFacts::titleOf(deck.deck.game, deck.deck.name) : qt(deck.deck.name);
}

QString DeckLibrary::tagsOf(const db::DeckLabels& labels) {
    QStringList tags;
    for (const std::string& tag : labels.tags)
        tags << qt(tag);
    return tags.join(", ");
}

void DeckLibrary::show(GameId game) {
    if (game == game_ && !builtIn_.empty())
        return refresh();
    game_ = game;
    summaries_.clear();
    builtIn_.clear();
    for (const BuiltInDeck& builtIn : builtInDecks(*cardSet()))
        builtIn_.push_back({0, 0, builtIn.deck, {}});
    refresh();
}

void DeckLibrary::keepToBuiltInCards() {
    builtInCards_ = true;
    builtIn_.clear();
    show(game_);
}

const CardSetPtr& DeckLibrary::cardSet() const {
    return builtInCards_ ? CardSet::builtIn(game_) : services().cardSet(game_);
}

std::vector<const db::SavedDeck*> DeckLibrary::decks() const {
    std::vector<const db::SavedDeck*> all;
    for (const auto* part : {&saved_, &builtIn_}) {
        for (const db::SavedDeck& deck : *part) {
            if (deck.deck.game == game_)
                all.push_back(&deck);
        }
    }
    return all;
}

const db::SavedDeck* DeckLibrary::find(const QString& key) const {
    const qint64 id = key.toLongLong();
    for (const db::SavedDeck& deck : id == 0 ? builtIn_ : saved_) {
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
    if (found == nullptr)
        return {};
    return found->id == 0 ? DeckFacts::planOf(game_, found->deck.name) : qt(found->labels.notes);
}

void DeckLibrary::put(const db::SavedDeck& deck) {
    std::erase_if(saved_, [&](const db::SavedDeck& old) { return old.id == deck.id; });
    saved_.insert(std::ranges::upper_bound(saved_, deck, db::ByDeckName()), deck);
    summaries_.erase(keyOf(deck));
    refresh();
}

void DeckLibrary::drop(qint64 id) {
    std::erase_if(saved_, [id](const db::SavedDeck& deck) { return deck.id == id; });
    refresh();
}

void DeckLibrary::keepLabResult(const CardCounts& cards, const db::LabResult& result) {
    database().post([set = cardSet(), cards, result](db::Database& stored) {
        stored.decks().keepLabResult(*set, cards, result);
    });
}

const DeckLibrary::Summary& DeckLibrary::summaryOf(const db::SavedDeck& deck) {
    const auto [known, isNew] = summaries_.try_emplace(keyOf(deck));
    if (isNew) {
        const DeckFacts facts(deck.deck, cardSet());
        known->second = {{.key = known->first,
                          .name = titleOf(deck),
                          .tags = tagsOf(deck.labels),
                          .builtIn = deck.id == 0,
                          .size = deckSize(deck.deck.cards),
                          .legal = facts.legal(),
                          .cover = facts.cover()},
                         folded((titleOf(deck) + ' ' + tagsOf(deck.labels)).toStdString())};
    }
    return known->second;
}

void DeckLibrary::refresh() {
    const std::string filter = folded(filter_.toStdString());
    const std::vector<std::string_view> wanted = wordsOf(filter);
    QList<LibraryDeck> rows;
    for (const db::SavedDeck* deck : decks()) {
        const Summary& summary = summaryOf(*deck);
        if (std::ranges::all_of(wanted, [&](std::string_view word) {
                return summary.words.find(word) != std::string::npos;
            }))
            rows << summary.row;
    }
    setRows(rows);
    emit decksChanged();
}

} // namespace rr::app
