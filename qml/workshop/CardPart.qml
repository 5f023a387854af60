import QtQuick
import QtQuick.Layouts
import RindRing

RowLayout {
    id: part

    required property SetEditor editor
    required property SchoolEditor schools
    required property PictureCrop crop

    anchors.fill: parent
    spacing: Theme.gap

    Panel {
        Layout.preferredWidth: 244
        Layout.fillHeight: true

        SetCardFinder {
            anchors.fill: parent
            anchors.margins: 8
            anchors.rightMargin: 3
            anchors.bottomMargin: actions.height + 16
            editor: part.editor
            focus: true
            onWantsRemoval: part.editor.removeCard()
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
    CardRulesForm {
        z: -1
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 8
        editor: part.editor
    }
    FormPanel {
        id: words
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 5

        FormGroup {
            width: words.innerWidth
            title: qsTr("The card")
            group: Form.Basics
            fields: part.editor.cardFields
            onChanged: (key, value) => {
                if (key === "school" && value === part.editor.newSchoolOption)
                    schoolNaming.ask("");
                else
                    part.editor.setCardValue(key, value);
            }
        }
        FormGroup {
            width: words.innerWidth
            title: qsTr("Optional words")
            group: Form.Flavour
            fields: part.editor.cardFields
            onChanged: (key, value) => part.editor.setCardValue(key, value)
        }
    }
    ColumnLayout {
        Layout.fillWidth: false
        Layout.preferredWidth: 262
        spacing: 10

        CardFace {
            objectName: "preview"
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: 250
            Layout.preferredHeight: 350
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
        ScrollArea {
            id: notes
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 1
            spacing: 6
            Accessible.name: qsTr("Notes on the card")

            PlainLabel {
                objectName: "cardWarnings"
                width: notes.innerWidth
                visible: text !== ""
                text: part.editor.warnings
                size: 16
                weight: Font.Bold
                color: Theme.coral
                wrapMode: Text.Wrap
                Accessible.role: Accessible.AlertMessage
            }
            EditorNote {
                width: notes.innerWidth
                editor: part.editor
            }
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
        NameSheet {
            id: schoolNaming
            title: qsTr("New school")
            confirmText: qsTr("Add")
            onNamed: name => part.schools.add(name, true)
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
            onAccepted: part.crop.open(selectedFile)
        }
    }
    Shortcut {
        sequences: ["Ctrl+N"]
        onActivated: naming.askFor(false)
    }
}
