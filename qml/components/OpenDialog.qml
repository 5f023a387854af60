import QtQuick
import QtQuick.Dialogs
import RindRing

// Asks for a file to open. Its filter ignores case, since cameras and Windows write DECK.TXT.
FileDialog {
    id: dialog

    // Such as "Pictures (*.png *.jpg)".
    property string filter

    readonly property FallbackFileDialog fallback: FallbackFileDialog {}

    acceptLabel: qsTr("Open")
    rejectLabel: qsTr("Cancel")
    nameFilters: [filter.replace(/\((.*)\)$/, (all, globs) => `(${globs} ${globs.toUpperCase()})`), qsTr("All files (*)")]
    onVisibleChanged: if (visible) fallback.ignoreCase()
}
