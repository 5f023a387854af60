pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The poster of a finished match, and beside it what the match changed and what to do next.
Rectangle {
    id: page

    required property MatchController match
    readonly property endingFacts facts: ending.facts
    readonly property bool won: match.verdict.happy
    property int nextRung: -1
    property ladderFoe nextFoe
    readonly property bool movesOn: won && nextRung >= 0
    readonly property bool inMode: match.mode !== ""
    // The parts appear in turn as this goes from 0 to 5.
    property real reveal

    signal closeWanted
    signal leaveWanted

    // Not at once, as a key that was meant to skip the last blow must not start another match.
    function focusMain() {
        revealing.running ? page.forceActiveFocus() : main.forceActiveFocus();
    }

    function shown(part: int): real {
        return Math.max(0, Math.min(1, reveal - part));
    }

    function meetNext() {
        Navigation.replace("versus", {game: match.game, rung: nextRung});
    }

    function rematch() {
        const table = match;
        closeWanted();
        table.rematch();
    }

    objectName: "result"
    color: Theme.night
    Accessible.role: Accessible.Dialog
    Accessible.name: qsTr("Result")
    Keys.onSpacePressed: revealing.complete()
    Keys.onReturnPressed: revealing.complete()
    Keys.onEnterPressed: revealing.complete()
    Component.onCompleted: digest.read(match.historyKey)

    NumberAnimation on reveal {
        id: revealing
        to: 5
        duration: Theme.ms(2200)
        onRunningChanged: if (page.activeFocus) page.focusMain()
    }
    MatchEnding {
        id: ending
        match: page.match
    }
    MatchDigest { id: digest }
    LadderModel {
        id: ladder
        game: page.match.game
        onLoaded: {
            page.nextRung = page.facts.rated ? nextAfter(page.facts.rival, page.won) : -1;
            page.nextFoe = at(page.nextRung);
        }
    }
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onPressed: revealing.complete()
    }
    ResultPoster {
        width: column.x - Theme.margin
        height: page.height
        match: page.match
        facts: page.facts
        titleShown: page.shown(0)
        lineShown: page.shown(1.5)
    }
    ColumnLayout {
        id: column
        x: page.width - width - Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        width: 552 + 200 * (Theme.textScale - 1)
        height: Theme.stageHeight - 2 * Theme.margin
        spacing: Theme.gap

        // The buttons keep their place, whichever panels come or go above them.
        Item {
            Layout.fillHeight: true
            Layout.bottomMargin: -Theme.gap
        }
        RatingPanel {
            Layout.fillWidth: true
            visible: page.facts.rated
            ladder: ladder
            counts: page.facts.counts
            marked: page.nextRung
            progress: page.shown(2.5)
        }
        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            OnDemand {
                Layout.alignment: Qt.AlignCenter
                Layout.fillWidth: !upNext.visible
                active: page.match.game === Game.Ring && page.match.ring.hasRounds && !besideRival.visible
                visible: active
                sourceComponent: Scorecard {
                    width: parent.width
                    table: page.match.ring
                }
            }
            NextRivalPanel {
                id: upNext
                Layout.fillWidth: !narrow
                visible: page.nextRung >= 0
                narrow: besideRival.visible
                opacity: page.shown(3.5)
                foe: page.nextFoe
                unlocked: page.facts.counts && ladder.newlyOpen >= 0 && ladder.newlyOpen === page.nextRung
                onClicked: page.meetNext()
            }
            // Under a rating there is room for one row, which news takes from the scorecard.
            UnlockPanel {
                id: besideRival
                Layout.fillWidth: true
                opacity: page.shown(3.5)
                source: page.facts.rated ? page.match.historyKey : ""
            }
        }
        UnlockPanel {
            Layout.fillWidth: true
            opacity: page.shown(3.5)
            suggestFor: page.facts.rated || !page.facts.hasDeck || page.match.yourSide < 0 ? Game.None : page.match.game
            source: page.facts.rated ? "" : page.match.historyKey
        }
        DigestPanel {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.maximumHeight: implicitHeight
            visible: !digest.ready || digest.words.text !== ""
            digest: digest
            onWatchWanted: Navigation.replace("review", {matchKey: page.match.historyKey, move: digest.words.move})
        }
        PosterButton {
            id: main
            objectName: page.inMode ? "continueMode" : page.movesOn ? "nextOpponent" : "rematch"
            Layout.fillWidth: true
            big: true
            tone: "main"
            iconName: page.inMode || page.movesOn ? "play" : "rematch"
            text: page.inMode ? qsTr("Continue") : page.movesOn ? qsTr("Next rival: %1").arg(page.nextFoe.name) : qsTr("Rematch")
            onClicked: page.inMode ? page.match.returnToMode() : page.movesOn ? page.meetNext() : page.rematch()
        }
        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            PosterButton {
                objectName: "reviewMatch"
                Layout.fillWidth: true
                horizontalPadding: 8
                iconName: "search"
                text: qsTr("Review")
                onClicked: Navigation.replace("review", {matchKey: page.match.historyKey})
            }
            PosterButton {
                objectName: "rematch"
                Layout.fillWidth: true
                horizontalPadding: 8
                visible: page.movesOn
                iconName: "rematch"
                text: qsTr("Rematch")
                onClicked: page.rematch()
            }
            PosterButton {
                objectName: "editDeck"
                Layout.fillWidth: true
                horizontalPadding: 8
                visible: page.facts.hasDeck && !page.inMode
                iconName: "edit"
                text: qsTr("Edit deck")
                onClicked: ending.editDeck()
            }
        }
    }
    Row {
        x: Theme.margin
        y: page.height - height - 12
        spacing: Theme.gap

        PosterButton {
            objectName: "resultHome"
            iconName: "home"
            text: qsTr("Home")
            onClicked: page.leaveWanted()
        }
        PosterButton {
            objectName: "newMatch"
            visible: !page.inMode
            iconName: page.facts.rival ? "trophy" : "dice"
            text: page.facts.rival ? qsTr("Ladder") : qsTr("New match")
            onClicked: Navigation.replace(page.facts.rival ? "ladder" : "setup", {game: page.match.game})
        }
        PosterButton {
            objectName: "closeSheet"
            iconName: "eye"
            text: qsTr("See the table")
            onClicked: page.closeWanted()
        }
    }
}
