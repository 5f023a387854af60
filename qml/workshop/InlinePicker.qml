pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One among many, chosen from a list that drops down in place. Its text wraps within `room`.
Pressable {
    id: picker

    // As for Choice.
    property list<choiceOption> options
    property var value
    // What is being chosen.
    property string label
    // Shown in place of the chosen option's words.
    property string wording
    property real room: Infinity
    // Looks like an empty place, to which it adds something.
    property bool adds: false
    property InlineList dropped

    signal chosen(var value)

    function drop() {
        if (!dropped) {
            dropped = listMaker.createObject(picker) as InlineList;
            dropped.chosen.connect(picker.chosen);
        }
        dropped.show(picker, options, value, label);
    }

    implicitWidth: Math.min(room, Math.ceil(oneLine.advanceWidth) + 48)
    implicitHeight: Math.max(36, words.implicitHeight + 12)
    text: wording || (Array.from(options).find(option => option.value === value)?.text ?? "")
    role: Accessible.ComboBox
    Accessible.name: label
    Accessible.description: text
    Keys.onUpPressed: drop()
    Keys.onDownPressed: drop()
    onClicked: drop()

    TextMetrics {
        id: oneLine
        font: words.font
        text: picker.text
    }
    Component {
        id: listMaker

        InlineList {}
    }
    background: Box {
        radius: 18
        color: picker.hovered ? Theme.stone : picker.adds ? "transparent" : Theme.night
        border.color: Theme.stone
        border.width: 2

        FocusRing {
            visible: picker.showsFocus
            radius: 20
        }
    }
    PlainLabel {
        id: words
        x: picker.adds ? 34 : 14
        anchors.verticalCenter: parent.verticalCenter
        width: picker.width - 46
        text: picker.text
        weight: picker.adds ? Font.Medium : Font.DemiBold
        color: picker.adds ? Theme.mute : Theme.paper
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }
    Icon {
        x: picker.adds ? 9 : parent.width - 29
        anchors.verticalCenter: parent.verticalCenter
        name: picker.adds ? "plus" : "down"
        size: 20
        color: Theme.cheese
    }
}
