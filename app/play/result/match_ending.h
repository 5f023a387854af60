#pragma once

#include "app/play/match_controller.h"

namespace rr::app {

/// What the result screen says of a finished match, beyond its verdict.
struct EndingFacts {
    Q_GADGET
    QML_VALUE_TYPE(endingFacts)
    RR_FIELD(QString, ending)      ///< "Knockout in round 2".
    RR_FIELD(QString, rival)       ///< The key of the ladder's character who played, if one did.
    RR_FIELD(QString, partingLine) ///< Theirs.
    RR_FIELD(bool, rated)          ///< The user played a match of the kind that is rated…
    RR_FIELD(bool, counts)         ///< …and this one moved their rating.
    RR_FIELD(QString, helpNote)    ///< Empty unless the match was assisted.
    RR_FIELD(bool, hasDeck)
    bool operator==(const EndingFacts&) const = default;
};

/// Follows a table, and keeps the facts of the latest match that finished there.
class MatchEnding : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::MatchController* match MEMBER match_ WRITE setMatch NOTIFY changed)
    Q_PROPERTY(rr::app::EndingFacts facts MEMBER facts_ NOTIFY changed)

public:
    using Model::Model;

    void setMatch(MatchController* match);
    /// Leaves for the builder, at the deck that the left side played.
    Q_INVOKABLE void editDeck();

signals:
    void changed();

private:
    void refresh();
    [[nodiscard]] QString endingOf(const Result& result) const;

    MatchController* match_ = nullptr;
    EndingFacts facts_;
};

} // namespace rr::app
