pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// The user's name and looks, and the achievements that earn more of them.
Page {
    id: page

    section: "home"
    settled: !Locker.busy

    AchievementList { id: achievements }

    RowLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width - 2 * Theme.margin, 1500)
        height: Math.min(parent.height - 20, 860)
        spacing: Theme.margin

        Panel {
            Layout.preferredWidth: 500
            Layout.fillHeight: true

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Theme.margin
                spacing: 10

                RowLayout {
                    Layout.fillHeight: false
                    spacing: Theme.gap

                    IconButton {
                        objectName: "back"
                        iconName: "back"
                        text: qsTr("Back")
                        onClicked: Navigation.back()
                    }
                    Field {
                        objectName: "playerName"
                        Layout.fillWidth: true
                        iconName: "player"
                        placeholderText: qsTr("Your name")
                        maximumLength: Locker.longestName
                        onTextEdited: Locker.name = text
                        Component.onCompleted: text = Locker.name
                    }
                }
                Box {
                    id: mirror
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    radius: 10
                    color: Theme.foePlate

                    Rays {}
                    Portrait {
                        x: 20
                        anchors.verticalCenter: parent.verticalCenter
                        size: 112
                        face: Locker.face
                        border.color: Theme.cheese
                    }
                    Art {
                        anchors.fill: parent
                        anchors.leftMargin: 50
                        anchors.topMargin: 6
                        name: `boxers/${Locker.face.split("/")[1] ?? "mouse"}+${Locker.gloves}/guard`
                    }
                    CardBack {
                        x: mirror.width - width - 26
                        anchors.verticalCenter: parent.verticalCenter
                        width: 96
                        rotation: 6
                        game: Settings.game
                        art: Locker.cardBack
                    }
                }
                LookShelf {
                    objectName: "avatar"
                    Layout.fillWidth: true
                    focus: true
                    title: qsTr("Avatar")
                    looks: achievements.avatars
                }
                LookShelf {
                    objectName: "gloves"
                    Layout.fillWidth: true
                    title: qsTr("Gloves")
                    looks: achievements.gloves
                }
                LookShelf {
                    objectName: "cardBack"
                    Layout.fillWidth: true
                    title: qsTr("Card back")
                    looks: achievements.backs
                }
                PlainLabel {
                    objectName: "goldCards"
                    Layout.fillWidth: true
                    text: Locker.gold.count > 0 ? qsTr("%n card(s) of your winning runs in a gold frame", "", Locker.gold.count)
                                                : qsTr("Win a run, and its cards get a gold frame.")
                    size: 15
                    color: Theme.cheese
                    fontSizeMode: Text.HorizontalFit
                }
            }
        }
        ColumnLayout {
            spacing: 4

            Heading {
                objectName: "achievementCount"
                Layout.leftMargin: 6
                text: qsTr("Achievements: %1 of %2").arg(Locker.earnedCount).arg(Locker.achievementCount)
                size: 28
                color: Theme.cheese
            }
            PlainLabel {
                Layout.fillWidth: true
                Layout.leftMargin: 6
                text: qsTr("Matches with a hint, an undo, your own card set or two players at one screen do not count.")
                size: 15
                color: Theme.mute
                wrapMode: Text.Wrap
            }
            GridView {
                id: grid
                objectName: "achievements"
                Layout.fillWidth: true
                Layout.fillHeight: true
                cellWidth: Math.floor((width - 12) / 2)
                cellHeight: Theme.fontSize(94)
                cacheBuffer: 0
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                highlightMoveDuration: 0
                activeFocusOnTab: true
                model: achievements
                Accessible.role: Accessible.List
                Accessible.name: qsTr("Achievements")
                T.ScrollBar.vertical: PosterScrollBar {}

                delegate: Item {
                    id: cell

                    required property achievementRow row

                    width: grid.cellWidth
                    height: grid.cellHeight
                    Accessible.role: Accessible.ListItem
                    Accessible.name: tile.spoken

                    AchievementTile {
                        id: tile
                        anchors.fill: parent
                        anchors.margins: 5
                        row: cell.row

                        FocusRing { visible: cell.activeFocus && Navigation.byKeyboard }
                    }
                }
            }
        }
    }
}
