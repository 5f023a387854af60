#pragma once

#include "app/base/card_data.h"
#include "engine/decks/deck.h"

#include <QCoreApplication>

namespace rr::app {

/// What the screens say about a deck. The deck must outlive this.
class DeckFacts {
    Q_DECLARE_TR_FUNCTIONS(rr::app::DeckFacts)

public:
    /// With the cards that its game is now played with.
    explicit DeckFacts(const Deck& deck);
    DeckFacts(const Deck& deck, CardSetPtr set);

    /// A built-in deck's title in the app's language; any other name as it is.
    static QString titleOf(GameId game, const std::string& name);
    /// How to play a built-in deck; empty for any other name.
    static QString planOf(GameId game, const std::string& name);
    /// Such as "+2 Jab, −1 Hook"; empty if nothing differs.
    static QString changesBetween(const Deck& before, const Deck& after);

    [[nodiscard]] bool legal() const { return faults_.empty(); }
    /// One short line, such as "Legal: 40 cards (30 to 60)".
    [[nodiscard]] QString verdict() const;
    /// Why the deck is not legal.
    [[nodiscard]] QStringList reasons() const;
    [[nodiscard]] bool isAtFault(const std::string& card) const;
    /// The card that stands for the deck; not valid for an empty one.
    [[nodiscard]] CardData cover() const;
    /// "7 Recruit, 2 Guard", most copies first.
    [[nodiscard]] QString listing() const;
    /// [{cost, count, share}], where the tallest bar's share is 1.
    [[nodiscard]] QVariantList curve() const;
    /// [{kind, name, count}]
    [[nodiscard]] QVariantList kinds() const;

private:
    const Deck& deck_;
    CardSetPtr set_;
    std::vector<DeckFault> faults_;
};

} // namespace rr::app
