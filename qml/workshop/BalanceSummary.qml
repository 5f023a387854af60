pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The matches as a whole. The set is yellow throughout, and the one that it came from is mauve.
Panel {
    id: panel

    required property BalanceStudy study
    readonly property list<balanceTotals> sets: study.sets
    readonly property list<color> tints: [Theme.cheese, Theme.mute]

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
            model: panel.sets

            Line {
                required property int index
                required property balanceTotals modelData

                text: qsTr("%1: %L2 matches").arg(modelData.name).arg(modelData.games)
                color: panel.tints[index]
            }
        }
        Repeater {
            model: panel.sets

            PlainLabel {
                required property int index
                required property balanceTotals modelData

                objectName: "deckScore" + index
                width: area.innerWidth
                visible: modelData.decks.length === 2
                text: !visible ? "" : qsTr("%1 wins %2 against %3.").arg(modelData.decks[0])
                    .arg(`${Decimals.percent(modelData.deckScore, 1)} ± ${Decimals.decimal(100 * modelData.deckMargin, 1)}`)
                    .arg(modelData.decks[1])
                size: 16
                color: panel.tints[index]
                wrapMode: Text.Wrap
            }
        }
        Title { text: qsTr("First player’s win rate") }
        Repeater {
            model: panel.sets

            RowLayout {
                id: seat

                required property int index
                required property balanceTotals modelData

                width: area.innerWidth

                Line {
                    objectName: "firstSeat" + seat.index
                    Layout.preferredWidth: Theme.fontSize(110)
                    text: `${Decimals.percent(seat.modelData.score, 1)} ± ${Decimals.decimal(50 * (seat.modelData.high - seat.modelData.low), 1)}`
                    color: panel.tints[seat.index]
                }
                IntervalBar {
                    readonly property real reach: Math.max(0.1, ...Array.from(panel.sets).map(set => Math.abs(set.score - 0.5) + 0.03))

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
                    required property balanceTotals modelData

                    width: implicitWidth
                    text: `${Decimals.decimal(modelData.turns, 1)} ± ${Decimals.decimal(modelData.turnsMargin, 1)}`
                    color: panel.tints[index]
                }
            }
        }
        LengthChart {
            width: area.innerWidth
            sets: panel.sets
            tints: panel.tints
            step: panel.study.lengthStep
        }
        Title { text: qsTr("How matches end") }
        Repeater {
            model: panel.study.endings

            RowLayout {
                id: ending

                required property balanceEnding modelData

                width: area.innerWidth

                PlainLabel {
                    Layout.preferredWidth: 150
                    text: ending.modelData.name
                    size: 16
                    wrapMode: Text.Wrap
                }
                Column {
                    Layout.fillWidth: true
                    Layout.bottomMargin: 4

                    Repeater {
                        model: ending.modelData.shares

                        Row {
                            id: bar

                            required property int index
                            required property real modelData

                            spacing: 6

                            Rectangle {
                                anchors.verticalCenter: parent.verticalCenter
                                width: Math.max(1, 140 * bar.modelData)
                                height: 10
                                color: panel.tints[bar.index]
                            }
                            PlainLabel {
                                text: Decimals.percent(bar.modelData, 1)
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
