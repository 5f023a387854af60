#include "app/decks/deck_shelf.h"

#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "database/deck_order.h"
#include "engine/cards/card_names.h"
#include "engine/cards/word_lists.h"
#include "engine/core/unicode.h"

namespace rr::app {
namespace {

constexpr const char* kOrderSetting = "library.order";
/// As the setting names each DeckShelf::Order.
const QStringList& orderNames() {
    static const QStringList names{"latest", "name", "lab", "record", "played"};
    return names;
}

/// A record pulled towards even, so that a deck which won its only match does not lead.
double standingOf(const db::Tally& tally) {
    constexpr int kEvenMatches = 4;
    return tally.games() == 0 ? -1
                              : (tally.score() * tally.games() + kEvenMatches / 2.0) /
                                    (tally.games() + kEvenMatches);
}

/// One that starts with `word` or, if that is forgiven, is a typo away from it.
bool hasWordLike(const std::string& words, std::string_view word, bool forgives) {
    return std::ranges::any_of(wordsOf(words), [&](std::string_view one) {
        return forgives ? editDistance(word, one) <= typosForgiven(word) : one.starts_with(word);
    });
}

bool labelHas(const LibraryDeck& deck, std::string_view word, bool forgives) {
    const std::string label =
        (deck.name + ' ' + deck.tags.join(' ') + ' ' + deck.leader.school().name).toStdString();
    const std::string words = folded(label);
    if (!forgives) // Signs and emoji fold to nothing, so the label as typed counts too.
        return words.find(word) != std::string::npos || label.find(word) != std::string::npos;
    return hasWordLike(words, word, true);
}

bool isNamedBy(const CardInfo& card, std::string_view word, bool forgives) {
    return std::ranges::any_of(namesOf(card), [&](std::string_view name) {
        return hasWordLike(folded(name), word, forgives);
    });
}

} // namespace

DeckShelf::DeckShelf(QObject* parent) : RowList(LibraryDeck{}, parent) {
    connect(this, &DeckShelf::filterChanged, this, &DeckShelf::refresh);
}

void DeckShelf::setLibrary(DeckLibrary* library) {
    if (std::exchange(library_, library) == library || library == nullptr)
        return;
    connect(library, &DeckLibrary::decksChanged, this, &DeckShelf::refresh);
    connect(library, &DeckLibrary::decksChanged, this, [this] {
        // One game's school finds nothing in the other.
        if (!school_.isEmpty() && library_->cardSet()->school(school_.toStdString()) == nullptr) {
            school_.clear();
            emit filterChanged();
        }
    });
    emit filterChanged();
}

bool DeckShelf::narrowed() const {
    return favouritesOnly_ || !tag_.isEmpty() || !school_.isEmpty() || !query_.trimmed().isEmpty();
}

DeckShelf::Order DeckShelf::order() const {
    const qsizetype named = orderNames().indexOf(settings().value(kOrderSetting).toString());
    return named < 0 ? Latest : static_cast<Order>(named);
}

void DeckShelf::setOrder(Order order) {
    settings().setValue(kOrderSetting, orderNames().value(order));
    emit filterChanged();
}

void DeckShelf::showAll() {
    query_.clear();
    tag_.clear();
    school_.clear();
    favouritesOnly_ = false;
    emit filterChanged();
}

DeckShelf::Decks DeckShelf::withWord(const Decks& decks, std::string_view word,
                                     bool forgives) const {
    std::map<const CardSet*, std::vector<const CardInfo*>> bySet;
    const auto cardsOf = [&](const CardSet& set) -> const std::vector<const CardInfo*>& {
        const auto [known, isNew] = bySet.try_emplace(&set);
        for (const CardInfo& card : isNew ? set.cards() : std::span<const CardInfo>()) {
            if (isNamedBy(card, word, forgives))
                known->second.push_back(&card);
        }
        return known->second;
    };
    Decks found;
    std::ranges::copy_if(decks, std::back_inserter(found), [&](const db::SavedDeck* deck) {
        return std::ranges::any_of(
                   cardsOf(*library_->setOf(deck->deck)),
                   [&](const CardInfo* card) { return deck->deck.cards.contains(card->id); }) ||
               labelHas(library_->rowOf(*deck), word, forgives);
    });
    return found;
}

void DeckShelf::putInOrder(Decks& decks) const {
    const auto highestFirst = [&](const auto& figureOf) {
        std::map<const db::SavedDeck*, decltype(figureOf(*decks.front()))> figures;
        for (const db::SavedDeck* deck : decks)
            figures[deck] = figureOf(*deck);
        std::ranges::stable_sort(decks, std::greater(),
                                 [&](const db::SavedDeck* deck) { return figures[deck]; });
    };
    switch (order()) {
    case Latest: return highestFirst([](const db::SavedDeck& deck) { return deck.savedAt; });
    case ByLabScore:
        return highestFirst([&](const db::SavedDeck& deck) {
            const LibraryDeck& row = library_->rowOf(deck);
            return std::tuple(row.flaw.isEmpty(), row.tested, row.labScore);
        });
    case ByRecord:
        return highestFirst(
            [&](const db::SavedDeck& deck) { return standingOf(library_->recordOf(deck)); });
    case MostPlayed:
        return highestFirst(
            [&](const db::SavedDeck& deck) { return library_->recordOf(deck).games(); });
    case ByName: break;
    }
    const db::ByDeckName byName;
    std::ranges::stable_sort(decks, std::cref(byName), [&](const db::SavedDeck* deck) {
        return library_->rowOf(*deck).name;
    });
}

void DeckShelf::refresh() {
    // The built-in decks alone would be seen for a moment, and then jump aside.
    if (!library_ || !library_->loaded())
        return;
    Decks decks = library_->decks();
    const std::string typed = trimmed(query_.toStdString());
    const std::string words = folded(typed).empty() ? typed : folded(typed);
    for (const std::string_view word : wordsOf(words)) {
        Decks found = withWord(decks, word, false);
        decks = found.empty() ? withWord(decks, word, true) : std::move(found);
    }
    std::erase_if(decks, [this](const db::SavedDeck* deck) {
        const LibraryDeck& row = library_->rowOf(*deck);
        return (favouritesOnly_ && !row.favourite) ||
               (!school_.isEmpty() && qt(row.leader.info().school) != school_) ||
               (!tag_.isEmpty() && !row.tags.contains(tag_, Qt::CaseInsensitive));
    });
    putInOrder(decks);
    QList<LibraryDeck> rows;
    for (const db::SavedDeck* deck : decks)
        rows << library_->rowOf(*deck);
    setRows(rows);
}

} // namespace rr::app
