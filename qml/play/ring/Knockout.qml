import QtQuick
import RindRing

// The moment of a knockout: a flash, the letters slammed down, and a crowd on its feet.
Item {
    id: moment

    property real progress: 1
    property int winnerSide: -1
    readonly property real motion: Theme.reducedMotion ? 1 : progress
    // For the scene: which way the fallen boxer lies, how near to come, and the crowd's jump.
    readonly property int towards: winnerSide < 0 ? 0 : winnerSide === 0 ? 1 : -1
    readonly property real closeness: Math.min(1, 7 * motion, 6 * (1 - motion))
    readonly property real cheer: 14 * Math.abs(Math.sin(6 * Math.PI * motion))

    function play(winner: int, millis: int) {
        winnerSide = winner;
        passing.duration = millis;
        passing.restart();
        Sounds.play("bell");
        confetti.fall();
    }

    function stop() {
        passing.complete();
        confetti.stop();
    }

    objectName: "knockout"
    visible: progress < 1

    NumberAnimation { id: passing; target: moment; property: "progress"; from: 0; to: 1 }
    Rectangle {
        anchors.fill: parent
        color: Theme.paper
        opacity: Math.max(0, 0.75 - 8 * moment.motion)
    }
    Confetti {
        id: confetti
        anchors.fill: parent
    }
    Art {
        x: (parent.width - width) / 2 + 190 * moment.towards
        y: parent.height - 440
        width: 280
        height: 280
        name: moment.visible ? "parts/burst" : ""
        rotation: -7
        scale: Math.max(1, 3.4 - 30 * moment.motion)
        opacity: Math.min(1, 16 * moment.motion)

        CardText {
            anchors.centerIn: parent
            text: qsTr("K.O.")
            size: 72
            weight: Font.ExtraBold
            color: Theme.redText
        }
    }
}
