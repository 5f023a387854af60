pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

RowLayout {
    id: bench

    required property PrintOrder order
    property string deck
    readonly property var fields: [
        {key: "cards", type: "choice", label: qsTr("Cards"), options: order.cardOptions},
        {key: "language", type: "choice", label: qsTr("Language"),
         options: [{value: "en", text: "English"}, {value: "fr", text: "Français"}]},
        {key: "paper", type: "choice", label: qsTr("Paper"),
         options: [{value: "a4", text: "A4"}, {value: "letter", text: qsTr("US Letter")}]},
        {key: "twice", type: "flag", label: qsTr("Cards for both players")},
        {key: "kit", type: "flag", label: order.editor.game === Game.Ring ? qsTr("Rules sheet, tracks and tokens")
                                                                        : qsTr("Rules sheet, board and tokens")},
        {key: "backs", type: "flag", label: qsTr("Backs, for two-sided printing on the long edge")},
        {key: "lowInk", type: "flag", label: qsTr("Low ink: outlines only")}
    ]

    anchors.fill: parent
    spacing: Theme.gap
    Component.onCompleted: order.reload(deck)

    Connections {
        target: bench.order.editor

        function onChanged() {
            bench.order.reload();
        }
    }

    FormPanel {
        id: form
        Layout.preferredWidth: 540 * Theme.textScale
        Layout.fillHeight: true
        spacing: 6

        Repeater {
            model: bench.fields.length

            FormField {
                required property int index

                width: form.innerWidth
                field: Object.assign({value: bench.order.choices[bench.fields[index].key]}, bench.fields[index])
                onChanged: value => bench.order.choose(field.key, value)
            }
        }
        PlainLabel {
            objectName: "printSize"
            width: form.innerWidth
            topPadding: 10
            text: qsTr("%n card(s)", "", bench.order.cardCount) + ", " + qsTr("%n page(s)", "", bench.order.pageCount) + ". "
                + qsTr("Print at 100%, not “fit to page”: cards are then 63 × 88 mm, and fit standard sleeves.")
            color: Theme.mute
            wrapMode: Text.Wrap
        }
        PlainLabel {
            objectName: "printWarning"
            width: form.innerWidth
            visible: text !== ""
            text: bench.order.warning
            color: Theme.coral
            wrapMode: Text.Wrap
            maximumLineCount: 3
            elide: Text.ElideRight
        }
        Item {
            width: 1
            height: 4
        }
        JobButton {
            name: "savePdf"
            width: form.innerWidth
            enabled: bench.order.printable
            job: bench.order
            text: qsTr("Save the PDF…")
            iconName: "save"
            onStarted: saving.offer(bench.order.suggestedFile())
        }
    }
    IconButton {
        objectName: "previousPage"
        enabled: bench.order.page > 0
        iconName: "back"
        text: qsTr("Previous page")
        onClicked: bench.order.turnTo(bench.order.page - 1)
    }
    Image {
        objectName: "printPreview"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        Layout.preferredHeight: 1
        source: bench.order.preview
        sourceSize.height: height * Theme.artZoom * Theme.pixelRatio
        cache: false
        fillMode: Image.PreserveAspectFit
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Page %1 of %2").arg(bench.order.page + 1).arg(bench.order.pageCount)
    }
    IconButton {
        objectName: "nextPage"
        enabled: bench.order.page + 1 < bench.order.pageCount
        iconName: "next"
        text: qsTr("Next page")
        onClicked: bench.order.turnTo(bench.order.page + 1)
    }
    SaveDialog {
        id: saving
        title: qsTr("Save the PDF")
        onChosen: file => bench.order.saveAs(file)
    }
}
