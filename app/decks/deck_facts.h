#pragma once

#include "app/base/card_data.h"
#include "app/base/field.h"
#include "database/custom_set_store.h"
#include "database/learning_store.h"
#include "engine/decks/deck.h"

#include <QCoreApplication>

namespace rr::app {

/// A bar of the cost curve.
struct DeckCost {
    Q_GADGET
    QML_VALUE_TYPE(deckCost)
    RR_FIELD(QString, key) ///< The cost, as it is shown.
    RR_FIELD(int, count)
    RR_FIELD(qreal, share) ///< The tallest bar's is 1.
    bool operator==(const DeckCost&) const = default;
};

struct DeckKind {
    Q_GADGET
    QML_VALUE_TYPE(deckKind)
    RR_FIELD(QString, key) ///< The kind.
    RR_FIELD(QString, name)
    RR_FIELD(int, count)
    bool operator==(const DeckKind&) const = default;
};

/// What the screens say about a deck. The deck must outlive this.
class DeckFacts {
    Q_DECLARE_TR_FUNCTIONS(rr::app::DeckFacts)

public:
    DeckFacts(const Deck& deck, CardSetPtr set);

    /// A built-in deck's title in the app's language; any other name as it is.
    static QString titleOf(GameId game, const std::string& name);
    /// How to play a built-in deck; empty for any other name.
    static QString planOf(const Deck& deck);

    /// Such as "21 won, 8 lost".
    static QString recordOf(const db::Tally& tally);
    /// The same for a tile, without the draws.
    static QString shortRecordOf(const db::Tally& tally);

    [[nodiscard]] bool legal() const { return faults_.empty(); }
    /// Without the leader.
    [[nodiscard]] int size() const { return sizeOf(*set_, deck_.cards); }
    /// Not valid if it has none.
    [[nodiscard]] CardData leader() const;
    /// Why a deck with this one's leader cannot hold the card; empty if it can.
    [[nodiscard]] QString whyNot(const CardInfo& card) const;
    /// One short line, such as "Legal: 40 cards (30 to 60)".
    [[nodiscard]] QString verdict() const;
    /// Why the deck is not legal. It may need one of the `known` sets.
    [[nodiscard]] QStringList reasons(std::span<const db::CustomSet> known) const;
    [[nodiscard]] bool isAtFault(const std::string& card) const;
    /// How many cards it lacks, if nothing else is wrong with it; else 0.
    [[nodiscard]] int shortBy() const;
    /// Why it is not legal, in two or three words; empty if it is.
    [[nodiscard]] QString flaw() const;
    /// The card that stands for the deck: `chosen` if the set has it. Not valid for an empty deck.
    [[nodiscard]] CardData cover(const std::string& chosen) const;
    /// "7 Recruit, 2 Guard", most copies first.
    [[nodiscard]] QString listing() const;
    /// Such as "+2 Jab, −1 Hook"; empty if nothing differs.
    [[nodiscard]] QString changesFrom(const CardCounts& before) const;
    [[nodiscard]] QList<DeckCost> curve() const;
    [[nodiscard]] QList<DeckKind> kinds(const QStringList& order) const;

private:
    const Deck& deck_;
    CardSetPtr set_;
    std::vector<DeckFault> faults_;
};

} // namespace rr::app
