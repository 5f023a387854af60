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
    property var rows: []
    property var names: ["", ""]

    readonly property var columns: discards ? [["count", qsTr("Copies")]]
        : [["listed", qsTr("In list")], ["inHand", qsTr("Seen in hand")], ["discarded", qsTr("Discarded")],
           ["unseen", qsTr("Unseen")], ["odds", qsTr("Next draw")]]
    readonly property real columnWidth: 88 * Theme.textScale

    function show(shownSide: int, showsDiscards: bool) {
        side = shownSide;
        discards = showsDiscards;
        names = [match.nameOn(0), match.nameOn(1)];
        reload();
        list.currentIndex = 0;
        open();
    }

    function reload() {
        const fresh = discards ? match.discardPile(side) : match.deckList(side);
        if (JSON.stringify(fresh) !== JSON.stringify(rows))
            rows = fresh;
    }

    function figure(row: var, column: string): string {
        if (!row[column])
            return "–";
        return column === "odds" ? qsTr("%1%").arg(Math.round(100 * row.odds)) : row[column];
    }

    title: discards ? qsTr("Discard piles") : qsTr("Deck lists")
    sheetWidth: 1020
    firstFocus: list

    Connections {
        target: sheet.match
        enabled: sheet.visible

        function onChanged() {
            sheet.reload();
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

                objectName: "pileTab" + index
                iconName: discards ? "discard" : "deck"
                text: side === sheet.match.yourSide ? (discards ? qsTr("Your discards") : qsTr("Your deck"))
                    : (discards ? qsTr("%1’s discards") : qsTr("%1’s deck")).arg(sheet.names[side].slice(0, 24))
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
                    model: sheet.columns

                    PlainLabel {
                        required property var modelData

                        width: sheet.columnWidth
                        height: 28
                        text: modelData[1]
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
                model: sheet.rows
                activeFocusOnTab: true
                boundsBehavior: Flickable.StopAtBounds
                highlightMoveDuration: 0
                T.ScrollBar.vertical: PosterScrollBar { color: Theme.soft }
                Keys.onLeftPressed: sheet.show(1 - sheet.side, sheet.side === 0 ? !sheet.discards : sheet.discards)
                Keys.onRightPressed: sheet.show(1 - sheet.side, sheet.side === 1 ? !sheet.discards : sheet.discards)

                delegate: Box {
                    id: line

                    required property int index
                    required property var modelData
                    readonly property cardData card: sheet.match.table.card(modelData.cardId)

                    objectName: "pileRow:" + modelData.cardId
                    width: list.width - 12
                    height: Theme.fontSize(17) + 15
                    radius: 8
                    color: index === list.currentIndex ? Theme.cream : "transparent"
                    Accessible.role: Accessible.ListItem
                    Accessible.name: [card.name, ...sheet.columns.map(each => each[1] + " " + sheet.figure(modelData, each[0]))].join(", ")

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
                        color: sheet.discards || line.modelData.unseen ? Theme.ink : Theme.soft
                        elide: Text.ElideRight
                        Accessible.ignored: true
                    }
                    Row {
                        id: figures
                        x: parent.width - width

                        Repeater {
                            model: sheet.columns

                            PlainLabel {
                                required property var modelData

                                width: sheet.columnWidth
                                height: line.height
                                text: sheet.figure(line.modelData, modelData[0])
                                weight: /unseen|odds|count/.test(modelData[0]) ? Font.Bold : Font.Medium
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
                text: sheet.match.curtainFor && !sheet.discards ? qsTr("Hidden while the curtain is down") : qsTr("No card here")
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
                width: 230
                card: sheet.match.table.card(sheet.rows[list.currentIndex]?.cardId ?? "")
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
