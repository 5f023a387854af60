pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Hangs where the hand is while the screen changes hands. There is no card behind it.
FocusScope {
    id: curtain

    required property MatchController match
    readonly property bool down: match.curtainFor !== ""
    property real drawn: down ? 1 : 0

    objectName: "curtain"
    visible: down || drawn > 0
    clip: true

    Behavior on drawn { NumberAnimation { duration: Theme.ms(240); easing.type: Easing.OutCubic } }

    Repeater {
        model: 2

        Art {
            required property int index

            x: index === 0 ? (curtain.drawn - 1) * width : (2 - curtain.drawn) * width
            width: curtain.width / 2
            height: curtain.height
            name: curtain.visible ? "parts/curtain" : ""
            fillMode: Image.Stretch
            mirror: index === 1
        }
    }
    Panel {
        anchors.centerIn: parent
        width: Math.min(parent.width - 40, 460)
        height: 170
        visible: curtain.down
        paper: true

        Heading {
            x: 16
            y: 12
            width: parent.width - 32
            height: 44
            text: qsTr("Over to %1").arg(curtain.match.curtainFor)
            size: 28
            color: Theme.ink
            horizontalAlignment: Text.AlignHCenter
            elide: Text.ElideRight
        }
        PlainLabel {
            y: 58
            width: parent.width
            text: qsTr("The other player looks away.")
            color: Theme.soft
            horizontalAlignment: Text.AlignHCenter
        }
        PosterButton {
            objectName: "liftCurtain"
            anchors.horizontalCenter: parent.horizontalCenter
            y: 100
            focus: true
            tone: "main"
            iconName: "eye"
            text: qsTr("Show my hand")
            Accessible.description: qsTr("Over to %1").arg(curtain.match.curtainFor)
            onClicked: curtain.match.liftCurtain()
        }
    }
}
