pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One among many: the arrows move, and a click, Enter or Space chooses.
KeyList {
    id: list

    // As for Choice.
    property var options: []
    property var value
    readonly property real rowHeight: Theme.fontSize(18) + 24

    signal chosen(var value)

    function showChosen() {
        currentIndex = Math.max(0, options.findIndex(option => option.value === value));
        positionViewAtIndex(currentIndex, ListView.Contain);
    }

    implicitHeight: options.length * rowHeight
    model: options.length
    Keys.onReturnPressed: chosen(options[currentIndex].value)
    Keys.onEnterPressed: chosen(options[currentIndex].value)
    Keys.onSpacePressed: chosen(options[currentIndex].value)

    delegate: Pressable {
        id: row

        required property int index
        readonly property bool selected: list.options[index]?.value === list.value

        objectName: "option:" + list.options[index]?.value
        width: list.width - 12
        height: list.rowHeight
        focusPolicy: Qt.NoFocus
        text: list.options[index]?.text ?? ""
        role: Accessible.ListItem
        isOn: selected
        onClicked: list.chosen(list.options[index]?.value)

        background: Box {
            radius: 10
            color: row.selected ? Theme.cream : row.hovered ? Theme.stone : "transparent"

            FocusRing {
                anchors.margins: 0
                visible: list.showsFocus && row.index === list.currentIndex
                radius: 10
            }
        }
        Icon {
            id: emblem
            x: 10
            anchors.verticalCenter: parent.verticalCenter
            name: row.selected ? "check" : list.options[row.index]?.icon ?? ""
            color: words.color
        }
        PlainLabel {
            id: words
            anchors.fill: parent
            anchors.leftMargin: emblem.width + 18
            text: row.text
            size: 18
            color: row.selected ? Theme.ink : Theme.paper
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }
}
