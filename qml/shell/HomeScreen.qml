import QtQuick
import RindRing

Page {
    section: "home"

    Flow {
        anchors.fill: parent
        anchors.margins: Theme.margin
        spacing: Theme.gap

        CardDetail { card: Services.card("affinage", "elder") }
        CardDetail { card: Services.card("ring", "check-hook") }
        CardBack { game: "ring" }
        PosterButton { text: "Rind & Ring"; tone: "main"; big: true }
        PosterButton { text: "Rind & Ring"; iconName: "undo" }
        Chip { text: "Troops"; kind: "troop" }
        Tag { text: "Legal: 40 cards"; iconName: "check" }
        Field { iconName: "search"; placeholderText: "Search" }
        GameChoice { value: "ring" }
    }
}
