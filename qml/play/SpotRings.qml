pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Rings round the things that a lesson points at, found by their objectName.
Item {
    id: rings

    required property MatchController match
    required property Item scope

    function itemNamed(name: string, within: Item): Item {
        if (within.objectName === name)
            return within;
        for (let index = 0; index < within.children.length; ++index) {
            const found = itemNamed(name, within.children[index]);
            if (found)
                return found;
        }
        return null;
    }

    Repeater {
        model: rings.match.highlights

        Box {
            id: ring

            required property string modelData

            function place() {
                const named = rings.itemNamed(modelData, rings.scope);
                // A card or a cell says where it shows, which is not quite where it is clicked.
                const target = (named as HandCard)?.outline ?? (named as CellFront)?.outline ?? named;
                visible = target !== null && target.visible;
                if (!target)
                    return;
                const inset = modelData === "hand" ? 20 : 0;
                const area = target.mapToItem(rings, -8, inset - 8, target.width + 16, target.height + 16 - 1.5 * inset);
                x = Math.max(0, area.x);
                y = Math.max(0, area.y);
                width = Math.min(area.right, rings.scope.width) - x;
                height = area.bottom - y;
            }

            objectName: "highlight"
            radius: 18
            border.color: Theme.ink
            border.width: 8
            color: "transparent"
            Component.onCompleted: {
                place();
                afterMotion.start();
            }

            Box {
                anchors.fill: parent
                anchors.margins: 2
                radius: 16
                color: "transparent"
                border.color: Theme.cheese
                border.width: 4
            }
            SequentialAnimation on opacity {
                running: !Theme.reducedMotion
                loops: 3

                NumberAnimation { to: 0.35; duration: 400 }
                NumberAnimation { to: 1; duration: 400 }
            }
            Timer {
                id: afterMotion
                interval: Theme.ms(300)
                onTriggered: ring.place()
            }
            Connections {
                target: rings.match

                function onChanged() {
                    afterMotion.restart();
                }
            }
            Connections {
                target: rings.scope

                function onWidthChanged() {
                    afterMotion.restart();
                }
                function onHeightChanged() {
                    afterMotion.restart();
                }
            }
        }
    }
}
