pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The puzzles of one difficulty: a single tab stop, with the arrow keys inside.
Item {
    id: group

    required property puzzleGroup modelData

    Heading {
        id: heading
        text: group.modelData.name
        color: Theme.cheese
    }
    PlainLabel {
        x: heading.width + Theme.gap
        anchors.baseline: heading.baseline
        text: qsTr("Solved: %1 of %2").arg(group.modelData.solved).arg(grid.count)
        color: Theme.mute
    }
    KeptPlace { name: "puzzles/" + group.modelData.name; view: grid; ready: grid.count > 0 }
    GridView {
        id: grid
        anchors.fill: parent
        anchors.topMargin: heading.height + 2
        cellWidth: Math.floor(width / Math.max(12, Math.ceil(count / 2)))
        cellHeight: Math.floor(height / 2)
        model: group.modelData.puzzles
        cacheBuffer: 0
        interactive: false
        keyNavigationEnabled: true
        activeFocusOnTab: true
        Accessible.role: Accessible.List
        Accessible.name: heading.text
        delegate: Pressable {
            id: tile

            required property puzzleTile modelData
            readonly property color ink: modelData.solved ? Theme.ink : Theme.paper

            objectName: "puzzle:" + modelData.id
            width: grid.cellWidth - 7
            height: grid.cellHeight - 7
            focusPolicy: Qt.NoFocus
            Accessible.name: `${modelData.number}, ${modelData.title}` + (modelData.solved ? ", " + qsTr("Solved") : "")
            onClicked: Navigation.open("puzzle", {puzzle: modelData.id})
            background: Panel {
                radius: 12
                color: tile.modelData.solved ? Theme.lime : tile.hovered ? Theme.stone : Theme.cellar

                FocusRing { visible: tile.showsFocus }
            }

            Icon {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 8
                name: ({[PuzzleGoal.Win]: "trophy", [PuzzleGoal.Survive]: "shield", [PuzzleGoal.Chain]: "join"})[tile.modelData.goal]
                size: 30
                color: tile.modelData.solved ? Theme.ink : Theme.cheese
            }
            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                y: parent.height - height - 6

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: tile.modelData.solved
                    name: tile.modelData.unaided ? "star" : "check"
                    size: 20
                    color: tile.ink
                }
                PlainLabel {
                    text: tile.modelData.number
                    weight: Font.Bold
                    color: tile.ink
                    Accessible.ignored: true
                }
            }
        }
    }
}
