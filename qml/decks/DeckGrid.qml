import QtQuick
import QtQuick.Templates as T
import RindRing

// The decks of a DeckShelf, in as many columns as fit. Its delegates are DeckCells.
GridView {
    id: grid

    required property DeckShelf shelf
    readonly property int columns: Math.max(1, Math.floor(width / (262 * Theme.textScale)))
    readonly property bool showsFocus: activeFocus && Navigation.byKeyboard

    // The keys ask for another deck to be the current one.
    signal stepped(int index, int modifiers)

    model: shelf
    cellWidth: Math.floor((width - 10) / columns)
    cellHeight: 18 + Math.round(96 * Theme.textScale)
    cacheBuffer: 0
    reuseItems: true
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    highlightFollowsCurrentItem: false
    activeFocusOnTab: count > 0 || activeFocus
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Decks")
    T.ScrollBar.vertical: PosterScrollBar {}
    Keys.onPressed: event => {
        const page = columns * Math.max(1, Math.floor(height / cellHeight));
        const jumps = {[Qt.Key_Home]: -count, [Qt.Key_End]: count, [Qt.Key_PageUp]: -page, [Qt.Key_PageDown]: page,
                       [Qt.Key_Left]: -1, [Qt.Key_Right]: 1, [Qt.Key_Up]: currentIndex < columns ? 0 : -columns,
                       [Qt.Key_Down]: columns};
        if (count > 0 && event.key in jumps) {
            event.accepted = true;
            stepped(Math.max(0, Math.min(count - 1, currentIndex + jumps[event.key])), event.modifiers);
        }
    }

    EmptyState {
        objectName: "noDeck"
        parent: grid
        visible: grid.count === 0 && grid.shelf.narrowed
        art: visible ? "cards/thief" : ""
        text: grid.shelf.favouritesOnly && !grid.shelf.query && !grid.shelf.tag ? qsTr("Give a deck a star, and it will be here.")
                                                                                : qsTr("No deck matches.")

        PosterButton {
            objectName: "showAllDecks"
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Show all decks")
            onClicked: {
                grid.shelf.showAll();
                grid.forceActiveFocus();
            }
        }
    }
}
