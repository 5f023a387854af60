import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: screen

    property int game: Settings.game
    // An id; by default today's puzzle.
    property string puzzle

    topBar: false
    settled: view.settled
    shortcuts: view.shortcuts

    Component.onCompleted: attempt.open(game, puzzle)

    PuzzleAttempt { id: attempt }
    ExerciseView {
        id: view
        anchors.fill: parent
        focus: true
        exercise: attempt
        subtitle: attempt.difficulty
        retryText: failed ? qsTr("Take it back") : qsTr("Start again")
        nextText: attempt.next ? qsTr("Next puzzle") : ""
        shelf: RowLayout {
            anchors.fill: parent
            spacing: 28

            OpenCards {
                objectName: "ownDraws"
                Layout.fillHeight: true
                visible: cards.length > 0
                title: qsTr("You draw next")
                cards: attempt.ownDraws
            }
            OpenCards {
                objectName: "foeHand"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 200
                title: qsTr("Gaspard’s hand")
                cards: attempt.foeHand
            }
            OpenCards {
                objectName: "foeDraws"
                Layout.fillHeight: true
                visible: cards.length > 0
                title: qsTr("He draws next")
                cards: attempt.foeDraws
            }
        }
        extras: PosterButton {
            objectName: "restartPuzzle"
            width: parent.width
            visible: view.failed
            iconName: "rematch"
            text: qsTr("Start again")
            onClicked: attempt.restart()
        }
        onNextWanted: Navigation.replace("puzzle", {puzzle: attempt.next})
        onLeaveWanted: Navigation.replace("puzzles", {game: attempt.game})
    }
    NothingHere {
        visible: attempt.stage === Exercise.Missing
        text: qsTr("There is no such puzzle.")
    }
}
