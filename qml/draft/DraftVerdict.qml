import QtQuick
import RindRing

// The coach's answer to "was it my deck or my play?".
Panel {
    id: panel

    property draftView view
    property real progress

    paper: true

    Art {
        x: 6
        y: parent.height - height - 2
        width: 140
        height: 140
        name: "parts/coach"
    }
    Heading {
        id: question
        x: 18
        y: 8
        width: parent.width - 36
        text: qsTr("Was it my deck or my play?")
        size: 22
        color: Theme.ink
        fontSizeMode: Text.HorizontalFit
    }
    PlainLabel {
        id: answer
        objectName: panel.view.verdict ? "draftVerdict" : ""
        x: 156
        y: question.y + question.height
        width: parent.width - x - 16
        height: note.y - y - 2
        text: panel.view.verdict || qsTr("The computer is trying your deck against the same rivals…")
        size: 20
        color: Theme.ink
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        lineHeight: 1.1
        onTextChanged: if (panel.visible) ScreenReader.announce(answer, answer.text)
    }
    PlainLabel {
        id: note
        x: answer.x
        y: parent.height - height - 10
        width: answer.width
        height: 24
        visible: panel.view.verdict !== ""
        text: Settings.language && qsTr("From %Ln match(es), with both sides at the %1 level.", "", panel.view.replays).arg(Names.levelName(panel.view.replayLevel))
        size: 14
        color: Theme.soft
        fontSizeMode: Text.HorizontalFit
    }
    ProgressBar {
        x: answer.x
        anchors.verticalCenter: note.verticalCenter
        width: answer.width
        visible: !note.visible
        value: panel.progress
    }
}
