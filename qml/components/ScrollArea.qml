import QtQuick
import QtQuick.Templates as T
import RindRing

// A column that scrolls when it must, and is then a tab stop, so that the arrow keys can read it.
FocusScope {
    id: area

    default property alias content: column.data
    property alias spacing: column.spacing
    property alias barColor: bar.color
    readonly property real innerWidth: width - 14
    readonly property bool overflows: column.height > height + 1

    function scrollBy(distance: real) {
        flick.contentY = Math.max(0, Math.min(flick.contentY + distance, column.height - height));
    }

    implicitHeight: column.height
    activeFocusOnTab: overflows || activeFocus
    Accessible.role: Accessible.Pane
    Keys.onUpPressed: scrollBy(-40)
    Keys.onDownPressed: scrollBy(40)

    Flickable {
        id: flick
        anchors.fill: parent
        contentHeight: column.height
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: PosterScrollBar { id: bar }

        Column {
            id: column
            width: area.innerWidth
        }
    }
    FocusRing {
        visible: area.activeFocus && Navigation.byKeyboard
        radius: 10
    }
}
