pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// One player's part of the sandbox.
FormPanel {
    id: panel

    required property Sandbox sandbox
    required property int seat
    readonly property sandboxPlayer side: sandbox.sides[seat]
    readonly property bool ring: sandbox.editor.game === Game.Ring

    signal wantsTroop(string cell)

    border.color: seat === 0 ? Theme.red : Theme.blue
    spacing: 6

    Heading {
        text: panel.seat === 0 ? qsTr("You") : qsTr("Opponent")
        size: 20
    }
    RowLayout {
        width: panel.innerWidth
        spacing: Theme.margin

        FixedRepeater {
            model: 2

            FormField {
                required property int index

                Layout.fillWidth: true
                Layout.preferredWidth: index === 0 ? 8 : 7
                row: panel.side.numbers[index]
                onChanged: value => panel.sandbox.setNumber(panel.seat, row.key, value)
            }
        }
    }
    SandboxBoard {
        width: panel.innerWidth
        visible: !panel.ring
        sandbox: panel.sandbox
        seat: panel.seat
        onWantsTroop: cell => panel.wantsTroop(cell)
    }
    Repeater {
        model: ["hand", "deck", "discard", "powers"]

        SandboxPile {
            required property int index
            required property string modelData

            width: panel.innerWidth
            visible: index < 3 || panel.sandbox.hasPowers
            cardWidth: panel.sandbox.hasPowers ? (panel.ring ? 74 : index === 0 ? 50 : 32)
                : panel.ring ? 88 : index === 0 ? 66 : 44
            sandbox: panel.sandbox
            seat: panel.seat
            pile: [Sandbox.Hand, Sandbox.Deck, Sandbox.Discard, Sandbox.Powers][index]
            cards: [panel.side.hand, panel.side.deck, panel.side.discard, panel.side.powers][index]
            name: modelData
            title: [qsTr("Hand"), qsTr("Next draws"), qsTr("Discard pile"), qsTr("Powers")][index]
        }
    }
}
