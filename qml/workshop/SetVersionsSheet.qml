pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// A set's versions, each with its name and with what it changed.
Sheet {
    id: sheet

    required property SetVersions versions
    readonly property list<setDifference> differences: versions.differences

    title: qsTr("Versions")
    sheetWidth: 1040
    firstFocus: list
    onAboutToShow: list.showChosen()
    buttons: [
        PosterButton {
            objectName: "restoreVersion"
            enabled: sheet.versions.place > 0
            iconName: "undo"
            text: qsTr("Bring it back as a new version")
            onClicked: {
                sheet.close();
                sheet.versions.restore();
            }
        },
        PosterButton {
            objectName: "confirm"
            text: qsTr("OK")
            tone: "main"
            onClicked: sheet.close()
        }
    ]

    RowLayout {
        Layout.fillHeight: false
        Layout.preferredHeight: Math.min(440, sheet.bodyRoom)
        spacing: Theme.margin

        OptionList {
            id: list
            Layout.preferredWidth: Theme.fontSize(400)
            Layout.fillHeight: true
            options: sheet.versions.options
            value: sheet.versions.place
            Accessible.name: sheet.title
            onChosen: place => currentIndex = place
            onCurrentIndexChanged: sheet.versions.place = currentIndex
        }
        ColumnLayout {
            spacing: 8

            Field {
                objectName: "versionTitle"
                Layout.fillWidth: true
                maximumLength: 30
                placeholderText: qsTr("Name this version")
                text: sheet.versions.title
                onTextEdited: sheet.versions.title = text
                onAccepted: sheet.close()
            }
            PlainLabel {
                text: sheet.versions.savedAt
                size: 16
                color: Theme.mute
            }
            Choice {
                objectName: "compare"
                label: qsTr("Which differences to show")
                options: [{value: false, name: "own", text: qsTr("What it changed")},
                          {value: true, name: "since", text: qsTr("What has changed since")}]
                value: sheet.versions.sinceThen
                onChosen: since => sheet.versions.sinceThen = since
            }
            ScrollArea {
                id: scroll
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 1
                spacing: 8
                Accessible.name: qsTr("Differences")

                PlainLabel {
                    objectName: "noDifference"
                    visible: sheet.differences.length === 0
                    text: qsTr("No difference.")
                    color: Theme.mute
                }
                Repeater {
                    model: sheet.differences

                    Column {
                        id: entry

                        required property setDifference modelData

                        PlainLabel {
                            width: scroll.innerWidth
                            text: entry.modelData.subject
                            weight: Font.Bold
                            color: Theme.cheese
                            wrapMode: Text.Wrap
                        }
                        PlainLabel {
                            objectName: "difference:" + entry.modelData.subject
                            width: scroll.innerWidth
                            text: Array.from(entry.modelData.changes).join("\n")
                            size: 16
                            wrapMode: Text.Wrap
                        }
                    }
                }
            }
        }
    }
}
