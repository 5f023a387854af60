pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A number and its row of hearts or bolts. Those that the forecast changes are drawn hollow.
Item {
    id: gauge

    property string icon
    property color tint
    property color figureColor: Theme.paper
    property int value
    property int after
    property int most
    property bool mirrored
    readonly property real step: Math.min(23, 224 / Math.max(1, most))

    width: 40 + step * most
    height: 30
    Accessible.role: Accessible.StaticText

    CardText {
        x: gauge.mirrored ? gauge.width - width : 0
        width: 34
        height: parent.height
        text: gauge.value
        size: 29
        weight: Font.ExtraBold
        color: gauge.figureColor
        fontSizeMode: Text.HorizontalFit
    }
    Repeater {
        model: gauge.most

        Icon {
            id: pip

            required property int index
            readonly property bool full: index < gauge.value
            readonly property bool changing: full !== index < gauge.after

            x: gauge.mirrored ? gauge.width - 35 - index * gauge.step - width : 35 + index * gauge.step
            y: 2
            name: gauge.icon
            size: 27
            color: changing ? Theme.paper : full ? gauge.tint : Theme.night
            onFullChanged: pop.restart()

            Icon {
                anchors.centerIn: parent
                name: pip.changing ? gauge.icon : ""
                size: 17
                color: pip.full ? Theme.night : gauge.tint
            }
            NumberAnimation on scale {
                id: pop
                running: false
                from: 1.7
                to: 1
                duration: Theme.ms(320)
                easing.type: Easing.OutCubic
            }
        }
    }
}
