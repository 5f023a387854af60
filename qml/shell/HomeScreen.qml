import QtQuick
import RindRing

Page {
    id: page

    readonly property int game: Settings.game

    section: "home"
    settled: outlook.loaded && friends.loaded && puzzles.loaded && ladder.count > 0 && !Locker.busy
    shortcuts: [{keys: "Ctrl+G", action: qsTr("The other game")}]
    tools: GameChoice {
        value: page.game
        onChosen: value => Settings.game = value
    }

    HomeOutlook { id: outlook; game: page.game }
    LadderModel { id: ladder; game: page.game }
    PuzzleShelf { id: puzzles; game: page.game }
    Curriculum { id: lessons; game: page.game }
    FriendMatches { id: friends }

    Item {
        id: board

        readonly property real sideWidth: 410

        anchors.centerIn: parent
        width: Math.min(parent.width - 2 * Theme.margin, 1500)
        height: Math.min(parent.height - 14, 790)

        NextStepPanel {
            id: hero
            width: board.width - board.sideWidth - Theme.gap
            height: tiles.y - Theme.gap
            focus: true
            outlook: outlook
            lessons: lessons
            rival: ladder.nextRival

            UnfinishedList {
                x: hero.width - width - Theme.margin
                y: Theme.margin
                width: hero.sceneWidth - 2 * Theme.margin
                outlook: outlook
                friends: friends
            }
        }
        ModeTiles {
            id: tiles
            y: footer.y - height - 8
            width: lesson.x - Theme.gap
            height: 120
            outlook: outlook
        }
        HomeLadder {
            id: climb
            x: board.width - width
            width: board.sideWidth
            height: Math.round(hero.height * 0.41)
            ladder: ladder
        }
        TodayPanel {
            x: climb.x
            y: climb.height + Theme.gap
            width: climb.width
            height: hero.height - y
            outlook: outlook
            puzzle: puzzles.daily
        }
        NextLessonTile {
            id: lesson
            x: board.width - width
            y: tiles.y
            width: 268
            height: tiles.height
            lessons: lessons
        }
        HomeFooter {
            id: footer
            y: board.height - height
            width: board.width
            height: 40
        }
    }
}
