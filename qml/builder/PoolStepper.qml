import QtQuick
import RindRing

// How many copies of a PoolEntry's card are in the deck, with the buttons that change that.
Box {
    id: stepper

    required property PoolEntry entry

    implicitWidth: 84 + 56 * Theme.textScale
    implicitHeight: 28
    radius: height / 2
    color: Theme.cellar
    border.color: Theme.stone
    border.width: 2

    StepButton {
        id: less
        objectName: "less:" + stepper.entry.row.key
        width: 30
        height: parent.height
        iconName: "minus"
        text: qsTr("Remove %1").arg(stepper.entry.shown.name)
        useful: stepper.entry.held > 0
        onClicked: {
            stepper.entry.clicked();
            stepper.entry.remove();
        }
    }
    PlainLabel {
        objectName: "held:" + stepper.entry.row.key
        x: less.width - 2
        width: more.x - x + 2
        height: parent.height
        text: stepper.entry.tally
        size: 16
        weight: Font.Bold
        color: stepper.entry.held > stepper.entry.card.maxCopies ? Theme.coral : stepper.entry.held > 0 ? Theme.cheese : Theme.mute
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 11
    }
    StepButton {
        id: more
        objectName: "more:" + stepper.entry.row.key
        x: mark.x - width
        width: 28
        height: parent.height
        iconName: "plus"
        text: qsTr("Add %1").arg(stepper.entry.shown.name)
        useful: stepper.entry.held < stepper.entry.card.maxCopies
        onClicked: {
            stepper.entry.clicked();
            stepper.entry.add();
        }
    }
    StepButton {
        id: mark
        objectName: "maybe:" + stepper.entry.row.key
        x: parent.width - width - 3
        width: 25
        height: parent.height
        iconName: stepper.entry.maybe ? "bookmark" : "bookmark-empty"
        color: stepper.entry.maybe ? Theme.cheese : Theme.mute
        repeats: false
        text: qsTr("Maybeboard")
        tip: text
        role: Accessible.CheckBox
        isOn: stepper.entry.maybe
        onClicked: {
            stepper.entry.clicked();
            stepper.entry.toggleMaybe();
        }
    }
}
