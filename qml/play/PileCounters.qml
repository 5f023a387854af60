import QtQuick
import RindRing

// A player's hand, deck and discard pile, each of which opens its list.
Row {
    id: counters

    required property TableSheets sheets
    property int side
    property int handSize
    property int deckSize
    property int discardSize
    property bool compact: false
    readonly property string whose: side === 0 ? "me" : "foe"

    layoutDirection: side === 0 ? Qt.LeftToRight : Qt.RightToLeft

    PileCounter {
        focusPolicy: Qt.NoFocus
        compact: counters.compact
        iconName: "hand"
        text: qsTr("Hand")
        count: counters.handSize
        onClicked: counters.sheets.showPile(counters.side, false)
    }
    PileCounter {
        objectName: "deck:" + counters.whose
        focusPolicy: Qt.TabFocus
        compact: counters.compact
        iconName: "deck"
        text: qsTr("Deck")
        count: counters.deckSize
        onClicked: counters.sheets.showPile(counters.side, false)
    }
    PileCounter {
        objectName: "discard:" + counters.whose
        focusPolicy: Qt.TabFocus
        compact: counters.compact
        iconName: "discard"
        text: qsTr("Discard")
        count: counters.discardSize
        onClicked: counters.sheets.showPile(counters.side, true)
    }
}
