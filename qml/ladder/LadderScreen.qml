pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: screen

    property int game: Settings.game
    property ladderFoe foe

    function choose(rung: int) {
        rungs.currentIndex = rung;
        foe = ladder.at(rung);
    }

    function challenge() {
        if (foe.open)
            Navigation.open("versus", {game: game, rung: rungs.currentIndex});
    }

    section: "home"
    settled: ladder.count > 0
    shortcuts: [{keys: qsTr("Enter"), action: qsTr("Challenge")}]
    tools: GameChoice {
        value: screen.game
        onChosen: chosen => screen.game = Settings.game = chosen
    }

    Kept { name: "ladder"; target: screen; properties: ["game"] }
    LadderModel {
        id: ladder
        game: screen.game
        onLoaded: screen.choose(suggested)
        onRowsChanged: screen.foe = at(rungs.currentIndex)
    }
    ColumnLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 6
        width: Theme.stageWidth - 2 * Theme.margin
        height: Theme.stageHeight - 82
        visible: ladder.count > 0
        spacing: Theme.gap

        Item {
            Layout.fillWidth: true
            Layout.preferredHeight: 372

            ListView {
                id: rungs
                objectName: "rungs"
                anchors.fill: parent
                orientation: ListView.Horizontal
                model: ladder
                cacheBuffer: 0
                interactive: false
                keyNavigationEnabled: true
                highlightFollowsCurrentItem: false
                focus: true
                activeFocusOnTab: true
                Accessible.role: Accessible.List
                Accessible.name: qsTr("Ladder")
                onCurrentIndexChanged: screen.foe = ladder.at(currentIndex)
                Keys.onReturnPressed: screen.challenge()
                Keys.onEnterPressed: screen.challenge()
                delegate: LadderRung {
                    width: rungs.width / rungs.count
                    height: rungs.height
                    rise: 96 + 17 * index
                    suggested: index === ladder.suggested
                    onPicked: {
                        screen.choose(index);
                        rungs.forceActiveFocus();
                    }
                }
            }
            Row {
                spacing: Theme.margin

                PlainLabel {
                    objectName: "rating"
                    text: ladder.rating
                    size: 54
                    weight: Font.ExtraBold
                    color: Theme.cheese
                    Accessible.name: `${ratingTitle.text} ${text}`
                }
                Column {
                    anchors.verticalCenter: parent.verticalCenter

                    Heading {
                        id: ratingTitle
                        text: ladder.provisional ? qsTr("Your rating, provisional") : qsTr("Your rating")
                        size: 20
                    }
                    PlainLabel {
                        objectName: "ratingNote"
                        text: !ladder.ratedMatches ? qsTr("Play a match to move it")
                            : qsTr("%Ln match(es)", "", ladder.ratedMatches) + " · "
                              + qsTr("latest: %1").arg(ladder.lastChange < 0 ? `−${-ladder.lastChange}` : `+${ladder.lastChange}`)
                        size: 16
                        color: Theme.mute
                    }
                }
            }
        }
        RowLayout {
            spacing: Theme.gap

            Panel {
                Layout.fillWidth: true
                Layout.fillHeight: true
                paper: true

                Portrait {
                    id: picture
                    x: 20
                    anchors.verticalCenter: parent.verticalCenter
                    size: 190
                    side: 1
                    face: screen.foe.face
                    border.color: Theme.ink
                }
                ColumnLayout {
                    anchors.fill: parent
                    anchors.margins: Theme.margin
                    anchors.leftMargin: picture.width + 44
                    spacing: 6

                    Heading {
                        objectName: "foeName"
                        text: screen.foe.name
                        size: 28
                        color: Theme.ink
                    }
                    PlainLabel {
                        Layout.fillWidth: true
                        text: screen.foe.style
                        size: 19
                        color: Theme.ink
                        wrapMode: Text.Wrap
                    }
                    PlainLabel {
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.preferredHeight: 0
                        text: screen.foe.cards
                        size: 15
                        color: Theme.soft
                        lineHeight: 1.15
                        wrapMode: Text.Wrap
                        fontSizeMode: Text.Fit
                        verticalAlignment: Text.AlignTop
                    }
                    RowLayout {
                        spacing: Theme.gap

                        PlainLabel {
                            objectName: "outlook"
                            Layout.fillWidth: true
                            Layout.preferredHeight: 61
                            text: screen.foe.open ? qsTr("Your chance is about %1%. With a hint, only a loss counts.").arg(Math.round(100 * screen.foe.chance))
                                                  : qsTr("Beat the previous rival first, or raise your rating.")
                            size: 16
                            weight: Font.Bold
                            color: Theme.soft
                            wrapMode: Text.Wrap
                            fontSizeMode: Text.Fit
                        }
                        PosterButton {
                            objectName: "challenge"
                            enabled: screen.foe.open
                            big: true
                            tone: "main"
                            iconName: enabled ? "play" : "lock"
                            text: qsTr("Challenge")
                            onClicked: screen.challenge()
                        }
                    }
                }
            }
            Panel {
                Layout.preferredWidth: 340
                Layout.fillHeight: true

                Heading {
                    id: deckTitle
                    x: Theme.margin
                    y: 8
                    text: qsTr("Your deck")
                    size: 20
                }
                DeckList {
                    objectName: "ladderDeck"
                    anchors.fill: parent
                    anchors.margins: 8
                    anchors.topMargin: deckTitle.height + 12
                    library: ladder.decks
                    chosenKey: ladder.myDeck
                    takesAny: false
                    Accessible.name: deckTitle.text
                    onPicked: key => ladder.myDeck = key
                }
            }
        }
    }
}
