pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The win rate in each stretch of matches, as a column.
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
                    anchors.bottom: parent.bottom
                    width: Math.min(44, parent.width - 6)
                    height: Math.max(4, plot.height - chart.level(column.modelData.result.score))
                    radius: Math.min(5, height / 2)
                    color: column.index === chart.current ? Theme.cheese : Theme.lime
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
              + qsTr("Win rate: %1%").arg(Math.round(100 * chart.chosen.result.score))
        size: 15
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.Fit
    }
    FocusRing { visible: chart.activeFocus && Navigation.byKeyboard }
}
