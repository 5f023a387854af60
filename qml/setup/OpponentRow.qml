pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The levels and the second player: a single tab stop, changed by click or with the arrow keys.
Row {
    id: row

    required property MatchSetup setup
    readonly property list<string> opponents: Array.from(setup.opponents)
    readonly property int current: opponents.indexOf(setup.opponent)
    readonly property list<string> portraits: setup.game === Game.Ring
        ? ["boxers/rat/hit", "boxers/rat/guard", "boxers/rat/hook", "boxers/rat/win", "boxers/mouse/guard"]
        : ["cards/recruit", "cards/guard", "cards/fighter", "cards/elder", "cards/wanderer"]
    readonly property list<string> names: [qsTr("Novice"), qsTr("Amateur"), qsTr("Pro"), qsTr("Champion"), qsTr("A friend")]
    readonly property list<string> blurbs: [
        qsTr("Makes mistakes. Good for a first match."),
        qsTr("Plays soundly, and does not look far."),
        qsTr("Plans ahead, and punishes a slip."),
        qsTr("Our strongest. Expect no mercy."),
        qsTr("Two players take turns on this screen.")
    ]

    objectName: "opponents"
    spacing: Theme.gap
    activeFocusOnTab: true
    Accessible.role: Accessible.ComboBox
    Accessible.name: qsTr("Opponent")
    Accessible.description: names[current]
    Keys.onLeftPressed: setup.opponent = opponents[Math.max(0, current - 1)]
    Keys.onRightPressed: setup.opponent = opponents[Math.min(opponents.length - 1, current + 1)]

    Repeater {
        model: row.opponents

        OpponentTile {
            id: tile

            required property int index
            required property string modelData

            objectName: "opponent:" + modelData
            width: (row.width + row.spacing) / row.opponents.length - row.spacing
            height: row.height
            text: row.names[index]
            blurb: row.blurbs[index]
            art: row.portraits[index]
            stars: index === row.opponents.length - 1 ? 0 : index + 1
            selected: index === row.current
            onClicked: {
                row.forceActiveFocus();
                row.setup.opponent = modelData;
            }

            FocusRing {
                visible: tile.selected && row.activeFocus && Navigation.byKeyboard
                radius: 19
            }
        }
    }
}
