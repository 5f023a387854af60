import QtQuick
import QtQuick.Shapes
import RindRing

// How well the user played, and the move on which the match turned.
Panel {
    id: panel

    required property MatchDigest digest
    readonly property digestWords words: digest.words
    readonly property bool graded: digest.ready && words.accuracy >= 0
    readonly property real textX: 166

    signal watchWanted

    paper: true
    implicitHeight: 270

    Caption {
        x: 8
        y: 16
        width: 134
        text: qsTr("Accuracy")
        color: Theme.soft
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
    }
    Shape {
        id: dial

        property real share: panel.graded ? panel.words.accuracy : panel.digest.ready ? 0 : panel.digest.job.progress

        x: 20
        y: (panel.height - height) / 2
        width: 110
        height: 110

        ShapePath {
            strokeColor: "#EBDFC6"
            strokeWidth: 13
            fillColor: "transparent"

            PathAngleArc { centerX: 55; centerY: 55; radiusX: 47; radiusY: 47; sweepAngle: 360 }
        }
        ShapePath {
            strokeColor: panel.graded ? Theme.green : Theme.mute
            strokeWidth: 13
            fillColor: "transparent"

            PathAngleArc { centerX: 55; centerY: 55; radiusX: 47; radiusY: 47; startAngle: -90; sweepAngle: 360 * dial.share }
        }
    }
    CardText {
        objectName: "resultAccuracy"
        anchors.centerIn: dial
        width: 72
        text: panel.graded ? qsTr("%1%").arg(Math.round(100 * panel.words.accuracy)) : panel.digest.ready ? "–" : "…"
        size: 29
        weight: Font.ExtraBold
        Accessible.ignored: false
    }
    PlainLabel {
        x: 8
        y: panel.height - height - 16
        width: 134
        text: panel.words.mistakes
        size: 16
        weight: Font.DemiBold
        color: Theme.soft
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 11
        elide: Text.ElideRight
    }
    Rectangle {
        x: 149
        y: 16
        width: 2
        height: panel.height - 32
        color: "#EBDFC6"
    }
    Caption {
        x: panel.textX
        y: 16
        width: panel.width - x - 16
        text: panel.words.when ? qsTr("The turning point") + " · " + panel.words.when : qsTr("The turning point")
        color: Theme.soft
        fontSizeMode: Text.HorizontalFit
    }
    PlainLabel {
        objectName: "turningPoint"
        x: panel.textX
        y: 42
        width: (card.visible ? card.x - 12 : panel.width - 16) - x
        height: watch.y - y - 8
        text: panel.digest.ready ? panel.words.text : qsTr("The coach is going over the match…")
        size: 20
        weight: Font.DemiBold
        color: panel.digest.ready ? Theme.ink : Theme.soft
        lineHeight: 1.15
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
    }
    PosterButton {
        id: watch
        objectName: "watchTurningPoint"
        x: panel.textX
        y: panel.height - height - 12
        visible: panel.digest.ready
        iconName: "eye"
        text: qsTr("Watch it")
        onClicked: panel.watchWanted()
    }
    CardFace {
        id: card
        x: panel.width - width - 18
        y: (panel.height - height) / 2 + 10
        width: 112
        rotation: 4
        visible: card.card.valid
        card: panel.words.card
    }
}
