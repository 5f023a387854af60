pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The ground under the hand: planks in the cellar, darkness at the ringside.
Rectangle {
    id: strip

    property bool wooden

    signal clicked

    gradient: Gradient {
        GradientStop { position: 0; color: strip.wooden ? "#3A2220" : Theme.night }
        GradientStop { position: 1; color: strip.wooden ? "#5A3624" : "#33222A" }
    }

    Repeater {
        model: strip.wooden ? 4 : 0

        Rectangle {
            id: seam

            required property int index

            y: 54 + index * 62
            width: strip.width
            height: 2
            visible: y < strip.height
            color: "#2C1819"

            Rectangle {
                x: parent.width * [0.76, 0.22, 0.58, 0.36][seam.index]
                y: -height
                width: 2
                height: seam.index === 0 ? 54 : 60
                color: seam.color
            }
        }
    }
    Rectangle {
        width: parent.width
        height: 4
        color: Theme.ink
    }
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onClicked: strip.clicked()
    }
}
