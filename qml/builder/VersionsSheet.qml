pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// Each saved state of the deck, with what changed in it.
Sheet {
    id: sheet

    required property DeckEditor editor
    readonly property DeckVersions versions: DeckVersions {}

    title: qsTr("Versions of “%1”").arg(editor.name)
    sheetWidth: 900
    firstFocus: list
    onAboutToShow: versions.readFrom(editor)

    ListView {
        id: list
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(480, sheet.bodyRoom)
        model: sheet.versions
        spacing: 6
        cacheBuffer: 0
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        activeFocusOnTab: true
        Accessible.role: Accessible.List
        Accessible.name: sheet.title
        T.ScrollBar.vertical: PosterScrollBar {}
        delegate: Box {
            id: version

            required property int index
            required property deckVersion row

            function restore() {
                sheet.versions.restore(index);
                sheet.close();
            }

            width: list.width - 16
            height: line.implicitHeight + 20
            radius: 10
            color: Theme.night
            Accessible.role: Accessible.ListItem
            Accessible.name: `${row.when}, ${row.changes}`
            Keys.onReturnPressed: restore()
            Keys.onEnterPressed: restore()

            RowLayout {
                id: line
                x: 14
                y: 10
                width: parent.width - 24
                spacing: Theme.gap

                ColumnLayout {
                    spacing: 4

                    Caption { text: `${version.row.when} · ` + qsTr("%n card(s)", "", version.row.size) }
                    PlainLabel {
                        objectName: "changes:" + version.index
                        Layout.fillWidth: true
                        text: version.row.changes
                        weight: Font.Bold
                        wrapMode: Text.Wrap
                    }
                    PlainLabel {
                        Layout.fillWidth: true
                        visible: version.row.undoing !== ""
                        text: qsTr("Restoring it: %1").arg(version.row.undoing)
                        size: 15
                        color: Theme.mute
                        wrapMode: Text.Wrap
                    }
                }
                Tag {
                    visible: version.row.undoing === ""
                    text: qsTr("As it is now")
                    iconName: "check"
                }
                PosterButton {
                    objectName: "restore:" + version.index
                    visible: version.row.undoing !== ""
                    focusPolicy: Qt.NoFocus
                    text: qsTr("Restore")
                    iconName: "undo"
                    onClicked: version.restore()
                }
            }
            FocusRing {
                anchors.margins: 0
                visible: version.activeFocus && Navigation.byKeyboard
            }
        }
    }
}
