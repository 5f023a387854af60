pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// The page about one card: large, with its rulings, the decks that hold it and the user's record.
Sheet {
    id: sheet

    property cardData card
    readonly property CardDossier dossier: CardDossier {}

    signal wantsStep(int by)

    title: card.inLanguage(Settings.language).name
    sheetWidth: 1240
    onAboutToShow: dossier.card = card
    onCardChanged: if (visible) dossier.card = card

    RowLayout {
        Layout.preferredHeight: Math.min(540, sheet.bodyRoom)
        spacing: Theme.margin

        ColumnLayout {
            Layout.fillWidth: false
            spacing: Theme.margin

            CardFace {
                Layout.margins: 6
                Layout.preferredWidth: 324
                Layout.preferredHeight: 454
                card: sheet.dossier.card
                own: true
            }
            RowLayout {
                Layout.alignment: Qt.AlignHCenter

                IconButton {
                    objectName: "previousCard"
                    iconName: "back"
                    text: qsTr("Previous card")
                    tipAbove: true
                    onClicked: sheet.wantsStep(-1)
                }
                IconButton {
                    objectName: "nextCard"
                    iconName: "next"
                    text: qsTr("Next card")
                    tipAbove: true
                    onClicked: sheet.wantsStep(1)
                }
            }
        }
        Panel {
            Layout.fillWidth: true
            Layout.fillHeight: true
            paper: true

            ScrollArea {
                id: area
                anchors.fill: parent
                anchors.margins: 16
                anchors.rightMargin: 4
                spacing: 10
                barColor: Theme.soft
                Accessible.name: qsTr("Rules and rulings")

                CardProse {
                    width: area.innerWidth
                    card: sheet.dossier.card
                }
                Caption {
                    visible: rulings.count > 0
                    topPadding: 12
                    text: qsTr("Rulings")
                    color: Theme.redText
                }
                Repeater {
                    id: rulings
                    model: sheet.dossier.rulings

                    PlainLabel {
                        required property string modelData

                        objectName: "ruling"
                        width: area.innerWidth
                        text: modelData
                        color: Theme.ink
                        wrapMode: Text.Wrap
                        lineHeight: 1.1
                    }
                }
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 330 + 200 * (Theme.textScale - 1)
            spacing: 8

            PosterButton {
                objectName: "buildAround"
                Layout.fillWidth: true
                Layout.bottomMargin: Theme.gap
                visible: sheet.card.maxCopies > 0 && (sheet.card.isDrawn || sheet.card.isLeader)
                tone: "main"
                text: qsTr("Build me a deck around this card")
                onClicked: Navigation.open("builder", {aroundCard: sheet.card.cardId})
            }
            Caption { text: qsTr("Your record") }
            PlainLabel {
                objectName: "noRecord"
                Layout.fillWidth: true
                visible: record.count === 0
                text: qsTr("You have not finished an unassisted match with this card in your deck yet.")
                color: Theme.mute
                wrapMode: Text.Wrap
            }
            Column {
                id: lines
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                spacing: 5

                Repeater {
                    id: record
                    model: sheet.dossier.record

                    RowLayout {
                        id: line

                        required property int index
                        required property dossierTally modelData

                        width: lines.width

                        PlainLabel {
                            Layout.fillWidth: true
                            text: line.modelData.name
                            size: 16
                            wrapMode: Text.Wrap
                        }
                        PlainLabel {
                            objectName: "record:" + line.index
                            text: qsTr("won %1, lost %2, drew %3").arg(line.modelData.wins)
                                .arg(line.modelData.losses).arg(line.modelData.draws)
                            size: 16
                            weight: Font.Bold
                        }
                    }
                }
            }
            Caption {
                id: usedIn
                Layout.topMargin: Theme.gap
                text: qsTr("In %n deck(s)", "", decks.count)
            }
            ListView {
                id: decks
                Layout.fillWidth: true
                Layout.fillHeight: true
                model: sheet.dossier
                spacing: 4
                topMargin: 4
                cacheBuffer: 0
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                activeFocusOnTab: count > 0 || activeFocus
                Accessible.role: Accessible.List
                Accessible.name: usedIn.text
                T.ScrollBar.vertical: PosterScrollBar {}
                delegate: Pressable {
                    id: deck

                    required property dossierDeck row

                    objectName: "usedIn:" + row.name
                    width: decks.width - 14
                    height: 36
                    focusPolicy: Qt.NoFocus
                    text: `${row.name} ×${row.copies}`
                    onClicked: Navigation.open("builder", {deckKey: row.key})
                    background: Box {
                        radius: 9
                        color: deck.hovered ? Theme.stone : Theme.night

                        FocusRing {
                            anchors.margins: 0
                            visible: deck.showsFocus
                        }
                    }

                    PlainLabel {
                        x: 12
                        width: parent.width - 64
                        height: parent.height
                        text: deck.row.name
                        elide: Text.ElideRight
                        Accessible.ignored: true
                    }
                    PlainLabel {
                        x: parent.width - width - 12
                        height: parent.height
                        text: "×" + deck.row.copies
                        weight: Font.ExtraBold
                        color: Theme.cheese
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
