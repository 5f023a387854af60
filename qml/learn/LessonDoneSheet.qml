import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    required property int game
    required property lessonEntry lesson
    required property lessonEntry nextLesson
    readonly property bool hasNext: nextLesson.id !== ""
    readonly property bool readyToPlay: !nextLesson.basic

    signal leaveRequested

    title: !hasNext ? qsTr("Top of the class!")
        : readyToPlay && lesson.basic ? qsTr("You are ready to play!") : qsTr("Lesson complete")
    sheetWidth: 640
    // A second click on Finish must not close it.
    dismissible: false

    RowLayout {
        spacing: 20

        Shortcut {
            sequence: "Escape"
            enabled: sheet.opened
            onActivated: sheet.leaveRequested()
        }
        Art {
            Layout.preferredWidth: 120
            Layout.preferredHeight: 120
            name: sheet.hasNext ? sheet.nextLesson.art : "parts/trophy"
        }
        ColumnLayout {
            Caption {
                visible: sheet.hasNext
                text: qsTr("Up next")
            }
            Heading {
                visible: sheet.hasNext
                text: sheet.nextLesson.title
            }
            PlainLabel {
                Layout.fillWidth: true
                text: sheet.nextLesson.summary
                    || qsTr("That was the last lesson. Time to meet a real opponent.")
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
            objectName: "playMatch"
            visible: sheet.readyToPlay
            tone: sheet.hasNext ? "good" : "main"
            iconName: "play"
            text: qsTr("Play a match")
            onClicked: Navigation.replace("setup", {game: sheet.game})
        },
        PosterButton {
            objectName: "nextLesson"
            visible: sheet.hasNext
            tone: "main"
            text: qsTr("Next lesson")
            onClicked: Navigation.replace("lesson", {game: sheet.game, lesson: sheet.nextLesson.id})
        }
    ]
}
