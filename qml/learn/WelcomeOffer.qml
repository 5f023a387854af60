import QtQuick
import QtQuick.Layouts
import RindRing

Pressable {
    id: offer

    property string art
    property color tint
    property string pitch

    implicitWidth: 200
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    Layout.fillWidth: true
    Layout.fillHeight: true
    Accessible.description: pitch

    background: Panel {
        paper: true
        color: offer.hovered ? Theme.cream : Theme.paper

        FocusRing {
            visible: offer.showsFocus
            radius: 18
        }
    }

    ColumnLayout {
        id: column
        x: Theme.gap
        y: Theme.gap
        width: offer.width - 2 * Theme.gap

        Box {
            Layout.fillWidth: true
            Layout.preferredHeight: 180
            radius: 10
            color: offer.tint

            Art {
                anchors.centerIn: parent
                width: 216
                height: 180
                name: offer.art
            }
        }
        Heading {
            Layout.alignment: Qt.AlignHCenter
            text: offer.text
            color: Theme.ink
            Accessible.ignored: true
        }
        PlainLabel {
            Layout.fillWidth: true
            text: offer.pitch
            color: Theme.soft
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            Accessible.ignored: true
        }
    }
}
