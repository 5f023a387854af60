import QtQuick

// The root of every screen.
FocusScope {
    // Without it the screen has the whole stage, and Escape does not go back.
    property bool topBar: true
    // The tab to light.
    property string section
    // For the shortcut sheet: [{keys, action}].
    property var shortcuts: []
    // False while a screenshot should wait.
    property bool settled: true
    // Shown on the right of the top bar.
    property Item tools

    focus: true
}
