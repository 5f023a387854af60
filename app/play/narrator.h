#pragma once

#include "app/play/company.h"
#include "engine/match/player_view.h"

namespace rr::app {

/// "B3".
QString cellName(Cell cell);
QString lineName(int line);
QString nameOfCard(const PlayerView& view, CardIndex card);

/// An event for the log, which may stand for several.
struct Deed {
    Event event;
    int times = 1;              ///< Cards drawn in a row.
    CardIndex target = kNoCard; ///< The troop that a played card changed.
};

/// Puts what happens into words, in the current language.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    /// Any view of the match will do: it only supplies the cards' names.
    Narrator(Company company, PlayerView view)
        : company_(std::move(company)), view_(std::move(view)) {}

    /// Empty for an event that is not worth a line.
    [[nodiscard]] QString tell(const Deed& deed) const;
    /// "Your Recruit", to start a sentence.
    [[nodiscard]] QString troop(Seat owner, CardIndex card) const;
    [[nodiscard]] QString headline(Seat winner) const;
    [[nodiscard]] QString explain(const Result& result) const;

    [[nodiscard]] const Company& company() const { return company_; }

private:
    [[nodiscard]] QString tellCards(const Deed& deed) const;
    [[nodiscard]] QString tellAffinage(const Event& event) const;
    [[nodiscard]] QString tellRing(const Event& event) const;
    /// Picks a sentence and fills it in: %1 is the player, %2 and %3 the other arguments. All are
    /// filled at once, as a player's name may itself hold "%2".
    [[nodiscard]] QString say(Seat seat, const QString& ofYou, const QString& ofOther,
                              const QString& second = {}, const QString& third = {}) const;

    Company company_;
    PlayerView view_;
};

} // namespace rr::app
