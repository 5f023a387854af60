import QtQuick
import QtQuick.Templates as T
import RindRing

// What all buttons share: hover, focus, an accessible name, and Enter as well as Space.
T.Button {
    id: button

    // For a screen reader, in place of Accessible.role, which Qt overwrites on a button.
    property int role: Accessible.Button
    // Checked or selected, as the role has it.
    property bool isOn: false
    // Whether a double click counts twice, as on a plus or a minus.
    property bool repeats: autoRepeat

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    hoverEnabled: true
    Accessible.name: text
    onIsOnChanged: ScreenReader.tellToggled(button)
    Keys.onReturnPressed: event => { if (!event.isAutoRepeat) button.clicked(); }
    Keys.onEnterPressed: event => { if (!event.isAutoRepeat) button.clicked(); }

    // Unlike visualFocus, this holds too when code moves the focus for someone at the keyboard.
    readonly property bool showsFocus: activeFocus && Navigation.byKeyboard

    HoverHandler { cursorShape: button.enabled ? Qt.PointingHandCursor : Qt.ArrowCursor }
}
