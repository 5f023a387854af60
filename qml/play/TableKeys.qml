import QtQuick
import RindRing

// The keys that work wherever the focus is on a table.
QtObject {
    required property MatchController match
    required property HandRow hand
    required property ActionPanel actions
    required property Inspector inspector
    required property TableSheets sheets

    readonly property var shortcuts: [
        {keys: "← → ↑ ↓", action: qsTr("Move among cards and cells")},
        {keys: qsTr("Enter"), action: qsTr("Play the card, pick the cell, or skip the animation")},
        {keys: "1 – 9", action: qsTr("Pick a card")},
        {keys: "M", action: qsTr("Pick your leader, in Affinage")},
        {keys: qsTr("Space"), action: qsTr("The main button")},
        match.game === Game.Ring ? {keys: "S", action: qsTr("Spit the card")}
                              : {keys: "T", action: qsTr("Show how your troops will age")},
        {keys: "R", action: qsTr("Watch their last turn again")},
        {keys: "I", action: qsTr("Enlarge the card or troop")},
        {keys: "H", action: qsTr("Hint")},
        {keys: "Ctrl+Z, Ctrl+Y", action: qsTr("Undo, redo")},
        {keys: "L, D, P", action: qsTr("Log, deck lists, discard piles")},
        {keys: qsTr("Esc"), action: qsTr("Put the card back, or open the menu")}
    ]

    function handle(event: var): bool {
        if (event.modifiers & Qt.ControlModifier && (event.key === Qt.Key_Z || event.key === Qt.Key_Y)) {
            event.key === Qt.Key_Y || event.modifiers & Qt.ShiftModifier ? match.help.redo() : match.help.undo();
            return true;
        }
        if (event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier))
            return false;
        if (event.key === Qt.Key_Left || event.key === Qt.Key_Right || event.key === Qt.Key_Down) {
            hand.forceActiveFocus();
            return true;
        }
        // A held key must not play on through several decisions.
        if (event.isAutoRepeat)
            return false;
        const digit = DigitKeys.digitOf(event.key, event.modifiers, event.nativeScanCode);
        return perform(digit > 0 ? Qt.Key_0 + digit : event.key);
    }

    function perform(key: int): bool {
        if (key >= Qt.Key_1 && key <= Qt.Key_9) {
            match.skip();
            hand.pickAt(key - Qt.Key_1);
            return true;
        }
        switch (key) {
        case Qt.Key_Space: actions.pressMain(); break;
        case Qt.Key_Return:
        case Qt.Key_Enter: match.skip(); break;
        case Qt.Key_Escape: backOut(); break;
        case Qt.Key_S: hand.spitCurrent(); break;
        case Qt.Key_T: match.affinage.showsTime = !match.affinage.showsTime; break;
        case Qt.Key_M: match.skip(); match.table.pickLeader(); break;
        case Qt.Key_R: match.watchAgain(); break;
        case Qt.Key_I: inspector.pinned = !inspector.pinned; break;
        case Qt.Key_H: match.skip(); match.help.askHint(); break;
        case Qt.Key_L: sheets.showLog(); break;
        case Qt.Key_D: sheets.showPile(match.viewerSide, false); break;
        case Qt.Key_P: sheets.showPile(match.viewerSide, true); break;
        case Qt.Key_Question: Navigation.showShortcuts(); break;
        default: return false;
        }
        return true;
    }

    function backOut() {
        if (inspector.pinned)
            inspector.pinned = false;
        else if (match.table.halfChosen)
            match.table.cancel();
        else
            sheets.showMenu();
    }
}
