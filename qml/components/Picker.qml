import QtQuick
import RindRing

// One among many: it shows the chosen option, and opens a sheet with all of them.
Pressable {
    id: picker

    // As for Choice.
    property var options: []
    property var value
    // What is being chosen.
    property string label
    property OptionSheet sheet

    signal chosen(var value)

    function step(by: int) {
        const next = options[options.findIndex(option => option.value === value) + by];
        if (next)
            chosen(next.value);
    }

    implicitWidth: 240
    implicitHeight: 38
    text: options.find(option => option.value === value)?.text ?? ""
    role: Accessible.ComboBox
    Accessible.name: label
    Accessible.description: text
    Keys.onUpPressed: step(-1)
    Keys.onDownPressed: step(1)
    onClicked: {
        if (!sheet) {
            sheet = sheetMaker.createObject(picker) as OptionSheet;
            sheet.chosen.connect(picker.chosen);
        }
        sheet.title = label;
        sheet.options = options;
        sheet.value = value;
        sheet.open();
    }

    Component {
        id: sheetMaker

        OptionSheet {}
    }
    background: Box {
        radius: height / 2
        color: picker.hovered ? Theme.stone : Theme.night
        border.color: Theme.stone
        border.width: 2

        FocusRing {
            visible: picker.showsFocus
            radius: height / 2
        }
    }
    PlainLabel {
        anchors.fill: parent
        anchors.leftMargin: 16
        anchors.rightMargin: 38
        text: picker.text
        weight: Font.DemiBold
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 14
        elide: Text.ElideRight
        Accessible.ignored: true
    }
    Icon {
        x: parent.width - 34
        anchors.verticalCenter: parent.verticalCenter
        name: "down"
        size: 22
        color: Theme.cheese
    }
}
