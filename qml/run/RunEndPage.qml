pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// How the run went, and what can be kept of it.
FocusScope {
    id: page

    required property RunModel run
    required property RunSheets sheets
    required property CardPeek peek
    // Where the poster's ground is.
    property real floor
    readonly property list<runSpot> spots: run.view.spots

    signal anotherWanted

    Component.onCompleted: if (run.view.won) confetti.fall()

    Contender {
        x: 380
        y: page.floor
        game: page.run.game
        face: page.run.view.face
        pose: page.run.view.won ? "win" : "down"
        unit: 1.6
    }
    NameRibbon {
        objectName: "headline"
        x: 380 - width / 2
        y: 110
        maximumWidth: 720
        text: page.run.view.headline
        size: 46
        color: page.run.view.won ? Theme.red : Theme.foePlate
    }
    Confetti {
        id: confetti
        anchors.fill: parent
    }
    Column {
        x: 778
        y: 752 - height
        width: 572
        spacing: Theme.gap

        Panel {
            width: parent.width
            height: story.height + 32
            paper: true

            Column {
                id: story
                x: 20
                y: 14
                width: parent.width - 40
                spacing: 10

                PlainLabel {
                    objectName: "note"
                    width: parent.width
                    text: page.run.view.note
                    size: 21
                    weight: Font.Bold
                    color: Theme.ink
                    wrapMode: Text.Wrap
                }
                Caption {
                    text: page.run.view.progress
                    color: Theme.soft
                }
                Row {
                    spacing: 14

                    Repeater {
                        model: (page.spots.length + 1) / 2

                        Portrait {
                            id: foe

                            required property int index
                            readonly property bool beaten: page.spots[2 * index]?.done ?? false

                            side: 1
                            size: 76
                            face: page.spots[2 * index]?.face ?? ""
                            opacity: beaten ? 1 : 0.3
                            border.color: Theme.ink
                            Accessible.role: Accessible.Graphic
                            Accessible.name: page.spots[2 * index]?.label ?? ""

                            TickMark {
                                x: 50
                                y: 50
                                visible: foe.beaten
                                size: 28
                            }
                        }
                    }
                }
                Row {
                    spacing: 20

                    RunLives {
                        game: page.run.game
                        view: page.run.view
                    }
                    RunCharmRow {
                        size: 54
                        charms: page.run.view.heldCharms
                        peek: page.peek
                    }
                }
            }
        }
        UnlockPanel {
            width: parent.width
            source: "run/" + page.run.view.key
        }
        Grid {
            id: actions

            readonly property real each: (width - spacing) / 2

            width: parent.width
            columns: 2
            spacing: Theme.gap

            PosterButton {
                objectName: "ownDeck"
                width: actions.each
                iconName: "deck"
                text: qsTr("See your deck")
                onClicked: page.sheets.showOwnDeck()
            }
            PosterButton {
                objectName: "keepDeck"
                width: actions.each
                iconName: page.run.deckKept ? "check" : "save"
                text: page.run.deckKept ? qsTr("Deck kept") : qsTr("Keep the deck")
                onClicked: page.run.keepDeck()
            }
            PosterButton {
                objectName: "shareRun"
                width: actions.each
                iconName: "copy"
                text: qsTr("Copy the run’s code")
                onClicked: page.run.copyCode()
            }
            PosterButton {
                objectName: "runHome"
                width: actions.each
                iconName: "home"
                text: qsTr("Home")
                onClicked: Navigation.home()
            }
        }
        PosterButton {
            objectName: "anotherRun"
            width: parent.width
            focus: true
            big: true
            tone: "main"
            iconName: "play"
            text: qsTr("Another run")
            onClicked: page.anotherWanted()
        }
    }
}
