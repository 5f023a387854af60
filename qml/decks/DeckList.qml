pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RindRing

// The decks of a DeckLibrary, of which one is chosen, by click or with the arrow keys.
ListView {
    id: list

    required property DeckLibrary library
    property string chosenKey
    // Whether a deck that is not legal can be chosen.
    property bool takesAny: true
    readonly property bool across: orientation === ListView.Horizontal
    // The chosen deck's cards, in a line.
    property string listing
    // How to play it, or the user's notes.
    property string plan
    property bool wasLoaded: false

    signal picked(string key)

    function follow() {
        forceLayout();
        // The saved decks arrive above the built-in ones, and would stay out of sight.
        if (library.loaded && !wasLoaded)
            positionViewAtBeginning();
        wasLoaded = library.loaded;
        currentIndex = library.indexOf(chosenKey);
        listing = library.listing(chosenKey);
        plan = library.notesOn(chosenKey);
        positionViewAtIndex(currentIndex, ListView.Contain);
    }

    function step(by: int) {
        for (let next = currentIndex + by; next >= 0 && next < count; next += by) {
            if (takesAny || library.at(next).legal) {
                picked(library.at(next).key);
                return;
            }
        }
    }

    model: library
    cacheBuffer: 0
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    highlightMoveDuration: 0
    activeFocusOnTab: true
    Accessible.role: Accessible.List
    T.ScrollBar.vertical: PosterScrollBar {}
    T.ScrollBar.horizontal: PosterScrollBar {}
    Keys.onUpPressed: step(-1)
    Keys.onLeftPressed: step(-1)
    Keys.onDownPressed: step(1)
    Keys.onRightPressed: step(1)
    onChosenKeyChanged: follow()

    spacing: 6
    leftMargin: across ? 4 : 0
    rightMargin: leftMargin
    topMargin: across ? 0 : 4
    bottomMargin: topMargin
    delegate: DeckTile {
        width: list.across ? 216 * Theme.textScale : list.width - 18
        height: list.across ? list.height - 16 : 50 + 16 * Theme.textScale
        // A view moves its delegates along one side only, so the inset on the other is a transform.
        transform: Translate { x: list.across ? 0 : 4; y: list.across ? 4 : 0 }
        chosen: row.key === list.chosenKey
        opacity: row.legal || list.takesAny ? 1 : 0.7
        onPicked: {
            list.forceActiveFocus();
            if (row.legal || list.takesAny)
                list.picked(row.key);
            else
                Navigation.notify(qsTr("“%1” is not legal yet. Finish it under Decks.").arg(row.name));
        }
    }

    FocusRing {
        parent: list
        anchors.margins: 0
        visible: list.activeFocus && Navigation.byKeyboard && list.currentIndex < 0
    }
    WheelHandler {
        enabled: list.across
        onWheel: event => list.flick(event.angleDelta.y * 8, 0)
    }
    Connections {
        target: list.library

        function onDecksChanged() {
            list.follow();
        }
    }
}
