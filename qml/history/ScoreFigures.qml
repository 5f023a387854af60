import QtQuick
import RindRing

// A score with its interval, as a bar and in figures, and how many matches it rests on.
Item {
    id: cell

    property historyScore figures
    property bool detailed: false
    readonly property int games: figures.games
    readonly property string spoken: `${score.text}, ${sample.text}`

    function points(share: real): int {
        return Math.round(100 * share);
    }

    PlainLabel {
        id: score
        objectName: "score"
        width: 52 * Theme.textScale
        height: parent.height
        text: cell.games ? qsTr("%1%").arg(cell.points(cell.figures.score)) : "–"
        size: 19
        weight: Font.ExtraBold
        fontSizeMode: Text.HorizontalFit
    }
    IntervalBar {
        id: bar
        x: score.width + 6
        y: 3
        width: parent.width - x
        visible: cell.games > 0
        value: cell.figures.score
        low: cell.figures.low
        high: cell.figures.high
    }
    PlainLabel {
        id: sample
        objectName: "sample"
        x: bar.x
        y: 24
        width: bar.width
        height: parent.height - y - 2
        visible: cell.games > 0
        text: qsTr("%1–%2%").arg(cell.points(bar.low)).arg(cell.points(bar.high)) + " · " + qsTr("%Ln match(es)", "", cell.games)
              + (cell.detailed ? " · " + qsTr("%L1 W, %L2 D, %L3 L").arg(cell.figures.wins).arg(cell.figures.draws).arg(cell.figures.losses) : "")
        size: 14
        color: Theme.mute
        fontSizeMode: Text.HorizontalFit
    }
}
