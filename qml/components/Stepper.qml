import QtQuick
import RindRing

// A whole number: one tab stop, changed with the arrow keys, the two buttons or by typing.
Box {
    id: stepper

    property int value
    property int least: 0
    property int most: 99
    // Shown in place of the number, if not empty.
    property string wording
    // What is being counted, for a screen reader.
    property string label
    // The names under which Qt looks for a screen reader's bounds.
    readonly property int minimumValue: least
    readonly property int maximumValue: most
    readonly property int stepSize: 1

    signal chosen(int value)

    function offer(wanted: int) {
        const within = Math.max(least, Math.min(most, wanted));
        if (within !== value)
            chosen(within);
    }

    implicitWidth: 72 + Theme.fontSize(54)
    implicitHeight: 38
    radius: height / 2
    color: Theme.night
    border.color: Theme.stone
    border.width: 2
    activeFocusOnTab: true
    Accessible.role: Accessible.SpinBox
    Accessible.name: label
    Accessible.description: figure.text
    Accessible.onIncreaseAction: offer(value + 1)
    Accessible.onDecreaseAction: offer(value - 1)
    Keys.onUpPressed: offer(value + 1)
    Keys.onRightPressed: offer(value + 1)
    Keys.onDownPressed: offer(value - 1)
    Keys.onLeftPressed: offer(value - 1)
    Keys.onPressed: event => {
        event.accepted = /^[0-9-]$/.test(event.text) && !(event.modifiers & Qt.ControlModifier);
        if (event.accepted) {
            typing.digits = (typing.running && event.text !== "-" ? typing.digits : "") + event.text;
            typing.restart();
            if (typing.digits !== "-")
                offer(Number(typing.digits.slice(0, 6)));
        }
    }

    // Digits typed in quick succession make one number.
    Timer {
        id: typing

        property string digits

        interval: 1000
    }
    MouseArea {
        anchors.fill: parent
        onClicked: stepper.forceActiveFocus()
    }
    PlainLabel {
        id: figure
        anchors.fill: parent
        anchors.leftMargin: 36
        anchors.rightMargin: 36
        text: stepper.wording || `${stepper.value}`.replace("-", "−")
        size: stepper.wording ? 16 : 20
        weight: Font.Bold
        color: stepper.wording ? Theme.mute : Theme.cheese
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        Accessible.ignored: true
    }
    component Step: Chip {
        property int by

        y: 3
        width: 32
        height: 32
        horizontalPadding: 0
        display: Pressable.IconOnly
        iconName: by > 0 ? "plus" : "minus"
        focusPolicy: Qt.NoFocus
        autoRepeat: true
        Accessible.ignored: true
    }
    Step {
        objectName: stepper.objectName + ":less"
        x: 3
        by: -1
        enabled: stepper.value > stepper.least
        onPressed: stepper.forceActiveFocus()
        onClicked: stepper.offer(stepper.value - 1)
    }
    Step {
        objectName: stepper.objectName + ":more"
        x: stepper.width - 35
        by: 1
        enabled: stepper.value < stepper.most
        onPressed: stepper.forceActiveFocus()
        onClicked: stepper.offer(stepper.value + 1)
    }
    FocusRing {
        visible: stepper.activeFocus
        radius: height / 2
    }
}
