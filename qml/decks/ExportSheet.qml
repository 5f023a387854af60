import QtQuick
import QtQuick.Layouts
import RindRing

// Shares the deck that its writer has taken.
Sheet {
    id: sheet

    readonly property DeckExport writer: DeckExport {}
    readonly property bool pictured: writer.format === DeckExport.Picture
    readonly property bool whole: writer.format === DeckExport.Whole
    readonly property bool ready: !pictured || String(writer.preview) !== ""

    objectName: "exporter"
    title: qsTr("Share “%1”").arg(writer.name)
    sheetWidth: 780
    firstFocus: format
    buttons: [
        PosterButton {
            objectName: "saveList"
            enabled: sheet.ready
            text: qsTr("Save as…")
            iconName: "save"
            tone: sheet.whole ? "main" : "plain"
            onClicked: chooser.offer(sheet.writer.suggestedFile)
        },
        PosterButton {
            objectName: "copyList"
            visible: !sheet.whole
            enabled: sheet.ready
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
        id: format
        objectName: "format"
        label: qsTr("Format")
        options: [{value: DeckExport.Picture, name: "picture", text: qsTr("Picture")},
                  {value: DeckExport.Code, name: "code", text: qsTr("Deck code")},
                  {value: DeckExport.Whole, name: "file", text: qsTr("Deck file")},
                  {value: DeckExport.List, name: "text", text: qsTr("List")},
                  {value: DeckExport.Csv, name: "csv", text: qsTr("Spreadsheet (CSV)")}]
        value: sheet.writer.format
        onChosen: value => sheet.writer.format = value
    }
    Item {
        Layout.fillWidth: true
        implicitHeight: Math.min(420, sheet.bodyRoom - format.height - Theme.gap)

        Image {
            objectName: "deckPicture"
            anchors.fill: parent
            visible: sheet.pictured
            source: sheet.writer.preview
            sourceSize.height: height * Theme.artZoom * Theme.pixelRatio
            fillMode: Image.PreserveAspectFit
            cache: false
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("The deck’s cards and its code")
        }
        TextBox {
            objectName: "exportBox"
            anchors.fill: parent
            visible: !sheet.pictured
            label: sheet.title
            readOnly: true
            text: (sheet.whole ? qsTr("One file that a friend can open or drop on their window. It holds:") + "\n\n" : "") + sheet.writer.text
        }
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
