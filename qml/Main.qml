import QtQuick
import RindRing

Window {
    id: window

    // Whether a first start offers the tutorials.
    property bool greets: false
    property bool abandonsWork: false
    readonly property bool holdsWork: DataFolder.holdsWork && !abandonsWork
    readonly property Page page: loader.item as Page
    readonly property bool settled: !move.running && page !== null && page.settled
    readonly property real zoom: Math.min(width / Theme.stageWidth, height / Theme.stageHeight)
    readonly property real pixelRatio: Screen.devicePixelRatio

    function load() {
        loader.source = "";
        loader.setSource(Navigation.source, Navigation.properties);
        if (page && !page.topBar)
            Navigation.neverReturnHere();
        loader.forceActiveFocus();
    }

    title: "Rind & Ring"
    color: Theme.night

    onClosing: close => {
        close.accepted = !holdsWork;
        if (!close.accepted)
            sheets.show("UnsavedSheet");
    }
    onZoomChanged: {
        Theme.zoom = zoom;
        resized.restart();
    }
    onPixelRatioChanged: Theme.pixelRatio = pixelRatio
    Component.onCompleted: {
        Theme.pixelRatio = pixelRatio;
        Theme.zoom = zoom;
        Theme.artZoom = zoom;
        load();
        // A failure comes first, and the welcome then waits for the next start.
        if (greets && Navigation.screen === "home" && !Settings.value("welcomed") && !Problems.problem) {
            Settings.setValue("welcomed", true);
            sheets.show("WelcomeDialog");
        }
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
        function onNotified(text: string) {
            toast.show(text);
        }
    }
    Connections {
        target: CardSets

        // A screen reads its cards when it opens. Only the workshop follows them.
        function onSwitched() {
            if (Navigation.screen !== "workshop")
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

        Art {
            anchors.fill: parent
            visible: stage.framed
            name: "frames/wall"
            fillMode: Image.PreserveAspectCrop
            detail: 0.5
        }
        TopBar {
            id: bar
            z: 1
            width: parent.width
            visible: stage.framed
            section: window.page?.section ?? ""
            tools: window.page?.tools ?? null
            onWantsCardSets: sheets.show("SetChooserSheet")
        }
        Loader {
            id: loader
            anchors.fill: parent
            anchors.topMargin: window.page === null || stage.framed ? bar.height : 0
            focus: true
        }
    }
    Item {
        // Over the layer of popups, whose z is 1000001. It has no size, as a modal popup drops the
        // wheel wherever the topmost item is not one of its own.
        z: 1000002
        scale: Theme.zoom
        transformOrigin: Item.TopLeft

        WordLayer {
            id: words
            stage: stage
            page: window.page
        }
        Toast {
            id: toast
            x: (stage.width - width) / 2
            y: stage.height - height - 36
        }
    }
    AppSheets {
        id: sheets
        host: stage
        page: window.page
        onAbandoned: {
            window.abandonsWork = true;
            window.close();
        }
    }

    Shortcut {
        sequences: ["F1"]
        onActivated: Navigation.showShortcuts()
    }
    Shortcut {
        sequences: ["Shift+F1"]
        context: Qt.ApplicationShortcut
        onActivated: words.listAll()
    }
    Shortcut {
        sequences: ["Ctrl+,"]
        onActivated: Navigation.showSettings()
    }
    Shortcut {
        sequences: ["Ctrl+M"]
        context: Qt.ApplicationShortcut
        onActivated: {
            Settings.muted = !Settings.muted;
            Navigation.notify(Settings.muted ? qsTr("Sound off") : qsTr("Sound on"));
        }
    }
    Shortcut {
        sequences: ["Ctrl+Q"]
        context: Qt.ApplicationShortcut
        onActivated: window.close()
    }
}
