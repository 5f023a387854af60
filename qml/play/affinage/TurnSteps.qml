pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Whose turn it is, and which of its steps. "Time" shows the next time flow.
Item {
    id: steps

    required property AffinageModel table
    readonly property list<string> names: [qsTr("Time"), qsTr("Draw"), qsTr("Play"), qsTr("Chiefs"), qsTr("Attack")]

    objectName: "phases"
    width: 342
    height: 62

    Caption {
        y: 2
        width: parent.width
        height: 22
        text: steps.table.turnTitle
        color: Theme.cheese
        horizontalAlignment: Text.AlignHCenter
        elide: Text.ElideMiddle
    }
    Repeater {
        model: steps.names.length

        Item {
            id: step

            required property int index
            readonly property bool isTime: index === 0
            readonly property bool current: index === steps.table.turnStep
            readonly property color face: current ? Theme.cheese : isTime && steps.table.showsTime ? Theme.lime
                : index < steps.table.turnStep ? Theme.cellar : Theme.stone

            x: 3 + index * 67
            y: 27
            width: 66
            height: 28

            // Two slanted halves make a chevron.
            Repeater {
                model: [1, -1]

                Rectangle {
                    id: half

                    required property int modelData

                    x: modelData > 0 ? 0 : 7
                    y: modelData > 0 ? 0 : 13.5
                    width: 63
                    height: 14.5
                    antialiasing: true
                    color: step.face
                    transform: Matrix4x4 {
                        matrix: Qt.matrix4x4(1, half.modelData / 2, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
                    }
                }
            }
            PlainLabel {
                x: 9
                width: 55
                height: parent.height
                text: steps.names[step.index]
                size: step.current ? 17 : 14
                weight: step.current ? Font.ExtraBold : Font.DemiBold
                color: step.face.hslLightness > 0.5 ? Theme.ink : step.index < steps.table.turnStep ? Theme.mute : Theme.paper
                font.underline: step.isTime && steps.table.deciding
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.HorizontalFit
            }
        }
    }
    Pressable {
        objectName: "showTime"
        x: 3
        y: 27
        width: 68
        height: 28
        focusPolicy: Qt.NoFocus
        text: qsTr("Show how your troops will age")
        onHoveredChanged: steps.table.showsTime = hovered
        onClicked: steps.table.showsTime = true
    }
}
