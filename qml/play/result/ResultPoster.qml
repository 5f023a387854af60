pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Who won and how, both players as the match left them, and the rival's parting line.
Item {
    id: poster

    required property MatchController match
    required property endingFacts facts
    // Both from 0 to 1.
    property real titleShown
    property real lineShown

    readonly property tableVerdict verdict: match.verdict
    readonly property bool isRing: match.game === Game.Ring
    readonly property real floorY: height - 150

    clip: true
    Component.onCompleted: if (verdict.happy) confetti.fall()

    PosterGround {
        anchors.fill: parent
        game: poster.match.game
    }
    Repeater {
        id: players
        model: 2

        Contender {
            id: player

            required property int index
            readonly property bool won: index === poster.verdict.winnerSide
            readonly property bool drawn: poster.verdict.winnerSide < 0
            readonly property ringBoxer boxer: poster.match.ring.sides.at(index)

            x: poster.width / 2 + (index === 0 ? -1 : 1) * Math.min(260, poster.width / 4)
            y: poster.floorY
            z: won ? 1 : 0
            game: poster.match.game
            side: index
            // What was just earned can be put on at once.
            face: index === poster.match.yourSide ? Locker.face : poster.match.portraits[index]
            gloves: index === poster.match.yourSide ? Locker.gloves : ""
            pose: won ? "win" : poster.verdict.byKnockout || !poster.isRing && !drawn ? "down" : drawn ? "guard" : "winded"
            wear: boxer.wear
            unit: won && index === 0 ? 1.55 : lying ? 1.12 : 1.25

            NameRibbon {
                x: -width / 2
                y: 18
                maximumWidth: 330
                text: poster.verdict.names[player.index] ?? ""
                size: 21
                color: player.index === 0 ? Theme.ownPlate : Theme.foePlate
            }
            SpeechBubble {
                objectName: "partingLine"
                x: -width / 2
                y: -player.stature - height - 22
                width: 350
                visible: player.index === 1 && text !== ""
                opacity: poster.lineShown
                text: poster.facts.partingLine
            }
        }
    }
    Confetti {
        id: confetti
        anchors.fill: parent
        z: 2
    }
    Column {
        y: 14
        z: 3
        width: parent.width
        spacing: 4
        opacity: poster.titleShown
        scale: 1 + 0.4 * Math.pow(1 - poster.titleShown, 3)

        Heading {
            objectName: "resultHeadline"
            x: 24
            width: parent.width - 48
            height: 116
            text: poster.verdict.headline
            font.pixelSize: 96
            color: poster.verdict.happy ? Theme.cheese : Theme.paper
            style: Text.Outline
            styleColor: Theme.ink
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 24
            elide: Text.ElideRight
        }
        NameRibbon {
            objectName: "resultDetail"
            anchors.horizontalCenter: parent.horizontalCenter
            maximumWidth: parent.width - 48
            text: poster.facts.ending
            color: poster.verdict.winnerSide === 0 ? Theme.red : poster.verdict.winnerSide === 1 ? Theme.blue : Theme.stone
        }
        Tag {
            objectName: "assistedTag"
            anchors.horizontalCenter: parent.horizontalCenter
            scale: Math.min(1, (parent.width - 32) / width)
            visible: text !== ""
            iconName: "hint"
            size: 16
            text: poster.facts.helpNote
        }
    }
}
