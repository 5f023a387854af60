import QtQuick
import RindRing

// A deck of the library, to tick as an opponent.
Pressable {
    id: line

    required property libraryDeck row
    property bool ticked: false

    objectName: "against:" + row.name
    height: 36
    focusPolicy: Qt.NoFocus
    text: row.name
    opacity: row.legal ? 1 : 0.5
    role: Accessible.CheckBox
    isOn: ticked
    background: Box {
        radius: 9
        color: line.hovered ? Theme.stone : Theme.night

        FocusRing {
            anchors.margins: 0
            visible: line.showsFocus
        }
    }

    Box {
        x: 7
        y: 7
        width: 22
        height: 22
        radius: 5
        color: line.ticked ? Theme.lime : Theme.night
        border.color: line.ticked ? Theme.lime : Theme.mute
        border.width: 2

        Icon {
            anchors.centerIn: parent
            name: line.ticked ? "check" : ""
            size: 18
            color: Theme.ink
        }
    }
    PlainLabel {
        x: 38
        width: parent.width - x - 6
        height: parent.height
        text: line.row.name
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 14
        elide: Text.ElideRight
        Accessible.ignored: true
    }
}
