import QtQuick
import QtQuick.Layouts
import RindRing

RowLayout {
    id: part

    required property SetEditor editor

    anchors.fill: parent
    spacing: Theme.gap

    Panel {
        Layout.preferredWidth: 256
        Layout.fillHeight: true

        SetCardList {
            anchors.fill: parent
            anchors.margins: 8
            anchors.rightMargin: 3
            anchors.bottomMargin: actions.height + 16
            editor: part.editor
            focus: true
            Keys.onDeletePressed: part.editor.removeCard()
        }
        RowLayout {
            id: actions
            x: 8
            y: parent.height - height - 8
            width: parent.width - 16
            spacing: 4

            PosterButton {
                objectName: "newCard"
                Layout.fillWidth: true
                horizontalPadding: 8
                iconName: "plus"
                text: qsTr("New")
                tone: "main"
                Accessible.name: qsTr("New card")
                onClicked: naming.askFor(false)
            }
            IconButton {
                objectName: "copyCard"
                iconName: "copy"
                text: qsTr("New card like this one")
                tipAbove: true
                onClicked: naming.askFor(true)
            }
            IconButton {
                objectName: "removeCard"
                iconName: "trash"
                text: qsTr("Remove this card")
                tipAbove: true
                onClicked: part.editor.removeCard()
            }
        }
    }
    FormPanel {
        id: left
        z: -1
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1

        FormGroup {
            width: left.innerWidth
            title: qsTr("The card")
            group: Form.Basics
            fields: part.editor.cardFields
            onChanged: (key, value) => part.editor.setCardValue(key, value)
        }
        FormGroup {
            width: left.innerWidth
            title: qsTr("Optional words")
            group: Form.Flavour
            fields: part.editor.cardFields
            onChanged: (key, value) => part.editor.setCardValue(key, value)
        }
    }
    FormPanel {
        id: right
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1

        FormGroup {
            width: right.innerWidth
            title: qsTr("What it does")
            group: Form.Play
            fields: part.editor.cardFields
            onChanged: (key, value) => part.editor.setCardValue(key, value)
        }
    }
    ColumnLayout {
        Layout.fillWidth: false
        Layout.preferredWidth: 270
        spacing: 10

        CardFace {
            objectName: "preview"
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: 260
            Layout.preferredHeight: 364
            Layout.bottomMargin: 6
            card: part.editor.card.pinnedTo(language.value)
        }
        Choice {
            id: language
            objectName: "previewLanguage"
            Layout.alignment: Qt.AlignHCenter
            label: qsTr("Language of the preview")
            options: [{value: "en", text: "English"}, {value: "fr", text: "Français"}]
            value: Settings.language
            onChosen: wanted => value = wanted
        }
        PosterButton {
            objectName: "chooseArt"
            Layout.fillWidth: true
            iconName: "gallery"
            text: qsTr("Picture…")
            onClicked: pictures.open()
        }
        EditorNote {
            Layout.fillWidth: true
            Layout.fillHeight: true
            editor: part.editor
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignTop
            maximumLineCount: 7
        }
    }

    Item {
        visible: false

        NameSheet {
            id: naming

            property bool likeCurrent

            function askFor(copy: bool) {
                likeCurrent = copy;
                ask(copy ? qsTr("%1 II").arg(part.editor.card.name) : "");
            }

            title: qsTr("New card")
            confirmText: qsTr("Add")
            onNamed: name => part.editor.addCard(name, likeCurrent)
        }
        ArtSheet {
            id: pictures
            editor: part.editor
            onWantsFile: chooser.open()
        }
        OpenDialog {
            id: chooser
            title: pictures.title
            filter: qsTr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.webp *.tif *.tiff *.svg)")
            onAccepted: part.editor.usePicture(selectedFile)
        }
    }
    Shortcut {
        sequences: ["Ctrl+N"]
        onActivated: naming.askFor(false)
    }
}
