import QtQuick
import RindRing

Pressable {
    id: button

    property string iconName
    // "plain", "main", "danger" or "good".
    property string tone: "plain"
    property bool big: false

    readonly property color face: !enabled ? Theme.cellar
        : ({main: Theme.cheese, danger: Theme.red, good: Theme.lime})[tone] ?? Theme.stone
    readonly property color textColor: !enabled ? Theme.mute
        : tone === "main" || tone === "good" ? Theme.ink : Theme.paper
    readonly property int lip: 5
    property real sunk: down ? lip - 1 : 0

    implicitWidth: glyph.room + natural.advanceWidth + 2 + leftPadding + rightPadding
    implicitHeight: (big ? 56 : 42) + lip
    horizontalPadding: big ? 24 : 16
    topPadding: sunk
    bottomPadding: lip - sunk
    opacity: enabled ? 1 : 0.6

    Behavior on sunk { NumberAnimation { duration: Theme.ms(60) } }

    background: Box {
        radius: 12
        color: Qt.darker(button.face, 1.6)
        border.color: Theme.ink
        border.width: 2

        Box {
            x: 2
            y: button.sunk + 2
            width: parent.width - 4
            height: parent.height - button.lip - 4
            radius: 10
            color: button.hovered && button.enabled ? Qt.lighter(button.face, 1.15) : button.face

            Box {
                x: 12
                y: 3
                width: parent.width - 24
                height: 2
                radius: 1
                color: Theme.white
                opacity: 0.22
            }
        }
        FocusRing { visible: button.showsFocus }
    }

    Item {
        x: button.leftPadding
        y: button.topPadding
        width: button.availableWidth
        height: button.availableHeight

        TextMetrics {
            id: natural
            font: label.font
            text: label.text
        }
        Icon {
            id: glyph

            readonly property real room: !name ? 0 : label.text ? size + 8 : size

            x: Math.max(0, (parent.width - room - natural.advanceWidth) / 2)
            anchors.verticalCenter: parent.verticalCenter
            name: button.iconName
            size: button.big ? 28 : 24
            color: button.textColor
        }
        PlainLabel {
            id: label
            x: glyph.x + glyph.room
            width: parent.width - x
            height: parent.height
            text: button.display === Pressable.IconOnly ? "" : button.text
            size: button.big ? 25 : 18
            weight: Font.Bold
            color: button.textColor
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 12
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }
}
