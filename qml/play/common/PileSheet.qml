pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// Both deck lists, with the odds of the next draw, and both discard piles.
Sheet {
    id: sheet

    required property MatchController match
    property int side: 0
    property bool discards: false
    property list<string> names: ["", ""]

    readonly property list<string> columns: discards ? [qsTr("Copies")]
        : [qsTr("In list"), qsTr("Seen in hand"), qsTr("Discarded"), qsTr("Unseen"), qsTr("Next draw")]
    readonly property real columnWidth: 88 * Theme.textScale

    function show(shownSide: int, showsDiscards: bool) {
        side = shownSide;
        discards = showsDiscards;
        names = [match.nameOn(0), match.nameOn(1)];
        pile.show(match, side, discards);
        list.currentIndex = 0;
        list.positionViewAtBeginning();
        open();
    }

    function figure(row: tablePileRow, column: int): string {
        const value = discards ? row.discarded : [row.listed, row.inHand, row.discarded, row.unseen, row.odds][column];
        if (!value)
            return "–";
        return column === 4 ? qsTr("%1%").arg(Math.round(100 * value)) : value;
    }

    title: discards ? qsTr("Discard piles") : qsTr("Deck lists")
    sheetWidth: 1020
    firstFocus: list

    PileList { id: pile }
    Connections {
        target: sheet.match
        enabled: sheet.visible

        function onChanged() {
            pile.show(sheet.match, sheet.side, sheet.discards);
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: 8

        Repeater {
            model: 4

            Chip {
                required property int index
                readonly property int side: index % 2
                readonly property bool discards: index >= 2
                readonly property string name: sheet.names[side]

                objectName: "pileTab" + index
                iconName: discards ? "discard" : "deck"
                text: side === sheet.match.yourSide ? (discards ? qsTr("Your discards") : qsTr("Your deck"))
                    : (discards ? qsTr("%1’s discards") : qsTr("%1’s deck")).arg(name.slice(0, 24))
                selected: side === sheet.side && discards === sheet.discards
                onClicked: sheet.show(side, discards)
            }
        }
    }
    RowLayout {
        Layout.fillWidth: true
        spacing: Theme.margin

        Panel {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(500, sheet.bodyRoom - 60)
            paper: true

            Row {
                x: parent.width - width - 20
                y: 8

                Repeater {
                    model: sheet.columns.length

                    PlainLabel {
                        required property int index

                        width: sheet.columnWidth
                        height: 28
                        text: sheet.columns[index] ?? ""
                        size: 14
                        weight: Font.Bold
                        color: Theme.soft
                        horizontalAlignment: Text.AlignHCenter
                        fontSizeMode: Text.HorizontalFit
                    }
                }
            }
            ListView {
                id: list
                anchors.fill: parent
                anchors.margins: 8
                anchors.topMargin: 38
                clip: true
                model: pile
                cacheBuffer: 0
                activeFocusOnTab: true
                boundsBehavior: Flickable.StopAtBounds
                highlightMoveDuration: 0
                T.ScrollBar.vertical: PosterScrollBar { color: Theme.soft }
                Keys.onLeftPressed: sheet.show(1 - sheet.side, sheet.side === 0 ? !sheet.discards : sheet.discards)
                Keys.onRightPressed: sheet.show(1 - sheet.side, sheet.side === 1 ? !sheet.discards : sheet.discards)

                delegate: Box {
                    id: line

                    required property int index
                    required property tablePileRow row
                    readonly property cardData card: sheet.match.table.card(row.key)

                    objectName: "pileRow:" + row.key
                    width: list.width - 12
                    height: Theme.fontSize(17) + 15
                    radius: 8
                    color: index === list.currentIndex ? Theme.cream : "transparent"
                    Accessible.role: Accessible.ListItem
                    Accessible.name: [card.name, ...Array.from(sheet.columns, (title, column) => title + " " + sheet.figure(row, column))].join(", ")

                    KindBadge {
                        x: 4
                        anchors.verticalCenter: parent.verticalCenter
                        kind: line.card.kind
                        size: 24
                    }
                    PlainLabel {
                        x: 36
                        width: figures.x - x
                        height: parent.height
                        text: line.card.name
                        weight: Font.DemiBold
                        color: sheet.discards || line.row.unseen > 0 ? Theme.ink : Theme.soft
                        elide: Text.ElideRight
                        Accessible.ignored: true
                    }
                    Row {
                        id: figures
                        x: parent.width - width

                        Repeater {
                            model: sheet.columns.length

                            PlainLabel {
                                required property int index

                                width: sheet.columnWidth
                                height: line.height
                                text: sheet.figure(line.row, index)
                                weight: sheet.discards || index >= 3 ? Font.Bold : Font.Medium
                                color: weight === Font.Bold ? Theme.ink : Theme.soft
                                horizontalAlignment: Text.AlignHCenter
                                Accessible.ignored: true
                            }
                        }
                    }
                    MouseArea {
                        anchors.fill: parent
                        hoverEnabled: true
                        onPositionChanged: list.currentIndex = line.index
                        onClicked: list.currentIndex = line.index
                    }
                }
            }
            PlainLabel {
                objectName: "emptyPile"
                anchors.centerIn: parent
                visible: list.count === 0
                text: sheet.match.curtainFor && !sheet.discards ? qsTr("Hidden until you show your hand") : qsTr("No card here")
                color: Theme.soft
            }
            FocusRing { visible: list.activeFocus && Navigation.byKeyboard }
        }
        Column {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 230
            spacing: Theme.gap

            CardFace {
                id: face

                // The current item also changes when the rows do.
                readonly property tablePileRow row: pile.at(list.currentItem ? list.currentIndex : -1)

                objectName: "pileCard"
                width: 230
                card: sheet.match.table.card(row.key)
                own: sheet.side === 0
            }
            PlainLabel {
                width: 230
                text: face.shown.text
                size: 16
                wrapMode: Text.Wrap
            }
        }
    }
}
