import QtQuick
import RindRing

// A chief as it follows the pointer.
Item {
    id: chief

    required property AffinageModel table
    property int spot: -1

    function pickUp(from: int) {
        spot = from;
        table.pickUp(from);
    }

    function follow(point: point) {
        x = point.x;
        y = point.y;
        Drag.active = true;
    }

    function letGo() {
        const landed = Drag.target !== null;
        Drag.drop();
        spot = -1;
        if (!landed)
            table.cancel();
    }

    z: 10
    visible: Drag.active

    TroopFigure {
        x: -width / 2
        y: -height * 0.7
        rotation: 8
        opacity: 0.9
        card: chief.table.card(chief.table.inspect(chief.spot).cardId)
        spot: Math.max(0, chief.spot)
        standing: false
    }
}
