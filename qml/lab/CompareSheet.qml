pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// Two decks or versions, played on the same deals.
Sheet {
    id: sheet

    required property DeckLab lab
    readonly property LabComparison comparison: lab.comparison
    readonly property bool known: comparison.total.key !== ""
    readonly property color firstTint: Theme.cheese
    readonly property color secondTint: Theme.kindTint("dodge")
    property ComparedDeck choosing: comparison.first

    function choose(side: ComparedDeck) {
        choosing = side;
        picker.open();
    }

    title: qsTr("Compare two decks")
    sheetWidth: 1240
    firstFocus: (comparison.ready ? run : second.button) as Item
    onClosed: comparison.job.cancel()
    buttons: [
        ProgressBar {
            visible: sheet.comparison.job.running
            value: sheet.comparison.job.progress
        },
        PosterButton {
            id: run
            objectName: "runComparison"
            enabled: sheet.comparison.ready
            tone: sheet.comparison.job.running ? "plain" : "main"
            text: sheet.comparison.job.running ? qsTr("Cancel") : qsTr("Compare")
            onClicked: sheet.comparison.job.running ? sheet.comparison.job.cancel() : sheet.comparison.start()
        }
    ]

    RowLayout {
        Layout.preferredHeight: Math.min(500, sheet.bodyRoom)
        spacing: 24

        ConditionsColumn {
            conditions: sheet.lab.conditions
            library: sheet.lab.editor.library
        }
        ColumnLayout {
            spacing: 10

            RowLayout {
                Layout.fillHeight: false
                spacing: 24

                ComparedSide {
                    objectName: "first"
                    Layout.preferredWidth: 1
                    deck: sheet.comparison.first
                    label: qsTr("First deck")
                    tint: sheet.firstTint
                    winRate: sheet.known ? sheet.comparison.total.first : -1
                    onWantsOtherDeck: sheet.choose(deck)
                }
                ComparedSide {
                    id: second
                    objectName: "second"
                    Layout.preferredWidth: 1
                    deck: sheet.comparison.second
                    label: qsTr("Second deck")
                    tint: sheet.secondTint
                    winRate: sheet.known ? sheet.comparison.total.second : -1
                    onWantsOtherDeck: sheet.choose(deck)
                }
            }
            PlainLabel {
                objectName: "comparisonVerdict"
                Layout.fillWidth: true
                Layout.preferredHeight: 56 * Theme.textScale
                text: sheet.comparison.verdict
                size: 20
                weight: sheet.known && !sheet.comparison.job.running ? Font.Bold : Font.Medium
                wrapMode: Text.Wrap
                fontSizeMode: Text.Fit
                minimumPixelSize: 14
                elide: Text.ElideRight
            }
            ScrollArea {
                id: details
                Layout.fillWidth: true
                Layout.fillHeight: true
                spacing: 5
                Accessible.name: qsTr("By opponent")

                Caption {
                    width: details.innerWidth
                    visible: sheet.known
                    text: sheet.comparison.conditions
                    elide: Text.ElideMiddle
                }
                Repeater {
                    model: sheet.visible ? sheet.comparison : null

                    PairLine {
                        width: details.innerWidth
                        firstTint: sheet.firstTint
                        secondTint: sheet.secondTint
                    }
                }
                PlainLabel {
                    objectName: "comparisonChanges"
                    width: details.innerWidth
                    topPadding: 6
                    text: sheet.comparison.changes
                    size: 16
                    color: Theme.mute
                    wrapMode: Text.Wrap
                }
            }
        }
    }
    SheetOnDemand {
        id: picker
        sourceComponent: DeckPickerSheet {
            library: sheet.lab.editor.library
            title: qsTr("Choose a deck to compare")
            takesAny: true
            chosenKeys: [sheet.choosing.key]
            onPicked: key => sheet.choosing.choose(key, 0)
        }
    }
}
