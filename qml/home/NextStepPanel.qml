import QtQuick
import QtQuick.Shapes
import RindRing

// The big panel of the home screen: who is playing, and the one thing to do next.
FocusScope {
    id: panel

    required property HomeOutlook outlook
    required property Curriculum lessons
    required property ladderFoe rival

    readonly property int game: outlook.game
    readonly property int step: outlook.next
    readonly property homeRun run: outlook.run
    readonly property lessonEntry lesson: lessons.next
    readonly property real wordsWidth: 346
    readonly property real sceneWidth: width - 426
    readonly property string runName: game === Game.Ring ? qsTr("The Title Run") : qsTr("The Cellar")
    readonly property string pitch: game === Game.Ring
        ? qsTr("Punch, dodge, riposte. Every card is a move or a breath: play it, or spit it out for energy. Win by knockout or on points.")
        : qsTr("In the cheese cellar, time is the weapon: every hit makes a troop older. Keep a chief on the shelves, and age theirs into the pit.")

    // One for each NextStep, in its order.
    component Offer: QtObject {
        property string caption
        property string title
        property string words
        property string action
        property string name: "nextStep"

        signal taken
    }
    readonly property list<Offer> offers: [
        Offer {
            caption: qsTr("Start here")
            title: panel.game === Game.Ring ? qsTr("Ring") : qsTr("Affinage")
            words: panel.pitch
            action: panel.lessons.doneCount > 0 ? qsTr("Next lesson") : qsTr("Learn to play")
            onTaken: Navigation.open("lesson", {game: panel.game, lesson: panel.lesson.id})
        },
        Offer {
            caption: qsTr("Your next rival")
            title: panel.rival.name
            words: qsTr("Each rival of the ladder has a deck and a style of their own. Beat one to meet the next.")
            action: qsTr("Challenge %1").arg(panel.rival.name)
            onTaken: Navigation.open("versus", {game: panel.game})
        },
        Offer {
            caption: qsTr("A new run")
            title: panel.runName
            words: qsTr("Six fights, three lives, and a deck that gets better with every win. A boss waits at the end.")
            action: qsTr("Start a run")
            onTaken: Navigation.open("run", {game: panel.game})
        },
        Offer {
            caption: qsTr("Unfinished match")
            title: panel.outlook.match.title
            words: Array.from([panel.outlook.match.decks, `${panel.outlook.match.when} · ${panel.outlook.match.ending}`]).filter(line => line).join("\n")
            action: qsTr("Resume")
            name: "resume:" + Names.gameKey(panel.game)
            onTaken: Navigation.open("table", {request: TableRequests.resume(panel.outlook.match.key)})
        },
        Offer {
            caption: qsTr("Your draft")
            title: panel.outlook.draft.standing
            words: qsTr("Three wins finish it, and so do two losses.")
            action: qsTr("Continue your draft")
            onTaken: Navigation.open("draft", {game: panel.game})
        },
        Offer {
            caption: panel.run.daily ? qsTr("Your daily run") : qsTr("Your run, tier %1").arg(panel.run.tier)
            title: panel.runName
            words: qsTr("Fight %1 of %2").arg(panel.run.wins + 1).arg(panel.run.fights)
            action: qsTr("Continue your run")
            onTaken: Navigation.open("run", {game: panel.game, savedKey: panel.run.key})
        }
    ]
    readonly property Offer offer: offers[step]

    Accessible.role: Accessible.Grouping
    Accessible.name: offer.caption

    HomeScene {
        x: 340
        width: panel.width - x
        height: panel.height
        room: panel.sceneWidth + 20
        game: panel.game
        ready: panel.outlook.loaded
        leader: panel.step === NextStep.Draft ? panel.outlook.draft.leader : panel.run.leader
        number: 1 + (panel.step === NextStep.Draft ? panel.outlook.draft.wins : panel.run.wins)
    }
    Box {
        width: 380
        height: panel.height
        radius: Theme.radius
        color: Theme.cellar
    }
    Shape {
        ShapePath {
            strokeColor: "transparent"
            fillColor: Theme.cellar
            startX: 330

            PathLine { x: 424; y: 0 }
            PathLine { x: 388; y: panel.height }
            PathLine { x: 330; y: panel.height }
        }
    }
    Rectangle {
        x: 404
        y: 1
        width: 3
        height: panel.height - 1
        rotation: Math.atan(36 / panel.height) * 180 / Math.PI
        antialiasing: true
        color: Theme.ink
    }
    Panel {
        anchors.fill: parent
        color: "transparent"
    }
    Greeting {
        x: 18
        y: 14
        width: panel.wordsWidth + 20
        newcomer: panel.outlook.newcomer
    }
    Item {
        x: 28
        y: 122
        width: panel.wordsWidth
        height: buttons.y - y - 10
        opacity: panel.outlook.loaded ? 1 : 0

        Caption {
            objectName: "nextStepCaption"
            width: parent.width
            text: panel.offer.caption
            fontSizeMode: Text.HorizontalFit
        }
        Heading {
            id: title
            objectName: "nextStepTitle"
            y: 24
            width: parent.width
            height: 72
            text: panel.offer.title
            font.pixelSize: 58
            color: Theme.cheese
            fontSizeMode: Text.Fit
            minimumPixelSize: 20
            wrapMode: panel.step === NextStep.Match ? Text.Wrap : Text.NoWrap
            elide: Text.ElideRight
        }
        PlainLabel {
            y: title.y + title.height + 2
            width: parent.width
            height: track.visible ? 36 : parent.height - y
            text: panel.offer.words
            size: 20
            lineHeight: 1.12
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            minimumPixelSize: 14
            elide: Text.ElideRight
            verticalAlignment: Text.AlignTop
        }
        HomeRunTrack {
            id: track
            y: title.y + title.height + 44
            width: parent.width
            visible: panel.step === NextStep.Run
            game: panel.game
            run: panel.run
        }
    }
    Column {
        id: buttons
        x: 28
        y: panel.height - height - 22
        spacing: 8
        opacity: panel.outlook.loaded ? 1 : 0

        PosterButton {
            objectName: panel.offer.name
            width: panel.wordsWidth
            focus: true
            big: true
            tone: "main"
            iconName: panel.step === NextStep.Lesson ? "learn" : "play"
            text: panel.offer.action
            Accessible.description: panel.offer.title
            onClicked: if (panel.outlook.loaded) panel.offer.taken()
        }
        PosterButton {
            objectName: "firstMatch"
            width: panel.wordsWidth
            visible: panel.step === NextStep.Lesson
            iconName: "play"
            text: qsTr("Or play a match right away")
            onClicked: Navigation.open("table", {request: panel.outlook.firstMatch()})
        }
    }
}
