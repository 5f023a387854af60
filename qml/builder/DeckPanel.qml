pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// The open deck, and what can be done with it.
Panel {
    id: panel

    required property DeckEditor editor
    required property CardPeek peek
    required property CardDrag carrier
    property alias header: header

    signal wantsShare
    signal wantsTest
    signal deleted

    paper: true

    ColumnLayout {
        anchors.fill: parent
        spacing: 8

        DeckHeader {
            id: header
            Layout.fillWidth: true
            editor: panel.editor
        }
        ListView {
            id: list
            objectName: "deckList"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: 9
            Layout.rightMargin: 2
            topMargin: 2
            model: panel.editor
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
                editor: panel.editor
                peek: panel.peek
                carrier: panel.carrier
            }

            HoverHandler {
                id: pointer
                parent: list
                onHoveredChanged: panel.editor.holdRows(hovered)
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

            readonly property real wantedHeight: Math.max(implicitHeight, Theme.fontSize(15) * 1.4)
            property real heldHeight

            objectName: "reasons"
            Layout.fillWidth: true
            Layout.leftMargin: 14
            Layout.rightMargin: 14
            // Below the list, and frozen while the pointer is on it, so that no row moves.
            Layout.preferredHeight: heldHeight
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

            PosterButton {
                objectName: "save"
                Layout.fillWidth: true
                Layout.minimumWidth: 0
                horizontalPadding: 8
                tone: panel.editor.saved && !panel.editor.builtIn ? "good" : "plain"
                iconName: panel.editor.builtIn ? "lock" : panel.editor.saved ? "check" : "save"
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
                text: qsTr("Export")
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
                enabled: !panel.editor.builtIn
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
            enabled: panel.editor.legal
            spacing: 6

            PosterButton {
                objectName: "playDeck"
                implicitHeight: 53
                horizontalPadding: 12
                iconName: "play"
                text: qsTr("Play")
                onClicked: panel.editor.play()
            }
            PosterButton {
                objectName: "testDeck"
                Layout.fillWidth: true
                implicitHeight: 53
                horizontalPadding: 10
                big: true
                tone: "main"
                text: qsTr("Test this deck")
                onClicked: panel.wantsTest()
            }
        }
    }
}
