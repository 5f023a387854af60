import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    property alias options: list.options
    property alias value: list.value
    property string hint

    signal chosen(var value)

    sheetWidth: 480
    firstFocus: list
    onAboutToShow: list.showChosen()

    PlainLabel {
        id: advice
        Layout.fillWidth: true
        visible: text !== ""
        text: sheet.hint
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    OptionList {
        id: list
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(implicitHeight, sheet.bodyRoom - advice.height - Theme.gap)
        Accessible.name: sheet.title
        onChosen: value => {
            sheet.close();
            sheet.chosen(value);
        }
    }
}
