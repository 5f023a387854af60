import QtQuick
import RindRing

// One line: why a play was refused, the hint, what the other player did, or what to do now.
Box {
    id: bar

    required property MatchController match
    property bool big: false

    property string refusal
    property string narration
    readonly property string text: refusal || match.help.hint || (match.animating ? narration : match.table.prompt)

    // A refusal is out of date once the player has gone on to something else.
    readonly property string context: match.table.prompt + match.table.selectedCard + match.help.hint

    objectName: "prompt"
    onContextChanged: refusal = ""
    width: label.x + label.width + 20
    height: Math.round(label.implicitHeight) + (big ? 10 : 12)
    visible: text !== ""
    radius: height / 2
    color: refusal ? Theme.coral : match.help.hint ? Theme.cheese : Theme.paper
    border.color: Theme.ink
    border.width: 3

    Icon {
        id: glyph
        x: 14
        anchors.verticalCenter: parent.verticalCenter
        name: bar.refusal ? "warning" : bar.match.help.hint ? "hint" : ""
        size: 22
        color: Theme.ink
    }
    Heading {
        id: label
        x: glyph.name ? 42 : 20
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(implicitWidth, 860)
        text: bar.text
        size: bar.big ? 21 : 18
        font.family: bar.big ? Theme.titleFont(text) : Theme.sans
        weight: bar.big ? Font.ExtraBold : Font.Bold
        color: Theme.ink
        elide: Text.ElideRight
        Accessible.role: Accessible.StaticText
    }
    Timer {
        id: linger
        interval: 3000
        onTriggered: bar.refusal = ""
    }
    Connections {
        target: bar.match

        function onRefused(why: string) {
            bar.refusal = why;
            linger.restart();
        }
        function onNoticed(text: string) {
            bar.narration = text;
        }
        function onHappened(event: cue) {
            const isMove = event.type === MatchEvent.Played || event.type === MatchEvent.Placed
                || event.type === MatchEvent.Spat || event.type === MatchEvent.ChiefMoved;
            if (event.type === MatchEvent.TurnBegan || event.type === MatchEvent.RoundBegan
                    || event.type === MatchEvent.RoundEnded || event.type === MatchEvent.MatchEnded)
                bar.narration = "";
            else if (event.text && event.type !== MatchEvent.Drew && !(event.mine && isMove))
                bar.narration = event.text;
        }
        function onMovePlayed() {
            bar.refusal = "";
            bar.narration = "";
        }
        function onJumped() {
            bar.refusal = "";
            bar.narration = "";
        }
    }
}
