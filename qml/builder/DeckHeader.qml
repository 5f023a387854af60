import QtQuick
import QtQuick.Templates as T
import RindRing

// The deck's name, which can be typed over, and whether the deck is legal.
Box {
    id: header

    required property DeckEditor editor

    function editName() {
        title.forceActiveFocus();
        title.selectAll();
    }

    function showName() {
        title.text = editor.name;
        title.cursorPosition = 0;
    }

    // Enter in the name.
    signal named

    implicitHeight: verdict.y + verdict.height + 9
    radius: 12
    color: editor.game === Game.Ring ? Theme.foePlate : "#992A27"
    Component.onCompleted: showName()

    Item {
        anchors.fill: parent
        anchors.margins: 2
        clip: true

        Art {
            x: parent.width - 126
            y: -6
            width: 138
            height: 115
            name: header.editor.cover.art ? "cards/" + header.editor.cover.art : ""
        }
    }
    T.TextField {
        id: title
        objectName: "deckName"
        x: 8
        y: 6
        width: parent.width - (activeFocus ? 16 : 104)
        height: Theme.fontSize(22) + 14
        leftPadding: 32
        rightPadding: 6
        topPadding: 2
        verticalAlignment: TextInput.AlignVCenter
        color: activeFocus ? Theme.ink : "transparent"
        selectionColor: Theme.blue
        selectedTextColor: Theme.white
        selectByMouse: true
        hoverEnabled: true
        maximumLength: header.editor.longestName
        font.family: Theme.titleFont(text)
        font.pixelSize: Theme.fontSize(22)
        font.weight: Font.ExtraBold
        font.hintingPreference: Font.PreferNoHinting
        Accessible.name: qsTr("Deck name")
        onTextEdited: header.editor.rename(text)
        onAccepted: {
            header.editor.save();
            header.named();
        }
        onActiveFocusChanged: activeFocus ? selectAll() : header.showName()
        Keys.onEscapePressed: header.named()

        background: Box {
            radius: 9
            color: title.activeFocus ? Theme.paper : Qt.alpha(Theme.ink, title.hovered ? 0.4 : 0)

            Icon {
                x: 6
                anchors.verticalCenter: parent.verticalCenter
                name: "edit"
                size: 22
                color: title.activeFocus ? Theme.ink : Theme.paper
            }
            // The field itself would cut a long name short without a sign.
            Heading {
                anchors.fill: parent
                leftPadding: title.leftPadding
                visible: !title.activeFocus
                text: header.editor.name
                size: 22
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 17
                elide: Text.ElideRight
                Accessible.ignored: true
            }
            FocusRing {
                visible: title.activeFocus
                radius: 13
            }
        }
    }
    Tag {
        id: verdict
        objectName: "verdict"
        x: 12
        y: title.y + title.height + 3
        text: header.editor.verdict
        iconName: header.editor.legal ? "check" : "warning"
        maximumWidth: parent.width - 24
        color: header.editor.legal ? Theme.lime : Theme.coral
        textColor: Theme.ink
    }

    Connections {
        target: header.editor

        // The name may come back from the database with a number; that must not disturb typing.
        function onChanged() {
            if (!title.activeFocus)
                header.showName();
        }
        function onOpened() {
            header.showName();
        }
    }
}
