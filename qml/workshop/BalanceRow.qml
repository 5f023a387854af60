pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// One card's figures, with a line for each set.
Box {
    id: entry

    required property int index
    required property balanceCardRow row
    property bool showsFocus
    property real reach
    property real playedWidth
    property real worthWidth
    property real chartWidth

    function played(line: balanceFigures): string {
        return !line.drawn ? "–"
            : `${Decimals.percent(line.playRate, 0)} ± ${Math.ceil(100 * line.playMargin)}`;
    }

    function worth(line: balanceFigures): string {
        return !line.hasWorth ? "–" : Decimals.gain(line.worth, (line.high - line.low) / 2);
    }

    objectName: "balance:" + row.card.cardId
    height: Math.max(32, lines.height) + 6
    radius: 8
    color: index % 2 === 0 ? Qt.alpha(Theme.stone, 0.45) : "transparent"
    Accessible.role: Accessible.ListItem
    Accessible.name: qsTr("%1: played %2, worth %3").arg(name.text).arg(played(row.figures[0])).arg(worth(row.figures[0]))

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 6
        spacing: 8

        KindBadge {
            kind: entry.row.card.kind
            size: 26
        }
        ChangeMark { change: entry.row.change }
        PlainLabel {
            id: name
            Layout.fillWidth: true
            text: entry.row.card.inLanguage(Settings.language).name
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        Icon {
            visible: name !== ""
            name: entry.row.shift === CardMark.Stronger ? "up" : entry.row.shift === CardMark.Weaker ? "down" : ""
            color: entry.row.shift === CardMark.Stronger ? Theme.lime : Theme.coral
            size: 22
        }
        Tag {
            visible: entry.row.verdict !== CardMark.Fair
            text: entry.row.verdict === CardMark.Dead ? qsTr("Never worth playing") : qsTr("Too strong")
            color: entry.row.verdict === CardMark.Dead ? Theme.coral : Theme.lime
            textColor: Theme.ink
            size: 13
        }
        Column {
            id: lines

            Repeater {
                model: entry.row.figures

                Row {
                    id: line

                    required property int index
                    required property balanceFigures modelData
                    readonly property color tint: index === 0 ? Theme.cheese : Theme.mute

                    spacing: 8

                    PlainLabel {
                        width: entry.playedWidth
                        text: entry.played(line.modelData)
                        size: 15
                        color: line.tint
                    }
                    PlainLabel {
                        width: entry.worthWidth
                        text: entry.worth(line.modelData)
                        size: 15
                        color: line.tint
                    }
                    IntervalBar {
                        width: entry.chartWidth
                        height: 18
                        opacity: !line.modelData.hasWorth ? 0 : line.index === 0 ? 1 : 0.5
                        from: -entry.reach
                        to: entry.reach
                        value: line.modelData.worth
                        low: line.modelData.low
                        high: line.modelData.high
                    }
                }
            }
        }
    }
    FocusRing {
        anchors.margins: 0
        visible: entry.showsFocus
        radius: 8
    }
}
