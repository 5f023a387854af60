import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    required property int game
    required property lessonEntry lesson
    required property lessonEntry nextLesson
    readonly property bool hasNext: nextLesson.id !== ""
    // The end of the basics, and of all the lessons.
    readonly property bool leadsToRival: !hasNext || (lesson.basic && !nextLesson.basic)
    readonly property ladderFoe rival: ladder.nextRival

    signal leaveRequested

    title: !hasNext ? qsTr("Top of the class!")
        : leadsToRival ? qsTr("You are ready to play!") : qsTr("Lesson complete")
    sheetWidth: leadsToRival ? 780 : 640
    // A second click on Finish must not close it.
    dismissible: false

    RowLayout {
        spacing: 20

        Shortcut {
            sequence: "Escape"
            enabled: sheet.opened
            onActivated: sheet.leaveRequested()
        }
        LadderModel {
            id: ladder
            game: sheet.game
        }
        Art {
            Layout.preferredWidth: 120
            Layout.preferredHeight: 120
            visible: !sheet.leadsToRival
            name: sheet.nextLesson.art
        }
        Portrait {
            visible: sheet.leadsToRival
            size: 120
            side: 1
            face: sheet.rival.face
        }
        ColumnLayout {
            Caption {
                text: !sheet.leadsToRival ? qsTr("Up next")
                    : ladder.beatenCount > 0 ? qsTr("Your next rival") : qsTr("Your first rival")
            }
            Heading {
                text: sheet.leadsToRival ? sheet.rival.name : sheet.nextLesson.title
            }
            PlainLabel {
                Layout.fillWidth: true
                text: sheet.leadsToRival ? sheet.rival.style : sheet.nextLesson.summary
                size: 19
                wrapMode: Text.Wrap
            }
        }
    }

    buttons: [
        PosterButton {
            objectName: "allLessons"
            text: qsTr("All lessons")
            onClicked: sheet.leaveRequested()
        },
        PosterButton {
            objectName: "nextLesson"
            visible: sheet.hasNext
            tone: sheet.leadsToRival ? "plain" : "main"
            text: qsTr("Next lesson")
            onClicked: Navigation.replace("lesson", {game: sheet.game, lesson: sheet.nextLesson.id})
        },
        PosterButton {
            objectName: "meetRival"
            visible: sheet.leadsToRival
            tone: "main"
            iconName: "play"
            text: qsTr("Challenge %1").arg(sheet.rival.name)
            onClicked: Navigation.replace("versus", {game: sheet.game})
        }
    ]
}
