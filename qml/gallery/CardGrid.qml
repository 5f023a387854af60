import QtQuick
import QtQuick.Templates as T
import RindRing

// The cards of a CardGallery, in as many columns as fit. A delegate insets its card by `inset`.
GridView {
    id: grid

    required property CardGallery gallery
    // Below each card.
    property real footing: 0
    // One line for each card, in place of its face.
    property bool listed: false
    readonly property real inset: 9
    readonly property int columns: listed ? 1 : Math.max(1, Math.round(width / (164 * Theme.textScale)))
    readonly property real cardWidth: cellWidth - 2 * inset
    readonly property bool showsFocus: activeFocus && Navigation.byKeyboard

    model: gallery
    cellWidth: Math.floor((width - 12) / columns)
    cellHeight: listed ? 24 + 30 * Theme.textScale : Math.ceil(cardWidth * 1.4 + 2 * inset + footing)
    // Qt 6.4 warns when a row goes while its delegate is being made ahead of need.
    cacheBuffer: 0
    reuseItems: true
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: Theme.ms(120)
    activeFocusOnTab: count > 0 || activeFocus
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Cards")
    T.ScrollBar.vertical: PosterScrollBar {}
    Keys.onPressed: event => {
        const page = columns * Math.max(1, Math.floor(height / cellHeight));
        const jumps = {[Qt.Key_Home]: -count, [Qt.Key_End]: count, [Qt.Key_PageUp]: -page,
                       [Qt.Key_PageDown]: page, [Qt.Key_Down]: columns};
        event.accepted = count > 0 && event.key in jumps;
        if (event.accepted)
            currentIndex = Math.max(0, Math.min(count - 1, currentIndex + jumps[event.key]));
    }

    Connections {
        target: grid.gallery

        function onSearched() {
            grid.forceLayout();
            grid.currentIndex = grid.gallery.count > 0 ? 0 : -1;
            grid.positionViewAtBeginning();
        }
    }
}
