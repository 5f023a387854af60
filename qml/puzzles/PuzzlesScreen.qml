pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: screen

    property int game: Settings.game
    property bool firstEdition: false
    readonly property puzzleTile daily: shelf.daily

    component Legend: Tag {
        size: 13
        color: Theme.cellar
    }

    component Offer: Panel {
        id: offer

        property alias art: picture.name
        property alias title: heading.text
        property alias text: words.text
        property alias buttonText: action.text
        property alias buttonTone: action.tone
        property alias buttonFocus: action.focus

        signal taken

        Layout.fillWidth: true
        Layout.fillHeight: true
        paper: true

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: Theme.margin
            spacing: 6

            Art {
                id: picture
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 40
            }
            Heading {
                id: heading
                Layout.fillWidth: true
                color: Theme.ink
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.HorizontalFit
            }
            PlainLabel {
                id: words
                objectName: offer.objectName + "Text"
                Layout.fillWidth: true
                color: Theme.soft
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }
            PosterButton {
                id: action
                objectName: offer.objectName + "Button"
                Layout.fillWidth: true
                onClicked: offer.taken()
            }
        }
    }

    section: "learn"
    settled: shelf.loaded
    tools: GameChoice {
        value: screen.game
        onChosen: chosen => screen.game = chosen
    }

    Kept { name: "puzzles"; target: screen; properties: ["game", "firstEdition"] }
    PuzzleShelf {
        id: shelf
        game: screen.game
        firstEdition: screen.firstEdition
    }
    RowLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 10
        width: Theme.stageWidth - 2 * Theme.margin
        height: Theme.stageHeight - 86
        visible: shelf.loaded
        spacing: 24

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 350
            spacing: Theme.gap

            Offer {
                objectName: "daily"
                art: screen.daily.solved ? "parts/trophy" : shelf.game === Game.Ring ? "cards/corner-talk" : "cards/elder"
                title: qsTr("Daily puzzle")
                text: screen.daily.solved ? qsTr("Solved. Another comes tomorrow.") : `${screen.daily.title} · ${screen.daily.difficulty}`
                buttonText: screen.daily.solved ? qsTr("See it again") : qsTr("Solve it")
                buttonTone: screen.daily.solved ? "plain" : "main"
                buttonFocus: true
                onTaken: Navigation.open("puzzle", {puzzle: screen.daily.id})
            }
            Offer {
                objectName: "blunders"
                art: shelf.game === Game.Ring ? "boxers/mouse/hit" : "cards/rewind"
                title: qsTr("Your own blunders")
                text: shelf.blunderCount ? qsTr("%n position(s) where you can do better.", "", shelf.blunderCount)
                                         : qsTr("None yet. Review a match, and its blunders come here.")
                buttonText: shelf.blunderCount ? qsTr("Try them again") : qsTr("Open the history")
                onTaken: shelf.blunderCount ? Navigation.open("retry", {matchId: shelf.blunderMatch, move: shelf.blunderMove})
                                            : Navigation.open("history")
            }
        }
        ColumnLayout {
            spacing: 4

            Choice {
                objectName: "shelf"
                label: qsTr("Edition")
                options: [{value: false, name: "second", text: qsTr("Second edition")},
                          {value: true, name: "first", text: qsTr("First edition")}]
                value: screen.firstEdition
                onChosen: chosen => screen.firstEdition = chosen
            }
            Column {
                id: groups
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: 1
                spacing: 4

                Repeater {
                    model: shelf.groups

                    PuzzleGrid {
                        width: groups.width
                        height: groups.height / 3 - groups.spacing
                    }
                }
            }
            Row {
                spacing: 8

                Legend { iconName: "trophy"; text: qsTr("Force the win") }
                Legend { iconName: "shield"; text: qsTr("Survive") }
                Legend { iconName: "join"; text: qsTr("Find the combination") }
                Legend { iconName: "check"; text: qsTr("Solved") }
                Legend { iconName: "star"; text: qsTr("On the first try") }
            }
        }
    }
}
