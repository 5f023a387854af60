import QtQuick
import RindRing

// The upper part of a table, which each game fills in its own way.
Item {
    required property MatchController match
    required property Inspector inspector
    required property TableSheets sheets
    // What a panel of its own takes up on the right.
    property real sideWidth: 0

    // Takes the keyboard focus, and says so, if the next choice is made here.
    function focusChoice(): bool {
        return false;
    }

    function focusBoard() {
    }
}
