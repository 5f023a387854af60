pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

Item {
    id: view

    required property MatchHistory matches
    readonly property bool loaded: statistics.loaded
    readonly property bool ofSchools: statistics.facet === Facet.School
    // Each row has two figures, and cannot be filtered on.
    readonly property bool paired: ofSchools || statistics.facet === Facet.Card
    readonly property historyScore overall: statistics.overall

    MatchStatistics {
        id: statistics
        history: view.matches
    }
    Kept { name: "statistics"; target: statistics; properties: ["facet"] }
    KeptPlace { name: "statistics/place"; view: list; ready: view.loaded }
    Panel {
        id: table
        width: parent.width - side.width - Theme.gap
        height: parent.height

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: Theme.gap
            spacing: 6

            Choice {
                objectName: "facet"
                label: qsTr("Break down by")
                options: [{value: Facet.Game, text: qsTr("Game")}, {value: Facet.Deck, text: qsTr("Deck")},
                          {value: Facet.Version, text: qsTr("Version")}, {value: Facet.FoeDeck, text: qsTr("Their deck")},
                          {value: Facet.Foe, text: qsTr("Level")}, {value: Facet.Seat, text: qsTr("Who began")},
                          {value: Facet.School, text: qsTr("School")}, {value: Facet.Card, text: qsTr("Card")}]
                value: statistics.facet
                onChosen: value => statistics.facet = value
            }
            Item {
                Layout.fillWidth: true
                Layout.preferredHeight: 24

                Caption {
                    x: list.nameWidth
                    text: view.ofSchools ? qsTr("Win rate with it") : view.paired ? qsTr("Win rate when drawn") : qsTr("Win rate")
                    size: 12
                }
                Caption {
                    x: list.nameWidth + list.figuresWidth
                    visible: view.paired
                    text: view.ofSchools ? qsTr("Win rate against it") : qsTr("Win rate when played")
                    size: 12
                }
            }
            ListView {
                id: list

                readonly property real nameWidth: width * 0.31
                readonly property real figuresWidth: (width - nameWidth - 14) / (view.paired ? 2 : 1)

                function pick(index: int) {
                    if (!view.paired && index >= 0)
                        view.matches.filter.pick(statistics.at(index));
                }

                objectName: "slices"
                Layout.fillWidth: true
                Layout.fillHeight: true
                model: statistics
                cacheBuffer: 0
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                highlightMoveDuration: 0
                activeFocusOnTab: true
                Accessible.role: Accessible.List
                Accessible.name: qsTr("Results")
                Keys.onReturnPressed: pick(currentIndex)
                Keys.onEnterPressed: pick(currentIndex)
                T.ScrollBar.vertical: PosterScrollBar {}
                delegate: Box {
                    id: slice

                    required property int index
                    required property historySlice row

                    objectName: "slice:" + row.name
                    width: list.width - 14
                    height: 26 + 26 * Theme.textScale
                    radius: 8
                    color: hover.hovered && !view.paired ? Theme.stone : index % 2 ? "transparent" : "#3A2744"
                    Accessible.role: Accessible.ListItem
                    Accessible.name: `${row.name}, ${first.spoken}` + (view.paired ? `, ${second.spoken}` : "")

                    HoverHandler {
                        id: hover
                        cursorShape: view.paired ? Qt.ArrowCursor : Qt.PointingHandCursor
                    }
                    TapHandler { onTapped: list.pick(slice.index) }
                    Column {
                        x: 10
                        anchors.verticalCenter: parent.verticalCenter
                        width: list.nameWidth - 20

                        PlainLabel {
                            width: parent.width
                            text: slice.row.name
                            weight: Font.Bold
                            elide: Text.ElideMiddle
                            fontSizeMode: Text.HorizontalFit
                            minimumPixelSize: 15
                        }
                        PlainLabel {
                            visible: !view.matches.filter.game && slice.row.facet !== Facet.Game && slice.row.game !== Game.None
                            text: Names.gameName(slice.row.game)
                            size: 13
                            color: Theme.mute
                        }
                    }
                    ScoreFigures {
                        id: first
                        x: list.nameWidth
                        width: list.figuresWidth - 10
                        height: parent.height
                        figures: slice.row.result
                    }
                    ScoreFigures {
                        id: second
                        x: first.x + list.figuresWidth
                        width: first.width
                        height: parent.height
                        visible: view.paired
                        figures: slice.row.second
                    }
                    FocusRing {
                        anchors.margins: 0
                        radius: 8
                        visible: slice.activeFocus && Navigation.byKeyboard
                    }
                }

                PlainLabel {
                    objectName: "noResults"
                    anchors.centerIn: parent
                    width: parent.width * 0.8
                    visible: view.loaded && list.count === 0
                    text: view.ofSchools && view.overall.games > 0 ? qsTr("No deck had a leader in these matches.")
                        : qsTr("No finished match fits these filters.")
                    color: Theme.mute
                    wrapMode: Text.Wrap
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
    Panel {
        id: side
        x: parent.width - width
        width: 430
        height: parent.height

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: Theme.margin
            spacing: 6

            Heading {
                Layout.fillWidth: true
                text: ({
                    [MatchKind.Any]: qsTr("Your win rate"),
                    [MatchKind.Solo]: qsTr("Your win rate, unassisted"),
                    [MatchKind.Assisted]: qsTr("Your win rate, assisted"),
                    [MatchKind.Friend]: qsTr("Your win rate against friends"),
                    [MatchKind.TwoPlayers]: qsTr("Two players: the first one’s win rate"),
                    [MatchKind.Computers]: qsTr("Two computers: the first one’s win rate")
                })[view.matches.filter.kind]
                size: 20
                wrapMode: Text.Wrap
            }
            RowLayout {
                spacing: Theme.gap

                PlainLabel {
                    objectName: "overallScore"
                    text: view.overall.games ? qsTr("%1%").arg(Math.round(100 * view.overall.score)) : "–"
                    size: 46
                    weight: Font.ExtraBold
                    color: Theme.cheese
                }
                WinsAndLosses {
                    objectName: "overallGames"
                    Layout.fillWidth: true
                    figures: view.overall
                    wrapMode: Text.Wrap
                }
            }
            Heading {
                text: qsTr("Trend")
                size: 20
            }
            TrendChart {
                Layout.fillWidth: true
                Layout.fillHeight: true
                stretches: statistics.trend
            }
            PlainLabel {
                Layout.fillWidth: true
                text: statistics.caveat || qsTr("A draw counts as half a win. Click a row to see only those matches.")
                size: 14
                color: Theme.mute
                wrapMode: Text.Wrap
            }
        }
    }
}
