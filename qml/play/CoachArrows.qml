pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import RindRing

// The coach's arrows over a table: gold for the move, green for what it gains, red for the danger.
Item {
    id: drawing

    required property Item scope
    property list<coachArrow> arrows
    // Changes whenever things may have moved.
    property int layout: 0

    function itemNamed(name: string, within: Item): Item {
        if (within.objectName === name)
            return within;
        for (let index = 0; index < within.children.length; ++index) {
            const child = within.children[index];
            const found = child !== drawing && child.visible ? itemNamed(name, child) : null;
            if (found)
                return found;
        }
        return null;
    }

    // Empty for a thing that is not on the table, such as a card that is still to be drawn.
    function areaOf(name: string): rect {
        const named = itemNamed(name, scope);
        const shown = (named as HandCard)?.outline ?? (named as CellFront)?.outline ?? named;
        return shown ? shown.mapToItem(drawing, 0, 0, shown.width, shown.height) : Qt.rect(0, 0, 0, 0);
    }

    anchors.fill: parent
    onArrowsChanged: afterMotion.restart()
    onWidthChanged: afterMotion.restart()
    onHeightChanged: afterMotion.restart()

    Timer {
        id: afterMotion
        interval: Theme.ms(350)
        onTriggered: ++drawing.layout
    }
    Repeater {
        model: drawing.arrows

        Item {
            id: arrow

            required property coachArrow modelData
            readonly property rect from: drawing.layout >= 0 ? drawing.areaOf(modelData.from) : Qt.rect(0, 0, 0, 0)
            readonly property rect to: drawing.layout >= 0 ? drawing.areaOf(modelData.to) : Qt.rect(0, 0, 0, 0)
            readonly property bool isRing: modelData.from === modelData.to
            readonly property color tint: modelData.tone === ArrowTone.Move ? Theme.cheese
                : modelData.tone === ArrowTone.Gain ? Theme.lime : Theme.coral
            // A hit and the push that it causes run along one line, in opposite ways.
            readonly property real lift: modelData.tone === ArrowTone.Move ? 0 : to.x < from.x ? 30 : -30
            readonly property point start: Qt.point(from.x + from.width / 2,
                from.y + (modelData.from.startsWith("card:") ? 40 : from.height / 2 + lift))
            readonly property point end: Qt.point(to.x + to.width / 2, modelData.to === "pit" ? start.y : to.y + to.height / 2 + lift)
            readonly property real length: Math.max(40, Math.hypot(end.x - start.x, end.y - start.y) - 12)

            objectName: "coachArrow"
            visible: from.width > 0 && to.width > 0

            Box {
                x: arrow.to.x - 8
                y: arrow.to.y - 8
                width: arrow.to.width + 16
                height: arrow.to.height + 16
                visible: arrow.isRing
                radius: 18
                color: "transparent"
                border.color: Theme.ink
                border.width: 10

                Box {
                    anchors.fill: parent
                    anchors.margins: 2
                    radius: 16
                    color: "transparent"
                    border.color: arrow.tint
                    border.width: 6
                }
            }
            Shape {
                x: arrow.start.x
                y: arrow.start.y - height / 2
                width: arrow.length + 4
                height: 48
                visible: !arrow.isRing
                opacity: 0.92
                transformOrigin: Item.Left
                rotation: Math.atan2(arrow.end.y - arrow.start.y, arrow.end.x - arrow.start.x) * 180 / Math.PI
                antialiasing: true
                layer.enabled: GraphicsInfo.api !== GraphicsInfo.Software
                layer.samples: 4
                layer.smooth: true

                ShapePath {
                    fillColor: arrow.tint
                    strokeColor: Theme.ink
                    strokeWidth: 3
                    joinStyle: ShapePath.RoundJoin

                    PathPolyline {
                        path: [Qt.point(10, 20), Qt.point(arrow.length - 30, 16), Qt.point(arrow.length - 34, 4),
                               Qt.point(arrow.length, 24), Qt.point(arrow.length - 34, 44), Qt.point(arrow.length - 30, 32),
                               Qt.point(10, 28), Qt.point(10, 20)]
                    }
                }
            }
        }
    }
}
