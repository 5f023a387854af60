pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Opens the library, judged by the cards that are being edited, to pick a deck for a list of names.
IconButton {
    id: browser

    required property SetEditor editor
    property bool takesAny: false

    signal picked(string name)

    iconName: "gallery"
    text: qsTr("Choose from the library")
    onClicked: sheet.open()

    SheetOnDemand {
        id: sheet
        sourceComponent: DeckPickerSheet {
            library: DeckLibrary {}
            takesAny: browser.takesAny
            onAboutToShow: browser.editor.lendCardsTo(library)
            onPicked: key => browser.picked(library.at(library.indexOf(key)).name)
        }
    }
}
