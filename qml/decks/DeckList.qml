pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The decks of a DeckLibrary, of which one is chosen: by click, with the arrow keys, or in the
// whole library, which the button below opens.
Item {
    id: picker

    required property DeckLibrary library
    property string chosenKey
    // Whether a deck that is not legal can be chosen.
    property bool takesAny: true
    // The chosen deck's cards, in a line.
    property string listing
    // How to play it, or the user's notes.
    property string plan
    property bool wasLoaded: false
    readonly property string label: Accessible.name

    signal picked(string key)

    function follow() {
        list.forceLayout();
        // The saved decks arrive above the built-in ones, and would stay out of sight.
        if (library.loaded && !wasLoaded)
            list.positionViewAtBeginning();
        wasLoaded = library.loaded;
        list.currentIndex = library.indexOf(chosenKey);
        listing = library.listing(chosenKey);
        plan = library.notesOn(chosenKey);
        list.positionViewAtIndex(list.currentIndex, ListView.Contain);
    }

    function step(by: int) {
        for (let next = list.currentIndex + by; next >= 0 && next < list.count; next += by) {
            if (takesAny || library.at(next).legal) {
                picked(library.at(next).key);
                return;
            }
        }
    }

    Accessible.role: Accessible.Grouping
    onChosenKeyChanged: follow()

    KeyList {
        id: list
        width: parent.width
        height: browse.y - 4
        model: picker.library
        keyNavigationEnabled: false
        activeFocusOnTab: true
        spacing: 6
        topMargin: 4
        bottomMargin: 4
        Accessible.name: picker.label
        Keys.onUpPressed: picker.step(-1)
        Keys.onLeftPressed: picker.step(-1)
        Keys.onDownPressed: picker.step(1)
        Keys.onRightPressed: picker.step(1)
        delegate: DeckTile {
            width: list.width - 18
            height: 24 + 38 * Theme.textScale
            // A view moves its delegates along one side only, so the inset on the other is a transform.
            transform: Translate { x: 4 }
            chosen: row.key === picker.chosenKey
            showsFocus: chosen && list.showsFocus
            opacity: row.legal || picker.takesAny ? 1 : 0.7
            onPicked: {
                list.forceActiveFocus();
                if (row.legal || picker.takesAny)
                    picker.picked(row.key);
                else
                    Navigation.notify(picker.library.whyNotPlayable(row.key));
            }
        }

        FocusRing {
            parent: list
            anchors.margins: 0
            visible: list.showsFocus && list.currentIndex < 0
        }
    }
    Chip {
        id: browse
        objectName: picker.objectName + "Browse"
        x: 4
        y: parent.height - height
        width: parent.width - 18
        height: 32
        iconName: "search"
        text: qsTr("All %n deck(s)", "", picker.library.count)
        role: Accessible.Button
        onClicked: whole.open()
    }
    SheetOnDemand {
        id: whole
        sourceComponent: DeckPickerSheet {
            title: picker.label
            library: picker.library
            chosenKeys: [picker.chosenKey]
            takesAny: picker.takesAny
            onPicked: key => picker.picked(key)
        }
    }
    Connections {
        target: picker.library

        function onDecksChanged() {
            picker.follow();
        }
    }
}
