import QtQuick
import RindRing

Page {
    id: screen

    property int game: Game.Affinage

    section: "learn"
    shortcuts: [
        {keys: "↑ ↓", action: qsTr("Scroll")},
        {keys: "← →", action: qsTr("Previous or next chapter")}
    ]

    Kept { name: "rules"; target: screen; properties: ["game"] }
    KeptPlace { name: "rules/" + Names.gameKey(screen.game); view: reader.view; ready: reader.view.contentHeight > reader.height }
    GameChoice {
        id: games
        x: reader.x
        y: reader.y
        z: 1
        value: screen.game
        onChosen: chosen => screen.game = chosen
    }
    RulesReader {
        id: reader
        anchors.centerIn: parent
        width: 1240
        height: parent.height - 2 * Theme.margin
        focus: true
        game: screen.game
        contentsTop: games.height + Theme.margin
    }
}
