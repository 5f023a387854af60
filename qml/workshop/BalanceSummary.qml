pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The matches as a whole. The set is yellow throughout, and the one that it came from is mauve.
Panel {
    id: panel

    required property BalanceStudy study
    readonly property var sets: study.sets
    readonly property var tints: [Theme.cheese, Theme.mute]
    readonly property var endingNames: ({
        "no-chief": qsTr("Last chief falls"), "fatigue": qsTr("With an empty deck"), "knockout": qsTr("Knockout"),
        "points": qsTr("On points"), "draw": qsTr("Drawn"), "limit": qsTr("Never ends")
    })
    readonly property var endings: Object.keys(endingNames).filter(
        key => sets.some(set => set.endings.some(ending => ending.key === key)))

    component Line: PlainLabel {
        width: parent?.width ?? 0
        size: 16
        weight: Font.DemiBold
        elide: Text.ElideRight
    }
    component Title: Caption {
        width: parent.width
        topPadding: 10
        wrapMode: Text.Wrap
    }

    ScrollArea {
        id: area
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.rightMargin: 4
        spacing: 4
        Accessible.name: qsTr("The matches as a whole")

        Repeater {
            model: panel.sets.length

            Line {
                required property int index

                text: qsTr("%1: %L2 matches").arg(panel.sets[index]?.name ?? "").arg(panel.sets[index]?.games ?? 0)
                color: panel.tints[index]
            }
        }
        Title { text: qsTr("Score of the first player") }
        Repeater {
            model: panel.sets

            RowLayout {
                id: seat

                required property int index
                required property var modelData

                width: area.innerWidth

                Line {
                    objectName: "firstSeat" + seat.index
                    Layout.preferredWidth: Theme.fontSize(110)
                    text: `${Decimals.percent(seat.modelData.score, 1)} ± ${Decimals.decimal(50 * (seat.modelData.high - seat.modelData.low), 1)}`
                    color: panel.tints[seat.index]
                }
                IntervalBar {
                    readonly property real reach: Math.max(0.1, ...panel.sets.map(set => Math.abs(set.score - 0.5) + 0.03))

                    Layout.fillWidth: true
                    from: 0.5 - reach
                    to: 0.5 + reach
                    value: seat.modelData.score
                    low: seat.modelData.low
                    high: seat.modelData.high
                }
            }
        }
        Title { text: qsTr("Length, in turns") }
        Row {
            spacing: 20

            Repeater {
                model: panel.sets

                Line {
                    required property int index
                    required property var modelData

                    width: implicitWidth
                    text: `${Decimals.decimal(modelData.turns, 1)} ± ${Decimals.decimal(modelData.turnsMargin, 1)}`
                    color: panel.tints[index]
                }
            }
        }
        LengthChart {
            width: area.innerWidth
            series: panel.sets.map(set => set.lengths)
            tints: panel.tints
            step: panel.study.lengthStep
        }
        Title { text: qsTr("How matches end") }
        Repeater {
            model: panel.endings

            RowLayout {
                id: ending

                required property string modelData

                width: area.innerWidth

                PlainLabel {
                    Layout.preferredWidth: 150
                    text: panel.endingNames[ending.modelData]
                    size: 16
                    wrapMode: Text.Wrap
                }
                Column {
                    Layout.fillWidth: true
                    Layout.bottomMargin: 4

                    Repeater {
                        model: panel.sets

                        Row {
                            id: bar

                            required property int index
                            required property var modelData
                            readonly property real share: modelData.endings.find(each => each.key === ending.modelData)?.share ?? 0

                            spacing: 6

                            Rectangle {
                                anchors.verticalCenter: parent.verticalCenter
                                width: Math.max(1, 140 * bar.share)
                                height: 10
                                color: panel.tints[bar.index]
                            }
                            PlainLabel {
                                text: Decimals.percent(bar.share, 1)
                                size: 15
                                color: panel.tints[bar.index]
                            }
                        }
                    }
                }
            }
        }
    }
}
