import QtQuick
import RindRing

// The poster before a match against a character of the ladder.
Page {
    id: screen

    property int game: Settings.game
    // By default, the suggested one.
    property int rung: -1
    property ladderFoe foe
    // From 0 to 1 as the two come in.
    property real entrance: 0
    readonly property real apart: 340 + 600 * Math.pow(1 - entrance, 3)

    function start() {
        if (!settled || !foe.open)
            return;
        Settings.game = game;
        Navigation.replace("table", {request: ladder.request(ladder.indexOf(foe.key))});
    }

    topBar: false
    settled: foe.key !== "" && ladder.decks.loaded
    shortcuts: [{keys: qsTr("Enter"), action: qsTr("Start the match")}]
    Keys.onEscapePressed: Navigation.back()

    LadderModel {
        id: ladder
        game: screen.game
        onRowsChanged: screen.foe = at(screen.rung >= 0 ? screen.rung : suggested)
        onLoaded: entering.restart()
    }
    NumberAnimation {
        id: entering
        target: screen
        property: "entrance"
        to: 1
        duration: Theme.ms(520)
        onFinished: {
            Sounds.play(screen.game === Game.Ring ? "bell" : "thud");
            ScreenReader.announce(greeting, `${screen.foe.name}. ${screen.foe.greeting}`);
        }
    }
    PosterGround {
        anchors.fill: parent
        game: screen.game
    }
    VersusCorner {
        x: screen.width / 2 - screen.apart
        y: screen.height - 150
        game: screen.game
        side: 0
        face: Locker.face
        gloves: Locker.gloves
        name: Locker.name || qsTr("You")
        rating: ladder.rating
        about: qsTr("Your deck: %1").arg(ladder.myDeckName)
    }
    VersusCorner {
        id: rival
        objectName: "rival"
        x: screen.width / 2 + screen.apart
        y: screen.height - 150
        visible: screen.foe.key !== ""
        game: screen.game
        side: 1
        face: screen.foe.face
        name: screen.foe.name
        rating: screen.foe.rating
        about: screen.foe.style
    }
    Art {
        x: (screen.width - width) / 2
        y: screen.height - 520
        width: 280
        height: 280
        name: "parts/burst"
        rotation: -8
        scale: 1 + 2 * Math.pow(1 - screen.entrance, 2)
        opacity: screen.entrance

        CardText {
            anchors.centerIn: parent
            text: qsTr("VS")
            size: 78
            weight: Font.ExtraBold
            color: Theme.redText
            font.family: Theme.serif
        }
    }
    SpeechBubble {
        id: greeting
        objectName: "greeting"
        x: screen.width / 2 + 340 - tailX
        y: rival.y - rival.stature - height - 26
        width: 520
        tailX: 300
        opacity: Math.pow(screen.entrance, 6)
        text: screen.foe.greeting
        Accessible.role: Accessible.Notification
        Accessible.name: text
    }
    PosterButton {
        objectName: "start"
        x: (screen.width - width) / 2
        y: screen.height - 170
        focus: true
        big: true
        tone: "main"
        iconName: "play"
        text: screen.game === Game.Ring ? qsTr("Box!") : qsTr("To the cellar!")
        onClicked: screen.start()
    }
    PosterButton {
        objectName: "back"
        x: Theme.margin
        y: Theme.margin
        iconName: "back"
        text: qsTr("Back")
        onClicked: Navigation.back()
    }
}
