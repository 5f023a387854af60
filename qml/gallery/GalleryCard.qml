pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A card of the gallery, as a face or as a line.
Item {
    id: cell

    required property int index
    required property foundCard row
    required property CardGrid grid
    readonly property cardData card: row.card
    readonly property bool current: index === grid.currentIndex

    signal opened

    objectName: "card:" + card.cardId
    width: grid.cellWidth
    height: grid.cellHeight
    // A delegate that waits to be reused would still be there for a screen reader.
    GridView.onPooled: visible = false
    GridView.onReused: visible = true
    Accessible.role: Accessible.ListItem
    Accessible.name: card.inLanguage(Settings.language).spoken

    Repeater {
        model: cell.grid.listed ? 0 : 1

        CardFace {
            x: cell.grid.inset
            y: cell.grid.inset - (pointer.containsMouse ? 3 : 0)
            width: cell.grid.cardWidth
            card: cell.card
            own: true
            rim: cell.current ? Theme.lime : "transparent"
            Accessible.ignored: true

            Behavior on y { NumberAnimation { duration: Theme.ms(120) } }
        }
    }
    Repeater {
        model: cell.grid.listed ? 1 : 0

        CardLine {
            objectName: "cardLine"
            x: cell.grid.inset
            y: 3
            width: cell.grid.cardWidth
            height: cell.height - 4
            card: cell.card
            chosen: cell.current
        }
    }
    FocusRing {
        anchors.margins: 1
        visible: cell.grid.showsFocus && cell.current
        radius: cell.grid.listed ? 12 : 19
    }
    MouseArea {
        id: pointer
        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: {
            cell.grid.currentIndex = cell.index;
            cell.grid.forceActiveFocus();
        }
        onDoubleClicked: cell.opened()
    }
}
