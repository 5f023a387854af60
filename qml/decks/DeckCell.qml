import QtQuick
import RindRing

// A DeckTile in a DeckGrid.
DeckTile {
    required property int index
    required property DeckGrid grid

    width: grid.cellWidth - 8
    height: grid.cellHeight - 8
    // The view sets x and y, so the room for the focus ring is a transform.
    transform: Translate { x: 4; y: 4 }
    // A delegate that waits to be reused can outlive its grid.
    showsFocus: grid !== null && grid.showsFocus && grid.currentIndex === index
    // A delegate that waits to be reused would still be there for a screen reader.
    GridView.onPooled: visible = false
    GridView.onReused: visible = true
    onWantsTag: tag => grid.shelf.tag = tag
}
