import QtQuick
import RindRing

Row {
    id: controls

    required property Replay replay
    readonly property bool atStart: replay.position === 0
    readonly property bool atEnd: replay.position === replay.length

    // Never disabled, which would drop the keyboard's focus at either end of the match.
    component Control: IconButton {
        property bool idle

        tipAbove: true
        opacity: idle ? 0.5 : 1
    }

    spacing: 4

    Control {
        objectName: "previousTurn"
        idle: controls.atStart
        iconName: "skip-back"
        text: qsTr("Previous turn")
        onClicked: controls.replay.jumpTurn(-1)
    }
    Control {
        objectName: "previousMove"
        idle: controls.atStart
        iconName: "back"
        text: qsTr("Previous move")
        repeats: true
        onClicked: controls.replay.seek(controls.replay.position - 1)
    }
    Control {
        objectName: "autoplay"
        iconName: controls.replay.playing ? "pause" : "play"
        text: controls.replay.playing ? qsTr("Pause") : qsTr("Play the match")
        onClicked: controls.replay.playing = !controls.replay.playing
    }
    Control {
        objectName: "nextMove"
        idle: controls.atEnd
        iconName: "next"
        text: qsTr("Next move")
        repeats: true
        onClicked: controls.replay.step()
    }
    Control {
        objectName: "nextTurn"
        idle: controls.atEnd
        iconName: "skip"
        text: qsTr("Next turn")
        onClicked: controls.replay.jumpTurn(1)
    }
}
