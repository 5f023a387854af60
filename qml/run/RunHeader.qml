pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The run's name and its menu. Away from the map, also how far it has come and what it holds.
Item {
    id: header

    required property runView view
    required property int stage
    required property int game
    required property RunSheets sheets
    required property CardPeek peek
    readonly property bool rewards: stage === RunStage.Cards || stage === RunStage.Charms
    readonly property list<runSpot> spots: view.spots

    signal gameChosen(int game)

    height: 60

    IconButton {
        objectName: "back"
        x: Theme.margin
        y: 8
        iconName: "back"
        text: qsTr("Back")
        onClicked: Navigation.back()
    }
    Heading {
        id: title
        x: 72
        height: parent.height
        text: header.view.title
        size: 26
        color: Theme.cheese
    }
    PlainLabel {
        objectName: "progress"
        x: title.x + title.width + 16
        y: 3
        width: 766 - x
        height: parent.height
        visible: header.stage === RunStage.Path || header.stage === RunStage.End
        text: `${header.view.progress} · ${header.view.tierName}`
        size: 18
        weight: Font.DemiBold
        color: Theme.mute
        fontSizeMode: Text.HorizontalFit
    }
    Row {
        anchors.centerIn: parent
        visible: header.rewards
        spacing: 26
        Accessible.role: Accessible.StaticText
        Accessible.name: header.view.progress

        Repeater {
            model: header.rewards ? (header.spots.length + 1) / 2 : 0

            TickMark {
                id: bead

                required property int index
                readonly property bool done: header.spots[2 * index]?.done ?? false
                readonly property bool boss: header.spots[2 * index]?.boss ?? false
                readonly property bool reached: index === 0 || (header.spots[2 * index - 2]?.done ?? false)

                y: (42 - size) / 2
                size: boss ? 42 : reached && !done ? 32 : 26
                color: done ? Theme.lime : boss ? Theme.purple : reached ? Theme.cheese : Theme.stone
                iconName: done ? "check" : ""

                Rectangle {
                    x: -26
                    y: (bead.size - height) / 2
                    width: 26
                    height: 4
                    visible: bead.index > 0
                    color: bead.reached ? Theme.cheese : Theme.soft
                }
                CardText {
                    anchors.fill: parent
                    visible: !bead.done && !bead.boss
                    text: bead.index + 1
                    size: bead.size * 0.58
                    weight: Font.Bold
                    color: bead.reached ? Theme.ink : Theme.mute
                }
                Art {
                    anchors.fill: parent
                    name: bead.boss ? header.view.boss.face : ""
                }
            }
        }
    }
    Row {
        x: menuButton.x - width - 14
        anchors.verticalCenter: parent.verticalCenter
        visible: header.rewards
        spacing: 16

        RunCharmRow {
            anchors.verticalCenter: parent.verticalCenter
            size: 38
            charms: header.view.heldCharms
            peek: header.peek
        }
        RunLives {
            anchors.verticalCenter: parent.verticalCenter
            size: 44
            game: header.game
            view: header.view
        }
    }
    GameChoice {
        x: parent.width - width - Theme.margin
        y: 10
        visible: header.stage === RunStage.Start
        enabled: visible
        value: header.game
        onChosen: value => { if (enabled) header.gameChosen(value); }
    }
    IconButton {
        id: menuButton
        objectName: "runMenu"
        x: parent.width - width - Theme.margin
        y: 8
        visible: header.stage !== RunStage.Start
        iconName: "menu"
        text: qsTr("Menu")
        onClicked: header.sheets.showMenu()
    }
}
