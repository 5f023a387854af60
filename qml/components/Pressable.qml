import QtQuick
import QtQuick.Templates as T
import RindRing

// What all buttons share: hover, focus, an accessible name, and Enter as well as Space.
T.Button {
    id: button

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    hoverEnabled: true
    Accessible.name: text
    Keys.onReturnPressed: event => { if (!event.isAutoRepeat) button.clicked(); }
    Keys.onEnterPressed: event => { if (!event.isAutoRepeat) button.clicked(); }

    // Unlike visualFocus, this holds too when code moves the focus for someone at the keyboard.
    readonly property bool showsFocus: activeFocus && Navigation.byKeyboard

    HoverHandler { cursorShape: button.enabled ? Qt.PointingHandCursor : Qt.ArrowCursor }
}
