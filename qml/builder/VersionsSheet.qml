pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// Each version of the deck, with what changed in it and how it did.
Sheet {
    id: sheet

    required property DeckEditor editor
    readonly property DeckVersions versions: DeckVersions {}

    signal wantsComparison(int version)

    function askName(row: int) {
        naming.row = row;
        naming.fill(versions.at(row).name);
        naming.open();
    }

    title: qsTr("Versions of “%1”").arg(editor.name)
    sheetWidth: 1120
    firstFocus: list
    onAboutToShow: versions.readFrom(editor)

    ListView {
        id: list
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(Math.max(contentHeight, 80), 480, sheet.bodyRoom - hint.height - Theme.gap)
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

            readonly property string name: row.name || qsTr("Version %1").arg(row.number)

            function compare() {
                sheet.close();
                sheet.wantsComparison(Number(row.key));
            }

            function restore() {
                sheet.versions.restore(index);
                sheet.close();
            }

            width: list.width - 16
            height: line.implicitHeight + 20
            radius: 10
            color: Theme.night
            Accessible.role: Accessible.ListItem
            Accessible.name: `${name}, ${row.when}, ${row.changes}, ${row.record}`
            Accessible.description: (row.tested ? qsTr("Lab score: %1").arg(score.text) + ". " : "") + qsTr("Enter restores it, Space compares it, and F2 names it.")
            Keys.onReturnPressed: restore()
            Keys.onEnterPressed: restore()
            Keys.onSpacePressed: if (row.undoing) compare()
            Keys.onPressed: event => { if (event.key === Qt.Key_F2) sheet.askName(index); }

            RowLayout {
                id: line
                x: 14
                y: 10
                width: parent.width - 24
                spacing: Theme.gap

                ColumnLayout {
                    spacing: 4

                    RowLayout {
                        spacing: Theme.gap

                        Heading {
                            objectName: "versionName:" + version.index
                            Layout.maximumWidth: 300
                            text: version.name
                            size: 19
                            color: version.row.name ? Theme.cheese : Theme.paper
                            elide: Text.ElideRight
                        }
                        Caption { text: `${version.row.when} · ` + qsTr("%n card(s)", "", version.row.size) }
                    }
                    PlainLabel {
                        objectName: "changes:" + version.index
                        Layout.fillWidth: true
                        text: version.row.changes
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
                Column {
                    spacing: 2

                    LabScore {
                        id: score
                        objectName: "versionScore:" + version.index
                        anchors.right: parent.right
                        tested: version.row.tested
                        score: version.row.labScore
                    }
                    PlainLabel {
                        objectName: "versionRecord:" + version.index
                        anchors.right: parent.right
                        text: version.row.record
                        size: 15
                        color: Theme.mute
                    }
                }
                PosterButton {
                    objectName: "nameVersion:" + version.index
                    focusPolicy: Qt.NoFocus
                    horizontalPadding: 10
                    text: qsTr("Name it")
                    iconName: "edit"
                    display: Theme.textScale > 1.1 ? Pressable.IconOnly : Pressable.TextBesideIcon
                    onClicked: sheet.askName(version.index)
                }
                PosterButton {
                    objectName: "compareVersion:" + version.index
                    visible: version.row.undoing !== ""
                    focusPolicy: Qt.NoFocus
                    horizontalPadding: 10
                    text: qsTr("Compare")
                    iconName: "flask"
                    display: Theme.textScale > 1.1 ? Pressable.IconOnly : Pressable.TextBesideIcon
                    onClicked: version.compare()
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
    PlainLabel {
        id: hint
        Layout.fillWidth: true
        text: qsTr("One sitting’s changes make one version. A version that you play or name is kept as it is.")
        size: 15
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    LineSheet {
        id: naming

        property int row

        title: qsTr("Name this version")
        label: qsTr("Such as “With three mines”")
        longest: sheet.editor.longestName
        onEntered: name => sheet.versions.rename(row, name)
    }
}
