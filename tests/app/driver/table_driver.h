#pragma once

#include "app/play/match_controller.h"
#include "app/play/table_request.h"
#include "tests/app/driver/ui_driver.h"

namespace rr::app {

/// For a NewMatch of two players, with the standard decks.
std::array<Entrant, 2> seatsFor(const QStringList& players);

/// Plays at the table that is on screen, as a person would. Moves are in the engine's notation.
class TableDriver {
public:
    explicit TableDriver(UiDriver& ui) : ui_(ui) {}

    [[nodiscard]] MatchController& match() const;
    /// Skips animations until the table waits for a person, or the match is over.
    void settle() const;

    /// Both wait for the table to settle first, lift a curtain, and confirm a warning. They throw
    /// std::runtime_error unless the very move is made. In Affinage, "next; MOVE" is the one
    /// gesture that stops playing cards and makes that move. No gesture makes only the first, so a
    /// lone "next" there is handed straight to the table. A redraw keeps the other cards.
    void playByMouse(const QString& move) const;
    void playByKeyboard(const QString& move) const;

    /// Whether the move is such a lone "next".
    [[nodiscard]] bool stopsPlayingCards(const QString& move) const;

private:
    void stopPlayingCards() const;
    /// The objectNames of the cells that the move's words name.
    [[nodiscard]] QStringList cellsOf(const QStringList& words) const;
    void pressUntilFocused(const QString& name, const std::function<Qt::Key()>& key) const;
    void focusCard(const QString& id) const;
    void focusCell(const QString& name) const;
    void requirePlayed(const QString& move, std::size_t movesBefore) const;

    UiDriver& ui_;
};

} // namespace rr::app
