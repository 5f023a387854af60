import QtQuick
import RindRing

Page {
    id: screen

    // By default the latest finished match.
    property int matchId
    property int move: 0
    // Otherwise it is the queue of blunders.
    property bool fromReview: false

    topBar: false
    settled: view.settled
    shortcuts: view.shortcuts

    Component.onCompleted: retry.open(matchId, move)

    Retry { id: retry }
    ExerciseView {
        id: view
        anchors.fill: parent
        focus: true
        exercise: retry
        subtitle: screen.fromReview ? "" : qsTr("From your own matches")
        retryText: qsTr("Start again")
        nextText: !screen.fromReview && retry.nextMatch ? qsTr("Next blunder") : ""
        extras: PosterButton {
            objectName: "playOn"
            width: parent.width
            visible: view.solved || view.failed
            iconName: "play"
            text: qsTr("Play on")
            Accessible.description: qsTr("Plays on from here against the computer, as a new, assisted match")
            onClicked: Navigation.replace("table", {request: retry.playOn()})
        }
        onNextWanted: Navigation.replace("retry", {matchId: retry.nextMatch, move: retry.nextMove})
        onLeaveWanted: screen.fromReview ? Navigation.replace("review", {matchId: screen.matchId, move: screen.move})
                                         : Navigation.replace("puzzles", {game: retry.game})
    }
    NothingHere {
        visible: retry.stage === Exercise.Missing
        text: qsTr("There is no match to review.")
    }
}
