import QtQuick
import RindRing

// A card that can go into the deck, with how many are there.
PoolEntry {
    id: cell

    required property CardGrid grid
    // A click then leaves the keyboard in the search box.
    property bool searching: false

    width: grid.cellWidth
    height: grid.cellHeight
    target: face
    // A delegate that waits to be reused would still be there for a screen reader.
    GridView.onPooled: visible = false
    GridView.onReused: visible = true
    onClicked: {
        grid.currentIndex = index;
        if (!searching)
            grid.forceActiveFocus();
    }

    CardFace {
        id: face
        x: cell.grid.inset
        y: cell.grid.inset
        width: cell.grid.cardWidth
        card: cell.card
        own: true
        rim: cell.hovered ? Theme.lime : "transparent"
        Accessible.ignored: true

        FocusRing {
            anchors.margins: -8
            visible: cell.grid.showsFocus && cell.grid.currentIndex === cell.index
            radius: 19
        }
    }
    PoolStepper {
        x: face.x
        y: face.y + face.height + 8
        width: face.width
        entry: cell
    }
}
