import QtQuick
import RindRing

// A win rate, as a figure and a bar, with the wins and losses that make it.
Item {
    id: cell

    property historyScore figures
    readonly property int games: figures.games
    readonly property string spoken: `${score.text}, ${tally.text}`

    PlainLabel {
        id: score
        objectName: "score"
        width: 52 * Theme.textScale
        height: parent.height
        text: cell.games ? qsTr("%1%").arg(Math.round(100 * cell.figures.score)) : "–"
        size: 19
        weight: Font.ExtraBold
        fontSizeMode: Text.HorizontalFit
    }
    Box {
        id: track
        x: score.width + 6
        y: 8
        width: parent.width - x
        height: 14
        visible: cell.games > 0
        radius: 7
        color: Theme.night

        Box {
            objectName: "winBar"
            width: parent.width * cell.figures.score
            height: parent.height
            visible: width > 0
            radius: Math.min(7, width / 2)
            color: Theme.lime
        }
    }
    WinsAndLosses {
        id: tally
        objectName: "sample"
        x: track.x
        y: 25
        width: track.width
        height: parent.height - y - 2
        figures: cell.figures
        size: 15
        fontSizeMode: Text.HorizontalFit
    }
}
