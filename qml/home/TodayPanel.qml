pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The two dailies, either of which keeps the streak, and the last seven days.
Panel {
    id: panel

    required property HomeOutlook outlook
    required property puzzleTile puzzle
    readonly property list<homeDay> week: outlook.week

    component Daily: Pressable {
        id: daily

        property string words
        property string art
        property color tint
        property bool done
        property string verb

        x: 12
        width: panel.width - 24
        height: (panel.height - 118 - 20) / 2
        Accessible.description: `${words}. ${verb}`

        background: Box {
            radius: 10
            color: daily.hovered ? Qt.darker(Theme.cream, 1.06) : daily.done ? "#F5E8C8" : Theme.cream

            FocusRing { visible: daily.showsFocus }
        }

        Box {
            x: 8
            anchors.verticalCenter: parent.verticalCenter
            width: 60
            height: 60
            radius: 8
            color: daily.tint
            border.color: Theme.ink
            border.width: 2

            Art {
                anchors.fill: parent
                anchors.margins: 4
                name: daily.art
            }
        }
        Heading {
            id: name
            x: 78
            y: daily.height / 2 - height
            width: status.x - x - 6
            height: 28
            text: daily.text
            size: 21
            color: Theme.ink
            fontSizeMode: Text.HorizontalFit
            Accessible.ignored: true
        }
        PlainLabel {
            x: name.x
            y: daily.height / 2
            width: name.width
            height: daily.height / 2 - 2
            text: daily.words
            size: 16
            color: Theme.soft
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            verticalAlignment: Text.AlignTop
            Accessible.ignored: true
        }
        Tag {
            id: status
            objectName: daily.objectName + "Status"
            x: daily.width - width - 10
            anchors.verticalCenter: parent.verticalCenter
            height: 34
            text: daily.verb
            iconName: daily.done ? "check" : "play"
            size: 16 / Theme.textScale
            color: daily.done ? Theme.lime : Theme.stone
            textColor: daily.done ? Theme.ink : Theme.paper
            Accessible.ignored: true
        }
    }

    paper: true

    Heading {
        x: 20
        y: 10
        height: 38
        text: qsTr("Today")
        color: Theme.ink
    }
    Tag {
        objectName: "streak"
        x: panel.width - width - 14
        y: 12
        height: 32
        visible: panel.outlook.streak > 0
        text: qsTr("%n-day streak", "", panel.outlook.streak)
        iconName: "flame"
        size: 16
        color: Theme.red
        textColor: Theme.white
    }
    Repeater {
        model: 7

        Item {
            id: day

            required property int index
            readonly property homeDay row: panel.week[index]

            x: 12 + index * width
            y: 54
            width: (panel.width - 24) / 7

            Box {
                anchors.horizontalCenter: parent.horizontalCenter
                width: 34
                height: 34
                radius: 17
                color: day.row.kept ? Theme.cheese : "#EBDFC6"
                border.color: day.row.kept ? Theme.ink : Theme.soft
                border.width: day.row.kept || day.index === 6 ? 2 : 0

                Icon {
                    anchors.centerIn: parent
                    name: day.row.kept ? "flame" : ""
                    size: 22
                    color: Theme.red
                }
            }
            PlainLabel {
                y: 36
                width: parent.width
                height: 22
                text: day.row.name
                size: 14
                weight: day.index === 6 ? Font.ExtraBold : Font.Medium
                color: day.index === 6 ? Theme.ink : Theme.soft
                horizontalAlignment: Text.AlignHCenter
                Accessible.name: day.row.kept ? qsTr("%1: played").arg(text) : text
            }
        }
    }
    Daily {
        id: first
        objectName: "todaysPuzzle"
        y: 118
        text: qsTr("Daily puzzle")
        words: panel.puzzle.title
        art: "parts/target"
        tint: Theme.kindTint("bonus")
        done: panel.puzzle.solved
        verb: done ? qsTr("Solved") : qsTr("Play")
        onClicked: Navigation.open(done ? "puzzles" : "puzzle", {game: panel.outlook.game})
    }
    Daily {
        objectName: "todaysRun"
        y: first.y + first.height + 8
        text: qsTr("Daily run")
        words: qsTr("Three fights, the same for all")
        art: "run/stop-wager-" + Names.gameKey(panel.outlook.game)
        tint: Theme.kindTint("spell")
        done: panel.outlook.dailyRunOver
        verb: done ? qsTr("Played") : panel.outlook.dailyRunBegun ? qsTr("Resume") : qsTr("Play")
        onClicked: Navigation.open("run", {game: panel.outlook.game, daily: true})
    }
}
