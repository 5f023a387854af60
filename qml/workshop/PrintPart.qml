pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

RowLayout {
    id: part

    required property PrintOrder order

    anchors.fill: parent
    spacing: Theme.gap
    Component.onCompleted: order.reload()

    Connections {
        target: part.order.editor

        function onChanged() {
            part.order.reload();
        }
    }

    FormPanel {
        id: form
        Layout.preferredWidth: 540 * Theme.textScale
        Layout.fillHeight: true
        spacing: 6

        DeckBrowser {
            objectName: "browsePrintedDeck"
            width: form.innerWidth
            display: Pressable.TextBesideIcon
            editor: part.order.editor
            takesAny: true
            onPicked: name => part.order.chooseDeck(name)
        }
        Repeater {
            model: part.order.fields

            FormField {
                width: form.innerWidth
                onChanged: value => part.order.choose(row.key, value)
            }
        }
        PlainLabel {
            objectName: "printSize"
            width: form.innerWidth
            topPadding: 10
            text: qsTr("%n card(s)", "", part.order.cardCount) + ", " + qsTr("%n page(s)", "", part.order.pageCount) + ". "
                + qsTr("Print at 100%, not “fit to page”: cards are then 63 × 88 mm, and fit standard sleeves.")
            color: Theme.mute
            wrapMode: Text.Wrap
        }
        PlainLabel {
            objectName: "printWarning"
            width: form.innerWidth
            visible: text !== ""
            text: part.order.warning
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
            enabled: part.order.printable
            job: part.order
            text: qsTr("Save the PDF…")
            iconName: "save"
            onStarted: saving.offer(part.order.suggestedFile())
        }
    }
    IconButton {
        objectName: "previousPage"
        enabled: part.order.page > 0
        iconName: "back"
        text: qsTr("Previous page")
        onClicked: part.order.turnTo(part.order.page - 1)
    }
    Image {
        objectName: "printPreview"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        Layout.preferredHeight: 1
        source: part.order.preview
        sourceSize.height: height * Theme.artZoom * Theme.pixelRatio
        cache: false
        fillMode: Image.PreserveAspectFit
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Page %1 of %2").arg(part.order.page + 1).arg(part.order.pageCount)
    }
    IconButton {
        objectName: "nextPage"
        enabled: part.order.page + 1 < part.order.pageCount
        iconName: "next"
        text: qsTr("Next page")
        onClicked: part.order.turnTo(part.order.page + 1)
    }
    SaveDialog {
        id: saving
        title: qsTr("Save the PDF")
        onChosen: file => part.order.saveAs(file)
    }
}
