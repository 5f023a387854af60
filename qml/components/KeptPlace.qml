import QtQuick
import RindRing

// Keeps how far a view is scrolled, and its current item. `ready` waits for the view's rows.
Kept {
    id: place

    required property Flickable view
    readonly property ListView list: view as ListView
    readonly property GridView grid: view as GridView
    property int index
    property real offset

    function goBack() {
        if (list) {
            list.currentIndex = Math.min(index, list.count - 1);
            list.forceLayout();
        } else if (grid) {
            grid.currentIndex = Math.min(index, grid.count - 1);
            grid.forceLayout();
        }
        const last = view.contentHeight - view.height + view.bottomMargin;
        view.contentY = view.originY + Math.max(-view.topMargin, Math.min(offset, last));
    }

    properties: ["index", "offset"]
    onKeeping: {
        index = list?.currentIndex ?? grid?.currentIndex ?? 0;
        offset = view.contentY - view.originY;
    }
    // Later, as the view may not have its size yet.
    onRestored: soon.start()

    readonly property Timer soon: Timer {
        interval: 0
        onTriggered: place.goBack()
    }
}
