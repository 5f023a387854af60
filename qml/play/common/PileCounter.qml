import QtQuick
import RindRing

// How many cards are in a hand or a pile.
Pressable {
    id: counter

    property string iconName
    // A card back, in place of the icon.
    property string back
    property int count
    // Without its label, on one line.
    property bool compact: false

    implicitWidth: compact ? figure.width + 10 : 58
    implicitHeight: compact ? 28 : 52
    Accessible.name: text + " " + count

    background: Box {
        radius: 8
        color: counter.hovered ? Qt.alpha(Theme.night, 0.4) : "transparent"

        FocusRing {
            visible: counter.showsFocus
            anchors.margins: -3
            radius: 11
        }
    }

    Row {
        id: figure
        anchors.horizontalCenter: parent.horizontalCenter
        height: 28
        spacing: 2

        Art {
            objectName: "ownBack"
            width: 20
            height: parent.height
            visible: name !== ""
            name: counter.back
        }
        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: counter.back === ""
            name: counter.iconName
            size: counter.compact ? 19 : 22
        }
        CardText {
            height: parent.height
            text: counter.count
            size: counter.compact ? 17 : 22
            weight: Font.Bold
            color: Theme.paper
            fontSizeMode: Text.FixedSize
        }
    }
    PlainLabel {
        y: 28
        width: parent.width
        height: 20
        visible: !counter.compact
        text: counter.text
        size: 14
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        Accessible.ignored: true
    }
}
