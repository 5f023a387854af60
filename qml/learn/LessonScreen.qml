import QtQuick
import RindRing

Page {
    id: screen

    property int game: Game.Affinage
    // An id; by default the game's first lesson.
    property string lesson

    function leave() {
        Navigation.replace("learn", {game: game});
    }

    topBar: false
    settled: tutor.stage !== Coach.Watching
    shortcuts: [{keys: qsTr("Backspace"), action: qsTr("Previous step of the lesson")}, ...table.shortcuts]

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Backspace;
        if (event.accepted)
            tutor.stepBack();
    }
    Component.onCompleted: tutor.start(game, lesson)

    Coach {
        id: tutor
        onChanged: if (stage !== Coach.Watching && stage !== Coach.Finished) table.announce(spoken)
        onStageChanged: {
            if (stage === Coach.Finished)
                finish.open();
            else if (stage !== Coach.Reading && stage !== Coach.Failed)
                table.focusHand();
        }
    }
    PlayTable {
        id: table
        anchors.fill: parent
        focus: true
        match: tutor.match
        coach: CoachPanel {
            anchors.fill: parent
            coach: tutor
        }
        onLeaveRequested: screen.leave()
    }
    LessonDoneSheet {
        id: finish
        game: screen.game
        lesson: tutor.lesson
        nextLesson: tutor.nextLesson
        onLeaveRequested: screen.leave()
    }
}
