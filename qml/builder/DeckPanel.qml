pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// The open deck, and what can be done with it.
Panel {
    id: panel

    required property DeckEditor editor
    required property DeckLab lab
    required property CardPeek peek
    required property CardDrag carrier
    property bool dense: false
    property alias header: header

    signal wantsShare
    signal wantsTest
    signal wantsCompleting
    signal wantsAnother
    signal wantsLeader
    signal deleted

    paper: true

    DeckOutline {
        id: rows
        editor: panel.editor
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 8

        DeckHeader {
            id: header
            Layout.fillWidth: true
            editor: panel.editor
        }
        DeckStrip {
            Layout.fillWidth: true
            Layout.leftMargin: 12
            Layout.rightMargin: 12
            Layout.topMargin: -2
            Layout.bottomMargin: -4
            editor: panel.editor
            outline: rows
            peek: panel.peek
            onWantsLeader: panel.wantsLeader()
        }
        ListView {
            id: list
            objectName: "deckList"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: 9
            Layout.rightMargin: 2
            topMargin: 2
            model: rows
            cacheBuffer: 0
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            activeFocusOnTab: count > 0 || activeFocus
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Cards in the deck")
            T.ScrollBar.vertical: PosterScrollBar { color: Theme.soft }
            onActiveFocusChanged: if (activeFocus && currentIndex < 0) currentIndex = 0
            delegate: DeckRow {
                dense: panel.dense
                editor: panel.editor
                peek: panel.peek
                carrier: panel.carrier
            }

            HoverHandler {
                id: pointer
                parent: list
                onHoveredChanged: rows.holdRows(hovered)
            }
            PlainLabel {
                parent: list
                anchors.fill: parent
                anchors.margins: 24
                visible: list.count === 0
                text: qsTr("Click a card or drag it here to add it. Right-click to take it out.")
                color: Theme.soft
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }
            Connections {
                target: panel.editor

                function onOpened() {
                    list.positionViewAtBeginning();
                }
            }
        }
        PlainLabel {
            id: reasons

            readonly property real wantedHeight: text ? implicitHeight : 0
            property real heldHeight

            objectName: "reasons"
            Layout.fillWidth: true
            Layout.leftMargin: 14
            Layout.rightMargin: 14
            // Below the list, and frozen while the pointer is on it, so that no row moves.
            Layout.preferredHeight: heldHeight
            Layout.bottomMargin: heldHeight > 0 ? 0 : -8
            text: Array.from(panel.editor.reasons).join("\n")
            size: 15
            weight: Font.Bold
            color: Theme.redText
            wrapMode: Text.Wrap
            maximumLineCount: 4
            elide: Text.ElideRight
            lineHeight: 1.1
            clip: true

            Binding on heldHeight {
                when: !pointer.hovered
                value: reasons.wantedHeight
                restoreMode: Binding.RestoreNone
            }
        }
        DeckSummary {
            Layout.fillWidth: true
            Layout.leftMargin: 14
            Layout.rightMargin: 14
            editor: panel.editor
        }
        RowLayout {
            Layout.leftMargin: 10
            Layout.rightMargin: 10
            spacing: 6

            IconButton {
                objectName: "openDeck"
                iconName: "gallery"
                text: qsTr("Open another deck")
                tipAbove: true
                onClicked: panel.wantsAnother()
            }
            PosterButton {
                objectName: "save"
                Layout.fillWidth: true
                Layout.minimumWidth: 0
                horizontalPadding: 8
                tone: panel.editor.saved && !panel.editor.builtIn ? "good" : "plain"
                iconName: panel.editor.builtIn ? "book" : panel.editor.saved ? "check" : "save"
                text: panel.editor.builtIn ? qsTr("Built in") : panel.editor.saved ? qsTr("Saved") : qsTr("Save")
                onClicked: {
                    if (panel.editor.builtIn)
                        Navigation.notify(qsTr("This deck stays as it is: your first change makes a copy."));
                    panel.editor.save();
                }
            }
            IconButton {
                objectName: "share"
                iconName: "export"
                text: qsTr("Share")
                tipAbove: true
                onClicked: panel.wantsShare()
            }
            IconButton {
                objectName: "duplicate"
                iconName: "copy"
                text: qsTr("Duplicate")
                tipAbove: true
                onClicked: panel.editor.duplicate()
            }
            IconButton {
                objectName: "delete"
                visible: !panel.editor.builtIn
                iconName: "trash"
                text: qsTr("Delete")
                tipAbove: true
                onClicked: {
                    panel.editor.deleteDeck();
                    panel.deleted();
                }
            }
        }
        RowLayout {
            Layout.margins: 10
            Layout.topMargin: -2
            spacing: 6

            PosterButton {
                objectName: "playDeck"
                visible: !panel.lab.canComplete
                enabled: panel.editor.legal
                implicitHeight: 53
                horizontalPadding: 12
                iconName: "play"
                text: qsTr("Play")
                onClicked: panel.editor.play()
            }
            PosterButton {
                objectName: panel.lab.canComplete ? "completeDeck" : "testDeck"
                enabled: panel.editor.legal || panel.lab.canComplete
                Layout.fillWidth: true
                implicitHeight: 53
                horizontalPadding: 10
                big: true
                tone: "main"
                text: panel.lab.canComplete ? qsTr("Complete my deck") : qsTr("Test this deck")
                onClicked: panel.lab.canComplete ? panel.wantsCompleting() : panel.wantsTest()
            }
        }
    }
}
