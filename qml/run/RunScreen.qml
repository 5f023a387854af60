pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A run from its start to its end, with a page for each kind of step.
Page {
    id: screen

    property int game: Settings.game
    // That run; by default the one under way.
    property string savedKey
    property bool daily: false

    readonly property RunModel run: RunModel { objectName: "run" }
    readonly property bool starting: run.stage === RunStage.Start
    readonly property int shownGame: starting && outset.loaded ? outset.game : run.game

    function startAnother() {
        daily = false;
        run.open(run.game, "", false);
    }

    function showStep() {
        if (starting)
            outset.load(run.game, daily);
        page.active = false;
        page.active = true;
        (page.item as Item).forceActiveFocus();
        if (!starting)
            ScreenReader.announce(page, `${run.view.note} ${run.view.headline}`);
    }

    topBar: false
    settled: run.stage !== RunStage.Loading && (!starting || outset.loaded)
    shortcuts: [{keys: qsTr("Left, Right"), action: qsTr("Go from one option to the next")},
                {keys: qsTr("Enter"), action: qsTr("Pick the option; again, go to the gold button")},
                {keys: "Ctrl+I", action: qsTr("Enlarge each card of a bundle in turn")},
                {keys: "Ctrl+D", action: qsTr("See your deck")}]
    Keys.onEscapePressed: Navigation.back()
    Component.onCompleted: run.open(game, savedKey, daily)

    RunSetup {
        id: outset
        objectName: "runSetup"
        onReady: key => screen.run.open(outset.game, key, false)
    }
    Connections {
        target: screen.run

        function onStepped() {
            screen.showStep();
        }
    }
    Art {
        anchors.fill: parent
        name: "frames/wall"
        fillMode: Image.PreserveAspectCrop
        detail: 0.5
    }
    PosterGround {
        anchors.fill: parent
        visible: screen.run.stage >= RunStage.Cards
        opacity: screen.run.stage === RunStage.End ? 1 : 0.35
        game: screen.run.game
    }
    Item {
        anchors.centerIn: parent
        width: Theme.stageWidth
        height: Theme.stageHeight

        RunHeader {
            z: 1
            width: parent.width
            visible: screen.settled
            view: screen.starting ? outset.view : screen.run.view
            stage: screen.run.stage
            game: screen.shownGame
            sheets: runSheets
            peek: cardPeek
            onGameChosen: game => {
                screen.daily = false;
                screen.run.open(game, "", false);
            }
        }
        OnDemand {
            id: page
            anchors.fill: parent
            active: false
            sourceComponent: [null, startPage, pathPage, cardsPage, charmsPage, endPage][screen.run.stage]
        }
    }
    CardPeek { id: cardPeek }
    RunSheets {
        id: runSheets
        run: screen.run
        view: screen.starting ? outset.view : screen.run.view
    }

    Component {
        id: startPage

        RunStartPage {
            anchors.fill: parent
            setup: outset
            sheets: runSheets
        }
    }
    Component {
        id: pathPage

        RunPathPage {
            anchors.fill: parent
            run: screen.run
            sheets: runSheets
            peek: cardPeek
        }
    }
    Component {
        id: cardsPage

        RunCardsPage {
            anchors.fill: parent
            run: screen.run
            sheets: runSheets
            peek: cardPeek
        }
    }
    Component {
        id: charmsPage

        RunCharmsPage {
            anchors.fill: parent
            run: screen.run
            sheets: runSheets
        }
    }
    Component {
        id: endPage

        RunEndPage {
            anchors.fill: parent
            floor: (screen.height + Theme.stageHeight) / 2 - 150
            run: screen.run
            sheets: runSheets
            peek: cardPeek
            onAnotherWanted: screen.startAnother()
        }
    }
}
