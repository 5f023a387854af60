import QtQuick
import RindRing

// The upper part of a table, which each game fills in its own way.
Item {
    required property MatchController match
    required property Inspector inspector
    required property TableSheets sheets

    // Takes the keyboard focus, and says so, if the next choice is made here.
    function focusChoice(): bool {
        return false;
    }

    function focusBoard() {
    }
}
