import QtQuick
import QtQuick.Layouts
import RindRing

// A table with a judge beside it, for a puzzle or a second try.
FocusScope {
    id: view

    required property Exercise exercise
    property alias subtitle: caption.text
    property alias retryText: again.text
    property alias nextText: onward.text
    // Shown under the table, and under the judge's words.
    property Item shelf
    property alias extras: extraButtons.data
    readonly property bool solved: exercise.stage === Exercise.Solved
    readonly property bool failed: exercise.stage === Exercise.Failed
    readonly property bool settled: exercise.stage !== Exercise.Loading && exercise.stage !== Exercise.Judging && !exercise.match.animating
    readonly property var shortcuts: [{keys: qsTr("Backspace"), action: again.text},
                                      ...stage.table.shortcuts.filter(shortcut => !shortcut.keys.startsWith("Ctrl+Z"))]

    signal nextWanted
    signal leaveWanted

    function followStage() {
        if (solved)
            (onward.visible ? onward : leave).forceActiveFocus();
        else if (failed)
            again.forceActiveFocus();
        else if (exercise.stage === Exercise.Trying)
            stage.table.focusHand();
    }

    visible: exercise.stage !== Exercise.Loading && exercise.stage !== Exercise.Missing
    onSolvedChanged: if (solved) Sounds.play("success")

    Connections {
        target: view.exercise

        function onChanged() {
            Later.call(view.followStage);
            if (view.exercise.stage !== Exercise.Judging)
                stage.table.announce(view.exercise.speech);
        }
    }
    Shortcut {
        sequences: ["H"]
        enabled: view.activeFocus
        onActivated: view.exercise.hint()
    }
    Shortcut {
        sequences: ["Backspace"]
        enabled: view.activeFocus
        onActivated: view.exercise.retry()
    }
    ScaledTable {
        id: stage
        x: 10
        y: 10
        width: judge.x - 22
        height: parent.height - 20 - (view.shelf ? shelfPlace.height + 8 : 0)
        match: view.exercise.match
        arrows: view.exercise.arrows
        onLeaveRequested: view.leaveWanted()
    }
    Item {
        id: shelfPlace
        x: 14
        y: parent.height - height - 8
        width: stage.width - 8
        height: 150
        children: view.shelf ? [view.shelf] : []
    }
    Panel {
        id: judge
        x: parent.width - width - 8
        y: 8
        width: 272
        height: parent.height - 16
        paper: true
        border.width: 3

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 14
            spacing: 8

            Art {
                Layout.alignment: Qt.AlignHCenter
                Layout.preferredWidth: 84
                Layout.preferredHeight: 84
                name: view.solved ? "parts/trophy" : "parts/coach"
            }
            Heading {
                objectName: "exerciseTitle"
                Layout.fillWidth: true
                text: view.solved ? qsTr("Well played!") : view.failed ? qsTr("Not quite") : view.exercise.title
                color: view.solved ? Theme.green : view.failed ? Theme.redText : Theme.ink
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.HorizontalFit
            }
            Caption {
                id: caption
                Layout.fillWidth: true
                color: Theme.soft
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }
            PlainLabel {
                objectName: "speech"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 0
                text: view.exercise.speech
                size: 19
                weight: Font.Normal
                color: Theme.ink
                lineHeight: 1.1
                wrapMode: Text.Wrap
                verticalAlignment: Text.AlignTop
                fontSizeMode: Text.Fit
                minimumPixelSize: 12
            }
            PosterButton {
                id: onward
                objectName: "nextExercise"
                Layout.fillWidth: true
                visible: view.solved && text !== ""
                tone: "main"
                iconName: "next"
                onClicked: view.nextWanted()
            }
            PosterButton {
                objectName: "exerciseHint"
                Layout.fillWidth: true
                visible: !view.solved && !view.failed
                iconName: "hint"
                text: qsTr("Hint")
                onClicked: view.exercise.hint()
            }
            PosterButton {
                id: again
                objectName: "retryExercise"
                Layout.fillWidth: true
                tone: view.failed ? "main" : "plain"
                iconName: "undo"
                onClicked: view.exercise.retry()
            }
            Column {
                id: extraButtons
                Layout.fillWidth: true
                Layout.topMargin: height > 0 ? 0 : -8
            }
            PosterButton {
                id: leave
                objectName: "leaveExercise"
                Layout.fillWidth: true
                iconName: "back"
                text: qsTr("Back")
                onClicked: view.leaveWanted()
            }
        }
    }
}
