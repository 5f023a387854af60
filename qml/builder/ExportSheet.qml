import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    required property DeckEditor editor
    readonly property DeckExport writer: DeckExport {}

    title: qsTr("Export “%1”").arg(editor.name)
    sheetWidth: 600
    onAboutToShow: writer.takeFrom(editor)
    buttons: [
        PosterButton {
            objectName: "saveList"
            text: qsTr("Save as…")
            iconName: "save"
            onClicked: chooser.offer(sheet.writer.suggestedFile)
        },
        PosterButton {
            objectName: "copyList"
            text: qsTr("Copy")
            iconName: "copy"
            tone: "main"
            onClicked: {
                sheet.writer.copy();
                sheet.close();
            }
        }
    ]

    Choice {
        objectName: "format"
        label: qsTr("Format")
        options: [{value: DeckExport.List, name: "text", text: qsTr("List")},
                  {value: DeckExport.Csv, name: "csv", text: qsTr("Spreadsheet (CSV)")},
                  {value: DeckExport.Code, name: "code", text: qsTr("Deck code")}]
        value: sheet.writer.format
        onChosen: value => sheet.writer.format = value
    }
    TextBox {
        objectName: "exportBox"
        Layout.fillWidth: true
        implicitHeight: 300
        label: sheet.title
        readOnly: true
        text: sheet.writer.text
    }
    SaveDialog {
        id: chooser
        title: sheet.title
        onChosen: file => {
            sheet.writer.saveAs(file);
            sheet.close();
        }
    }
}
