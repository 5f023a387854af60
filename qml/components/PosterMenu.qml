import QtQuick
import QtQuick.Templates as T
import RindRing

// A menu of MenuLines at the pointer. Like a Sheet, it fills the window and scales itself.
T.Popup {
    id: menu

    // For a screen reader.
    property string label
    default property alias lines: column.data
    property point place
    property Item opener

    // At that point of the item.
    function openAt(item: Item, x: real, y: real) {
        place = item.mapToItem(menu.parent, x, y);
        open();
    }

    // With no line in focus, 1 goes to the first.
    function step(by: int) {
        const open = Array.from(column.children).filter(line => line.visible && line.enabled && line.activeFocusOnTab);
        open[(open.findIndex(line => line.activeFocus) + by + open.length) % open.length].forceActiveFocus();
    }

    parent: T.Overlay.overlay
    width: parent ? parent.width : 0
    height: parent ? parent.height : 0
    modal: true
    dim: false
    focus: true
    closePolicy: T.Popup.CloseOnEscape
    onAboutToShow: {
        opener = parent.Window.activeFocusItem;
        for (const line of Array.from(column.children))
            line.focus = false;
    }
    onOpened: step(1)
    onClosed: if (opener && opener.visible && opener.enabled) opener.forceActiveFocus()

    background: MouseArea {
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        hoverEnabled: true
        onClicked: menu.close()
    }
    contentItem: scene

    readonly property Item scene: Item {
        Panel {
            x: Math.max(0, Math.min(menu.place.x, menu.width - (width + 8) * scale))
            y: Math.max(0, Math.min(menu.place.y, menu.height - (height + 8) * scale))
            width: column.width + 16
            height: column.height + 16
            scale: Theme.zoom
            transformOrigin: Item.TopLeft
            border.color: Theme.mute
            Accessible.role: Accessible.PopupMenu
            Accessible.name: menu.label
            Keys.onUpPressed: menu.step(-1)
            Keys.onDownPressed: menu.step(1)

            MouseArea { anchors.fill: parent }
            Column {
                id: column
                x: 8
                y: 8
                width: 310 * Theme.textScale
            }
        }
    }
}
