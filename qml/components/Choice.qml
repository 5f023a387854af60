pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One among a few: a single tab stop, changed by click or with the arrow keys.
Box {
    id: choice

    // A model's choiceOptions, or literals with the same fields.
    property var options: []
    property var value
    // What is being chosen, for a screen reader.
    property string label
    readonly property int current: options.findIndex(option => option.value === value)

    signal chosen(var value)

    function step(by: int) {
        const next = current + by;
        if (next >= 0 && next < options.length)
            chosen(options[next].value);
    }

    function cycle() {
        chosen(options[(current + 1) % options.length].value);
    }

    implicitWidth: row.implicitWidth + 6
    implicitHeight: 40
    radius: height / 2
    color: Theme.night
    border.color: Theme.stone
    border.width: 2
    opacity: enabled ? 1 : 0.45
    activeFocusOnTab: true
    Accessible.role: Accessible.ComboBox
    Accessible.name: label
    Accessible.description: options[current]?.text ?? ""
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
    Keys.onSpacePressed: cycle()

    Row {
        id: row
        anchors.centerIn: parent

        Repeater {
            model: choice.options.length

            Chip {
                id: option

                required property int index

                objectName: `${choice.objectName}:${choice.options[index]?.name || choice.options[index]?.value}`
                height: 34
                horizontalPadding: 16
                focusPolicy: Qt.NoFocus
                text: choice.options[index]?.text ?? ""
                selected: index === choice.current
                background.visible: selected || hovered
                role: Accessible.RadioButton
                onClicked: {
                    choice.forceActiveFocus();
                    choice.chosen(choice.options[index].value);
                }
            }
        }
    }
    FocusRing {
        visible: choice.activeFocus && Navigation.byKeyboard
        radius: height / 2
    }
}
