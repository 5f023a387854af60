pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    required property CardGallery gallery

    title: qsTr("Searching the cards")
    sheetWidth: 820

    PlainLabel {
        Layout.fillWidth: true
        text: qsTr("Write in English or French, with or without accents. Click an example to try it.")
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    Column {
        id: lines
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        spacing: Theme.gap

        Repeater {
            model: sheet.gallery.examples

            RowLayout {
                id: line

                required property int index
                required property searchExample modelData

                width: lines.width
                spacing: Theme.gap

                Chip {
                    objectName: "example:" + line.index
                    text: line.modelData.query
                    role: Accessible.Button
                    Accessible.description: line.modelData.meaning
                    onClicked: {
                        sheet.gallery.query = text;
                        sheet.close();
                    }
                }
                PlainLabel {
                    Layout.fillWidth: true
                    text: line.modelData.meaning
                    horizontalAlignment: Text.AlignRight
                    wrapMode: Text.Wrap
                }
            }
        }
    }
}
