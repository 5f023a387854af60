pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    section: "gallery"
    shortcuts: [
        {keys: "Ctrl+F", action: qsTr("Search")},
        {keys: qsTr("A letter"), action: qsTr("Start a search")},
        {keys: qsTr("Arrows"), action: qsTr("Choose a card")},
        {keys: "Ctrl+G", action: qsTr("The other game")}
    ]
    tools: GameChoice {
        value: Settings.game
        onChosen: value => Settings.game = value
    }

    CardGallery {
        id: cards
        game: Settings.game
    }

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: 10
        spacing: 4

        ColumnLayout {
            spacing: 4

            FilterBar {
                id: filters
                Layout.fillWidth: true
                Layout.rightMargin: Theme.gap
                gallery: cards
                onWantsResults: if (cards.count > 0) grid.forceActiveFocus()
            }
            CardGrid {
                id: grid
                objectName: "cards"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.leftMargin: -inset
                gallery: cards
                focus: true
                Keys.onPressed: event => {
                    const typed = event.text.toLowerCase() !== event.text.toUpperCase();
                    if (typed && !(event.modifiers & Qt.ControlModifier)) {
                        filters.focusSearch();
                        cards.query = event.text;
                        event.accepted = true;
                    }
                }

                delegate: Item {
                    id: cell

                    required property int index
                    required property cardData card

                    objectName: "card:" + card.cardId
                    width: grid.cellWidth
                    height: grid.cellHeight
                    Accessible.role: Accessible.ListItem
                    Accessible.name: face.shown.spoken

                    CardFace {
                        id: face
                        x: grid.inset
                        y: grid.inset - (pointer.containsMouse ? 3 : 0)
                        width: grid.cardWidth
                        card: cell.card
                        rim: cell.index === grid.currentIndex ? Theme.lime : "transparent"
                        Accessible.ignored: true

                        Behavior on y { NumberAnimation { duration: Theme.ms(120) } }
                        FocusRing {
                            anchors.margins: -8
                            visible: grid.showsFocus && cell.index === grid.currentIndex
                            radius: 19
                        }
                    }
                    MouseArea {
                        id: pointer
                        anchors.fill: parent
                        hoverEnabled: true
                        cursorShape: Qt.PointingHandCursor
                        onClicked: {
                            grid.currentIndex = cell.index;
                            grid.forceActiveFocus();
                        }
                    }
                }
            }
        }
        CardNotes {
            id: notes
            Layout.preferredWidth: 340 + 160 * (Theme.textScale - 1)
            Layout.fillHeight: true
            card: Services.card(cards.game, grid.currentRow.key ?? "")
        }
    }
    Item {
        width: parent.width - notes.width - Theme.margin
        height: parent.height

        NoMatch {
            gallery: cards
            onWantsGame: game => Settings.game = game
        }
    }
}
