pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The cellar's picture, with the names of its periods and lines.
Art {
    id: scene

    readonly property list<string> ages: [qsTr("Fresh"), qsTr("Mild"), qsTr("Ripe"), qsTr("Aged"), qsTr("Mouldy")]

    name: "parts/cellar-scene"

    Repeater {
        model: 10

        Row {
            id: head

            required property int index
            readonly property int spot: Cellar.spotAt(index, 0)
            readonly property int period: Cellar.periodOf(spot)

            x: Cellar.centreOf(spot).x - width / 2
            y: 13
            height: 24
            spacing: 4

            Art {
                y: 5
                width: 32
                height: 15
                name: "parts/wheel-" + head.period
            }
            CardText {
                height: parent.height
                text: head.period
                size: 21
                weight: Font.ExtraBold
                color: Theme.paper
                fontSizeMode: Text.FixedSize
            }
            CardText {
                height: parent.height
                text: scene.ages[head.period - 1]
                size: Math.min(16, Theme.fontSize(14))
                color: Theme.mute
                fontSizeMode: Text.FixedSize
            }
        }
    }
    Repeater {
        model: 6

        Item {
            id: lane

            required property int index
            readonly property int side: index % 2
            readonly property string letter: "ABC"[index >> 1]

            objectName: "lane:" + (side === 0 ? "" : "x") + letter
            x: side === 0 ? 10 : 745
            y: 44 + 134 * (index >> 1)
            width: 611
            height: 122

            CardText {
                x: lane.side === 0 ? 2 : 577
                y: 22
                width: 32
                height: 34
                text: lane.letter
                size: 21
                weight: Font.ExtraBold
                font.family: Theme.serif
                color: Theme.white

                Term { word: "line" }
            }
        }
    }
    Item {
        objectName: "periods"
        x: 57
        y: 12
        width: 564
        height: 26

        Term { word: "period" }
    }
    Item {
        x: 745
        y: 12
        width: 564
        height: 26

        Term { word: "period" }
    }
    Item {
        objectName: "pit"
        x: 628
        y: 8
        width: 110
        height: 436

        Caption {
            y: 56
            width: parent.width
            text: qsTr("Pit")
            color: Theme.lime
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
