pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Window {
    id: window

    // Whether a first start offers the tutorials.
    property bool greets: false
    readonly property Page page: loader.item as Page
    readonly property bool settled: !move.running && page !== null && page.settled
    readonly property real zoom: Math.min(width / Theme.stageWidth, height / Theme.stageHeight)

    function load() {
        loader.source = "";
        loader.setSource(Navigation.source, Navigation.properties);
        if (page && !page.topBar)
            Navigation.neverReturnHere();
        loader.forceActiveFocus();
    }

    title: "Rind & Ring"
    color: Theme.night
    visible: true

    onZoomChanged: {
        Theme.zoom = zoom;
        resized.restart();
    }
    Component.onCompleted: {
        Theme.zoom = zoom;
        Theme.artZoom = zoom;
        load();
    }

    Timer {
        id: resized
        interval: 100
        onTriggered: Theme.artZoom = window.zoom
    }
    Timer {
        id: move
        interval: 0
        onTriggered: window.load()
    }
    Connections {
        target: Navigation

        // Later, as the handler that asked is still running inside the old screen.
        function onMoved() {
            move.restart();
        }
    }

    FocusScope {
        id: stage

        readonly property bool framed: window.page !== null && window.page.topBar

        width: window.width / Theme.zoom
        height: window.height / Theme.zoom
        scale: Theme.zoom
        transformOrigin: Item.TopLeft
        focus: true
        Keys.onEscapePressed: if (framed) Navigation.back()

        Loader {
            id: loader
            anchors.fill: parent
            focus: true
        }
    }
}
