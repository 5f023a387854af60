#pragma once

#include "app/base/card_data.h"

#include <QRegularExpression>

namespace rr::app {

/// A game word or a card, explained. It is blank without a `key`.
struct Explanation {
    Q_GADGET
    QML_VALUE_TYPE(explanation)
    RR_FIELD(QString, key)
    RR_FIELD(QString, title)
    RR_FIELD(QString, meaning)
    RR_FIELD(rr::app::GlossaryTerm, term) ///< Blank for a card.
    RR_FIELD(rr::app::CardData, card)     ///< Not valid for a word.
    RR_FIELD(QString, note)               ///< How it applies where it stands.
    bool operator==(const Explanation&) const = default;
};

/// A game's words and a set's card names, in the app's language, as they stand in running text.
class Lexicon {
public:
    struct Mention {
        int start = 0;
        int length = 0;
        Explanation explanation;
    };

    /// Without `withWords` it knows only the cards.
    Lexicon(const CardSetPtr& set, bool withWords);

    /// From left to right. Where two overlap, the longer counts: "Cheese Mine", not "cheese".
    [[nodiscard]] QList<Mention> mentionsIn(const QString& text) const;

    static Explanation ofWord(const QString& id);
    static Explanation ofCard(const CardData& card);

private:
    QHash<QString, Explanation> byName_; ///< As written: "Guard" is a card, and "guard" is not.
    QHash<QString, Explanation> byForm_; ///< In lower case.
    QRegularExpression pattern_;
};

} // namespace rr::app
