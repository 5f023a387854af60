pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The way out, and how far the draft has come: its picks, then its wins and lives.
Item {
    id: bar

    property int game
    property draftView view
    property int phase
    readonly property bool hasMatches: phase === DraftSession.Playing || phase === DraftSession.Over

    signal leaving
    signal givingUp
    signal gameChosen(int game)

    height: 62

    Row {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 14

        IconButton {
            objectName: "back"
            iconName: "back"
            text: qsTr("Back")
            onClicked: bar.leaving()
        }
        Heading {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Draft")
            size: 27
            color: Theme.cheese
        }
        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            visible: bar.phase === DraftSession.Picking || bar.hasMatches
            text: Settings.language && `${Names.gameName(bar.game)} · ${Names.levelName(bar.view.level)}`
            weight: Font.Bold
            color: Theme.mute
        }
    }
    GameChoice {
        anchors.centerIn: parent
        visible: bar.phase === DraftSession.Starting || bar.phase === DraftSession.Loading
        enabled: visible
        value: bar.game
        onChosen: chosen => { if (visible) bar.gameChosen(chosen); }
    }
    Row {
        id: steps
        anchors.centerIn: parent
        visible: bar.phase === DraftSession.Picking && bar.view.picks <= 14

        Repeater {
            model: steps.visible ? bar.view.picks : 0

            Item {
                id: step

                required property int index
                readonly property bool made: index < bar.view.picked
                readonly property bool current: index === bar.view.picked

                width: 38
                height: 38

                Rectangle {
                    z: -1
                    x: parent.width / 2
                    y: 17
                    width: parent.width
                    height: 4
                    visible: step.index < bar.view.picks - 1
                    color: step.made ? Theme.cheese : Theme.stone
                }
                TickMark {
                    anchors.centerIn: parent
                    size: step.current ? 32 : 25
                    color: step.made ? Theme.lime : step.current ? Theme.cheese : Theme.cellar
                    iconName: step.made ? "check" : ""

                    CardText {
                        anchors.fill: parent
                        visible: !step.made
                        text: step.index + 1
                        size: step.current ? 19 : 14
                        weight: Font.ExtraBold
                        color: step.current ? Theme.ink : Theme.mute
                    }
                }
            }
        }
    }
    Row {
        objectName: "draftScore"
        anchors.centerIn: parent
        visible: bar.hasMatches
        spacing: 6
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("Wins: %1 of %2. Lives left: %3.").arg(bar.view.wins).arg(bar.view.winsNeeded).arg(bar.view.lossesAllowed - bar.view.losses)

        Caption {
            height: 44
            rightPadding: 6
            text: qsTr("Wins")
            Accessible.ignored: true
        }
        Repeater {
            model: bar.view.winsNeeded

            TickMark {
                required property int index

                y: 4
                size: 36
                iconName: "trophy"
                color: index < bar.view.wins ? Theme.cheese : Theme.cellar
                iconColor: index < bar.view.wins ? Theme.ink : Theme.soft
            }
        }
        Caption {
            height: 44
            leftPadding: 26
            rightPadding: 4
            text: qsTr("Lives")
            Accessible.ignored: true
        }
        Repeater {
            model: bar.view.lossesAllowed

            Art {
                required property int index

                width: 34
                height: 44
                name: (bar.game === Game.Ring ? "run/life-glove" : "run/life-candle") + (index < bar.view.lossesAllowed - bar.view.losses ? "" : "-out")
            }
        }
    }
    Row {
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        spacing: 8

        IconButton {
            objectName: "giveUpDraft"
            visible: bar.phase === DraftSession.Picking || bar.phase === DraftSession.Playing
            iconName: "flag"
            text: qsTr("Give up")
            onClicked: bar.givingUp()
        }
        IconButton {
            objectName: "settings"
            iconName: "settings"
            text: qsTr("Settings")
            onClicked: Navigation.showSettings()
        }
    }
}
