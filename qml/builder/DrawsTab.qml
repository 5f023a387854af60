pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// A sample hand, the odds of a card, a group or a pair, and how long or how well the deck holds out.
BenchTab {
    id: tab

    required property DeckEditor editor
    required property CardPeek peek
    // The odds follow the card last pointed at, until one is picked.
    property string pickedId
    readonly property DeckDraws draws: DeckDraws {
        editor: tab.editor
        subjectId: tab.pickedId || tab.peek.lastCard.cardId
    }

    controls: [
        Item { Layout.fillWidth: true },
        ActionChip {
            objectName: "dealAgain"
            text: qsTr("New hand")
            iconName: "dice"
            onClicked: tab.draws.dealAgain()
        },
        ActionChip {
            objectName: "drawOne"
            enabled: tab.draws.canDraw || activeFocus
            text: qsTr("Draw")
            iconName: "deck"
            onClicked: tab.draws.draw()
        },
        ActionChip {
            objectName: "allOdds"
            text: qsTr("All the odds")
            iconName: "log"
            onClicked: odds.open()
        }
    ]

    PlainLabel {
        anchors.centerIn: parent
        visible: tab.draws.count === 0
        text: qsTr("Add cards to try a few opening hands.")
        color: Theme.mute
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 4
        anchors.rightMargin: 4
        anchors.bottomMargin: 2
        visible: tab.draws.count > 0
        spacing: 20

        Item {
            id: hand
            Layout.fillWidth: true
            Layout.fillHeight: true

            Repeater {
                id: dealt
                model: tab.visible ? tab.draws.hand.length : 0

                CardFace {
                    id: face

                    required property int index

                    objectName: "dealt"
                    x: index * Math.min(width + 5, (hand.width - width) / Math.max(1, dealt.count - 1))
                    width: (hand.height - 2) / 1.4
                    card: Services.card(tab.editor.game, tab.draws.hand[index] ?? "")
                    own: true

                    HoverHandler {
                        onHoveredChanged: hovered ? tab.peek.show(face, face.card, false) : tab.peek.hide(face)
                    }
                }
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 390 + 100 * (Theme.textScale - 1)
            spacing: 3

            Caption { text: qsTr("Chance to have drawn") }
            RowLayout {
                spacing: 4

                Picker {
                    objectName: "oddsOf"
                    Layout.fillWidth: true
                    implicitHeight: 28
                    label: qsTr("Chance to have drawn")
                    options: [{value: "", text: qsTr("The card under the pointer"), icon: "eye"}, ...Array.from(tab.draws.subjects)]
                    value: tab.pickedId
                    text: tab.draws.subject.name
                    onChosen: value => tab.pickedId = value
                }
                Picker {
                    objectName: "oddsWith"
                    Layout.fillWidth: true
                    implicitHeight: 28
                    label: qsTr("Together with")
                    options: [{value: "", text: qsTr("Nothing else")}, ...Array.from(tab.draws.subjects)]
                    value: tab.draws.partnerId
                    text: {
                        const partner = Array.from(tab.draws.subjects).find(option => option.value === value);
                        return partner ? "+ " + partner.text : qsTr("and also…");
                    }
                    onChosen: value => tab.draws.partnerId = value
                }
            }
            OddsRow {
                Layout.fillWidth: true
                turns: tab.draws.turns
            }
            OddsRow {
                Layout.fillWidth: true
                turns: tab.draws.turns
                chances: tab.draws.chances
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 220 + 150 * (Theme.textScale - 1)
            spacing: 2

            Caption {
                Layout.fillWidth: true
                text: covers.count > 0 ? qsTr("Answers in your opening hand") : qsTr("The deck runs out")
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 10
            }
            PlainLabel {
                objectName: "runsOut"
                Layout.fillWidth: true
                visible: covers.count === 0
                text: qsTr("On your turn %1, fatigue starts to age your chiefs.").arg(tab.draws.emptyOnTurn)
                size: 16
                wrapMode: Text.Wrap
            }
            Column {
                id: lines
                Layout.fillWidth: true
                Layout.preferredWidth: 1

                Repeater {
                    id: covers
                    model: tab.draws.covers

                    RowLayout {
                        id: cover

                        required property drawCover modelData

                        width: lines.width

                        Icon {
                            name: cover.modelData.family
                            size: 20
                        }
                        PlainLabel {
                            Layout.fillWidth: true
                            text: Settings.language ? Names.familyName(cover.modelData.family) : ""
                            size: 15
                        }
                        PlainLabel {
                            objectName: "cover:" + cover.modelData.family
                            text: `${cover.modelData.answers} · ${Decimals.percent(cover.modelData.chance, 0)}`
                            size: 15
                            weight: Font.Bold
                            color: cover.modelData.chance < 0.5 ? Theme.coral : Theme.paper
                        }
                    }
                }
            }
        }
    }
    SheetOnDemand {
        id: odds
        sourceComponent: OddsSheet {
            draws: tab.draws
        }
    }
}
