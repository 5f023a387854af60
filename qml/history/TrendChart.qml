pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The score in each stretch of matches, as a dot within its interval.
Item {
    id: chart

    property list<historyStretch> stretches
    property int pointed: -1
    readonly property int current: pointed >= 0 && pointed < stretches.length ? pointed : stretches.length - 1
    property historyStretch none
    readonly property historyStretch chosen: stretches[current] ?? none

    function level(share: real): real {
        return (1 - share) * plot.height;
    }

    objectName: "trend"
    activeFocusOnTab: true
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Trend") + ", " + reading.text
    Keys.onLeftPressed: pointed = Math.max(0, current - 1)
    Keys.onRightPressed: pointed = current + 1

    Item {
        id: plot
        x: 46 * Theme.textScale
        y: 10
        width: parent.width - x
        height: reading.y - y - 12

        Repeater {
            model: [0, 0.25, 0.5, 0.75, 1]

            Rectangle {
                id: rule

                required property real modelData

                y: chart.level(modelData)
                width: plot.width
                height: modelData === 0.5 ? 2 : 1
                color: modelData === 0.5 ? Theme.mute : Theme.stone

                PlainLabel {
                    anchors.right: parent.left
                    anchors.rightMargin: 6
                    anchors.verticalCenter: parent.verticalCenter
                    text: qsTr("%1%").arg(100 * rule.modelData)
                    size: 13
                    color: Theme.mute
                    Accessible.ignored: true
                }
            }
        }
        Repeater {
            model: chart.stretches

            Item {
                id: column

                required property int index
                required property historyStretch modelData

                x: index * width
                width: plot.width / chart.stretches.length
                height: plot.height

                HoverHandler { onHoveredChanged: if (hovered) chart.pointed = column.index }
                Box {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: chart.level(column.modelData.result.high) - 4
                    width: 14
                    height: chart.level(column.modelData.result.low) - y + 4
                    radius: 7
                    color: column.index === chart.current ? Theme.mute : Theme.soft
                }
                Box {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: chart.level(column.modelData.result.score) - height / 2
                    width: column.index === chart.current ? 20 : 16
                    height: width
                    radius: width / 2
                    color: Theme.cheese
                    border.color: Theme.ink
                    border.width: 2
                }
            }
        }
    }
    PlainLabel {
        id: reading
        objectName: "trendReading"
        y: parent.height - height
        width: parent.width
        height: 40 * Theme.textScale
        text: chart.current < 0 ? "" : qsTr("%Ln match(es) up to %1", "", chart.chosen.result.games).arg(chart.chosen.lastDay) + "\n"
              + qsTr("%1%, between %2% and %3%").arg(Math.round(100 * chart.chosen.result.score))
                    .arg(Math.round(100 * chart.chosen.result.low)).arg(Math.round(100 * chart.chosen.result.high))
        size: 15
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.Fit
    }
    FocusRing { visible: chart.activeFocus && Navigation.byKeyboard }
}
