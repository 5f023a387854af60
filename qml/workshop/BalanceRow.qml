pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// One card's figures, with a line for each set.
Box {
    id: row

    required property int index
    required property cardData card
    required property string change
    required property string verdict
    required property string shift
    required property var figures
    property bool showsFocus
    property real reach
    property real playedWidth
    property real worthWidth
    property real chartWidth

    function played(line: var): string {
        return line.playRate === undefined ? "–"
            : `${Decimals.percent(line.playRate, 0)} ± ${Math.ceil(100 * line.playMargin)}`;
    }

    function worth(line: var): string {
        return line.worth === undefined ? "–" : Figures.gain(line.worth, (line.high - line.low) / 2);
    }

    objectName: "balance:" + card.cardId
    height: Math.max(32, lines.height) + 6
    radius: 8
    color: index % 2 === 0 ? Qt.alpha(Theme.stone, 0.45) : "transparent"
    Accessible.role: Accessible.ListItem
    Accessible.name: qsTr("%1: played %2, worth %3").arg(name.text).arg(played(figures[0])).arg(worth(figures[0]))

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 6
        spacing: 8

        KindBadge {
            kind: row.card.kind
            size: 26
        }
        ChangeMark { change: row.change }
        PlainLabel {
            id: name
            Layout.fillWidth: true
            text: row.card.inLanguage(Settings.language).name
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        Icon {
            visible: name !== ""
            name: ({stronger: "up", weaker: "down"})[row.shift] ?? ""
            color: row.shift === "stronger" ? Theme.lime : Theme.coral
            size: 22
        }
        Tag {
            visible: row.verdict !== ""
            text: row.verdict === "dead" ? qsTr("Dead") : qsTr("Dominant")
            color: row.verdict === "dead" ? Theme.coral : Theme.lime
            textColor: Theme.ink
            size: 13
        }
        Column {
            id: lines

            Repeater {
                model: row.figures

                Row {
                    id: line

                    required property int index
                    required property var modelData
                    readonly property color tint: index === 0 ? Theme.cheese : Theme.mute

                    spacing: 8

                    PlainLabel {
                        width: row.playedWidth
                        text: row.played(line.modelData)
                        size: 15
                        color: line.tint
                    }
                    PlainLabel {
                        width: row.worthWidth
                        text: row.worth(line.modelData)
                        size: 15
                        color: line.tint
                    }
                    IntervalBar {
                        width: row.chartWidth
                        height: 18
                        opacity: line.modelData.worth === undefined ? 0 : line.index === 0 ? 1 : 0.5
                        from: -row.reach
                        to: row.reach
                        value: line.modelData.worth ?? 0
                        low: line.modelData.low ?? 0
                        high: line.modelData.high ?? 0
                    }
                }
            }
        }
    }
    FocusRing {
        anchors.margins: 0
        visible: row.showsFocus
        radius: 8
    }
}
