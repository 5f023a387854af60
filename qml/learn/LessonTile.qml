import QtQuick
import QtQuick.Layouts
import RindRing

Pressable {
    id: tile

    required property lessonEntry lesson
    property bool upNext: false

    text: lesson.title
    Accessible.name: qsTr("Lesson %1: %2").arg(lesson.number).arg(lesson.title)
    Accessible.description: (lesson.done ? qsTr("Done") + ". " : "") + lesson.summary

    background: Panel {
        color: tile.hovered ? Theme.stone : Theme.cellar
        border.color: tile.upNext ? Theme.cheese : Theme.stone
        border.width: tile.upNext ? 3 : 2

        FocusRing {
            visible: tile.showsFocus
            radius: 18
        }
    }

    RowLayout {
        anchors.fill: parent
        anchors.margins: 10
        spacing: Theme.gap

        Box {
            id: frame
            Layout.fillHeight: true
            Layout.preferredWidth: 96
            radius: 10
            color: Theme.kindTint(tile.lesson.done ? "recovery" : tile.lesson.basic ? "chief" : "riposte")

            Art {
                anchors.verticalCenter: parent.verticalCenter
                width: frame.width
                height: width / 1.2
                name: tile.lesson.art
            }
        }
        ColumnLayout {
            spacing: 2

            RowLayout {
                Layout.fillHeight: false
                Layout.minimumHeight: badge.implicitHeight

                Caption {
                    Layout.fillWidth: true
                    text: qsTr("Lesson %1").arg(tile.lesson.number)
                    Accessible.ignored: true
                }
                Tag {
                    id: badge
                    visible: tile.lesson.done || tile.upNext
                    text: tile.lesson.done ? qsTr("Done") : qsTr("Up next")
                    iconName: tile.lesson.done ? "check" : "play"
                    color: tile.lesson.done ? Theme.lime : Theme.cheese
                    textColor: Theme.ink
                    Accessible.ignored: true
                }
            }
            Heading {
                Layout.fillWidth: true
                text: tile.lesson.title
                Layout.maximumHeight: 52
                size: 19
                wrapMode: Text.Wrap
                fontSizeMode: Text.Fit
                Accessible.ignored: true
            }
            PlainLabel {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 0
                text: tile.lesson.summary
                color: Theme.mute
                verticalAlignment: Text.AlignTop
                wrapMode: Text.Wrap
                fontSizeMode: Text.Fit
                Accessible.ignored: true
            }
        }
    }
}
