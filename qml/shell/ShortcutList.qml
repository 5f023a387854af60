pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Column {
    id: list

    property alias title: caption.text
    // [{keys, action}]
    property var shortcuts: []

    spacing: 7

    Caption {
        id: caption
        bottomPadding: 4
    }
    Repeater {
        model: list.shortcuts

        Item {
            id: line

            required property var modelData

            width: list.width
            height: Math.max(keys.height, action.height)

            Tag {
                id: keys
                text: line.modelData.keys
                radius: 8
                color: Theme.paper
                textColor: Theme.ink
            }
            PlainLabel {
                id: action
                x: Math.max(keys.width + 10, 132 * Theme.textScale)
                width: list.width - x
                anchors.verticalCenter: parent.verticalCenter
                text: line.modelData.action
                size: 16
                wrapMode: Text.Wrap
            }
        }
    }
}
