import QtQuick
import QtQuick.Layouts
import RindRing

// One of the two decks of a comparison: which it is, and its win rate.
ColumnLayout {
    id: side

    required property ComparedDeck deck
    required property string label
    required property color tint
    // Negative until a match has been played.
    property real winRate: -1
    readonly property Item button: deckButton

    signal wantsOtherDeck

    spacing: 6

    Caption {
        text: side.label
        color: side.tint
    }
    RowLayout {
        spacing: 8

        ColumnLayout {
            spacing: 4

            PosterButton {
                id: deckButton
                objectName: side.objectName + "Deck"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                iconName: "deck"
                text: side.deck.name
                Accessible.name: `${side.label}, ${text}`
                onClicked: side.wantsOtherDeck()
            }
            Picker {
                objectName: side.objectName + "Version"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                label: qsTr("Version")
                options: side.deck.versions
                value: side.deck.version
                onChosen: value => side.deck.version = value
            }
        }
        PlainLabel {
            objectName: side.objectName + "Score"
            Layout.preferredWidth: 110
            text: side.winRate < 0 ? "–" : Decimals.percent(side.winRate, 0)
            font.pixelSize: 46
            topPadding: 6
            weight: Font.ExtraBold
            color: side.tint
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.HorizontalFit
            Accessible.name: side.winRate < 0 ? "" : qsTr("Win rate: %1").arg(text)
        }
    }
}
