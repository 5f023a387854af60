#include "app/builder/deck_library.h"

#include "app/builder/deck_facts.h"
#include "app/shell/qt_text.h"
#include "app/shell/services.h"
#include "app/shell/settings.h"
#include "database/worker.h"

#include <QCollator>

namespace rr::app {

DeckLibrary::DeckLibrary(QObject* parent)
    : RowModel({"name", "builtIn", "size", "legal", "cover"}, parent) {
    connect(&Settings::instance(), &Settings::languageChanged, this, &DeckLibrary::refresh);
    show(game_);
    const auto take = [this](std::vector<db::SavedDeck> decks) {
        saved_ = std::move(decks);
        loaded_ = true;
        refresh();
        emit ready();
    };
    Services::instance().database().run(
        this, [](db::Database& stored) { return stored.decks().list(); }, take,
        [take](const db::Error& error) {
            Services::instance().reportFailure(error);
            take({});
        });
}

QString DeckLibrary::keyOf(const db::SavedDeck& deck) {
    return deck.id == 0 ? "built-in:" + qt(deck.deck.name) : QString::number(deck.id);
}

void DeckLibrary::show(GameId game) {
    game_ = game;
    builtIn_.clear();
    for (const BuiltInDeck& builtIn : builtInDecks(*Services::instance().cardSet(game)))
        builtIn_.push_back({0, 0, builtIn.deck, {}});
    refresh();
}

const db::SavedDeck* DeckLibrary::find(const QString& key) const {
    for (const auto* decks : {&builtIn_, &saved_}) {
        for (const db::SavedDeck& deck : *decks) {
            if (deck.deck.game == game_ && keyOf(deck) == key)
                return &deck;
        }
    }
    return nullptr;
}

QString DeckLibrary::listing(const QString& key) const {
    const db::SavedDeck* found = find(key);
    return found != nullptr ? DeckFacts(found->deck).listing() : QString();
}

void DeckLibrary::put(const db::SavedDeck& deck) {
    std::erase_if(saved_, [&](const db::SavedDeck& old) { return old.id == deck.id; });
    saved_.push_back(deck);
    refresh();
}

void DeckLibrary::drop(qint64 id) {
    std::erase_if(saved_, [id](const db::SavedDeck& deck) { return deck.id == id; });
    refresh();
}

void DeckLibrary::refresh() {
    QCollator collator;
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::sort(saved_, [&](const db::SavedDeck& a, const db::SavedDeck& b) {
        return collator.compare(qt(a.deck.name), qt(b.deck.name)) < 0;
    });

    QList<Row> rows;
    for (const auto* decks : {&builtIn_, &saved_}) {
        for (const db::SavedDeck& each : *decks) {
            const Deck& deck = each.deck;
            if (deck.game != game_)
                continue;
            const DeckFacts facts(deck);
            const bool builtIn = each.id == 0;
            rows << Row{{"key", keyOf(each)},
                        {"name", builtIn ? DeckFacts::titleOf(game_, deck.name) : qt(deck.name)},
                        {"builtIn", builtIn},
                        {"size", deckSize(deck.cards)},
                        {"legal", facts.legal()},
                        {"cover", QVariant::fromValue(facts.cover())}};
        }
    }
    setRows(rows);
}

} // namespace rr::app
