import QtQuick
import RindRing

// Its text is its tip and its accessible name.
PosterButton {
    id: button

    property bool tipAbove: false

    implicitWidth: 44
    horizontalPadding: 0
    display: Pressable.IconOnly
    z: tip.visible ? 20 : 0

    Tag {
        id: tip
        y: button.tipAbove ? -height - 8 : button.height + 8
        visible: (button.hovered || button.showsFocus) && !button.down && button.text !== ""
            && button.display === Pressable.IconOnly
        text: button.text
        color: Theme.paper
        textColor: Theme.ink
        Accessible.ignored: true
        onVisibleChanged: {
            // Centred, but kept inside the window.
            const stage = button.Window.width / Theme.zoom;
            const left = button.mapToItem(null, 0, 0).x / Theme.zoom;
            x = Math.max(4 - left, Math.min((button.width - width) / 2, stage - 4 - left - width));
        }
    }
}
