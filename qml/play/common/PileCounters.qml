import QtQuick
import RindRing

// A player's hand, deck and discard pile, each of which opens its list.
Row {
    id: counters

    required property TableSheets sheets
    required property tablePlayer player
    readonly property int side: player.side
    property bool compact: false
    readonly property string whose: side === 0 ? "me" : "foe"

    layoutDirection: side === 0 ? Qt.LeftToRight : Qt.RightToLeft

    PileCounter {
        focusPolicy: Qt.NoFocus
        compact: counters.compact
        iconName: "hand"
        text: qsTr("Hand")
        count: counters.player.handSize
        onClicked: counters.sheets.showPile(counters.side, false)
    }
    PileCounter {
        objectName: "deck:" + counters.whose
        focusPolicy: Qt.TabFocus
        compact: counters.compact
        iconName: "deck"
        back: counters.side === 0 ? Locker.cardBack : ""
        text: qsTr("Deck")
        count: counters.player.deckSize
        onClicked: counters.sheets.showPile(counters.side, false)
    }
    PileCounter {
        objectName: "discard:" + counters.whose
        focusPolicy: Qt.TabFocus
        compact: counters.compact
        iconName: "discard"
        text: qsTr("Discard")
        count: counters.player.discardSize
        onClicked: counters.sheets.showPile(counters.side, true)
    }
}
