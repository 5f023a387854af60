import QtQuick
import QtQuick.Templates as T
import RindRing

// A list that is one tab stop. Its delegates show the focus, from `showsFocus`.
ListView {
    readonly property bool showsFocus: activeFocus && Navigation.byKeyboard

    // Qt 6.4 warns when a row goes while its delegate is being made ahead of need.
    cacheBuffer: 0
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    activeFocusOnTab: count > 0 || activeFocus
    Accessible.role: Accessible.List
    T.ScrollBar.vertical: PosterScrollBar {}
}
