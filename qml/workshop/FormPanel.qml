import QtQuick
import QtQuick.Templates as T
import RindRing

// A panel whose column scrolls when it must, keeping the focused control in view.
Panel {
    id: panel

    default property alias content: column.data
    property alias spacing: column.spacing
    readonly property real innerWidth: width - 2 * Theme.margin - 4
    readonly property Item focused: Window.activeFocusItem

    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    onFocusedChanged: {
        if (!holds(focused))
            return;
        const top = focused.mapToItem(flick.contentItem, 0, 0).y;
        const wanted = Math.min(Math.max(flick.contentY, top + focused.height + 20 - flick.height), top - 40);
        flick.contentY = Math.max(0, Math.min(wanted, flick.contentHeight - flick.height));
    }

    Flickable {
        id: flick
        anchors.fill: parent
        anchors.margins: 3
        contentHeight: column.height + 2 * column.y
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: PosterScrollBar {}

        Column {
            id: column
            x: Theme.margin - 3
            y: 13
            width: panel.innerWidth
        }
    }
}
