pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import RindRing

// The viewer's win chance through the match. It is also the replay's slider.
Item {
    id: graph

    required property MatchReview review
    readonly property Replay replay: review.replay
    readonly property list<real> chances: review.chances
    readonly property var curve: Array.from(chances, (chance, position) => Qt.point(across(position), (1 - chance) * height))
    readonly property real known: across(Math.max(0, chances.length - 1))

    function across(position: int): real {
        return position * width / Math.max(1, replay.length);
    }

    objectName: "graph"
    activeFocusOnTab: true
    Accessible.role: Accessible.Slider
    Accessible.name: qsTr("Win chance through the match")
    Accessible.description: qsTr("Move %1 of %2").arg(replay.position).arg(replay.length)

    Rectangle {
        anchors.fill: parent
        color: Theme.night
    }
    Rectangle {
        width: graph.known
        height: parent.height
        color: graph.replay.side === 0 ? Theme.foePlate : Theme.ownPlate
    }
    Shape {
        anchors.fill: parent
        visible: graph.chances.length > 1
        layer.enabled: GraphicsInfo.api !== GraphicsInfo.Software
        layer.samples: 4
        layer.smooth: true
        layer.textureSize: Qt.size(width * Theme.artZoom, height * Theme.artZoom) // qmllint disable type

        ShapePath {
            strokeColor: "transparent"
            fillColor: graph.replay.side === 0 ? "#A5322C" : Theme.blue

            PathPolyline { path: [Qt.point(0, graph.height), ...graph.curve, Qt.point(graph.known, graph.height)] }
        }
        ShapePath {
            strokeColor: Theme.paper
            strokeWidth: 2
            joinStyle: ShapePath.RoundJoin
            fillColor: "transparent"

            PathPolyline { path: graph.curve }
        }
    }
    Rectangle {
        y: parent.height / 2
        width: parent.width
        height: 1
        color: Theme.paper
        opacity: 0.4
    }
    Repeater {
        model: [100, 50, 0]

        PlainLabel {
            required property int index
            required property int modelData

            x: -width - 6
            y: index * (graph.height - height) / 2
            text: qsTr("%1%").arg(modelData)
            font.pixelSize: 14
            color: Theme.mute
            Accessible.ignored: true
        }
    }
    Rectangle {
        x: graph.across(graph.replay.position) - 1
        y: -4
        width: 3
        height: parent.height + 8
        color: Theme.cheese
    }
    MouseArea {
        function seek(x: real) {
            const position = Math.round(x / width * graph.replay.length);
            if (position !== graph.replay.position)
                graph.replay.seek(position);
        }

        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        onPressed: mouse => seek(mouse.x)
        onPositionChanged: mouse => seek(mouse.x)
    }
    Repeater {
        model: graph.review.marks

        GradeMark {
            id: mark

            required property reviewMark modelData

            x: graph.across(modelData.position) - size / 2
            y: (1 - (graph.chances[modelData.position] ?? 0.5)) * graph.height - size / 2
            size: 16 + 3 * label
            label: modelData.label

            MouseArea {
                anchors.fill: parent
                onClicked: graph.replay.seek(mark.modelData.position)
            }
        }
    }
    FocusRing {
        radius: 6
        visible: graph.activeFocus && Navigation.byKeyboard
    }
}
