import QtQuick
import RindRing

// The lifted card as it follows the pointer. It hangs below it, so that the target stays in sight.
Item {
    id: ghost

    required property TableModel table

    function follow(point: point) {
        x = point.x;
        y = point.y;
        Drag.active = true;
    }

    function letGo(overItsPlace: bool) {
        if (!Drag.active)
            return;
        const landed = Drag.target !== null;
        Drag.drop();
        if (!landed && !overItsPlace)
            table.cancel();
    }

    z: 10
    visible: Drag.active && table.selectedCard !== ""

    CardFace {
        x: 6
        y: 10
        width: 84
        rotation: 8
        card: ghost.table.card(ghost.table.selectedCard)
        own: true
        rim: Theme.white
        Accessible.ignored: true
    }
}
