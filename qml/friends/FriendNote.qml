import QtQuick
import QtQuick.Layouts
import RindRing

// A few sentences behind an icon. One that is `alarming` is read out as it appears.
RowLayout {
    id: note

    property alias text: words.text
    property alias iconName: glyph.name
    property bool alarming: false
    readonly property color color: alarming ? Theme.coral : Theme.paper

    Layout.fillWidth: true
    Layout.fillHeight: false
    visible: text !== ""
    spacing: 10
    onTextChanged: if (alarming && text) ScreenReader.announce(words, text)

    Icon {
        id: glyph
        Layout.alignment: Qt.AlignTop
        size: 24
        color: note.alarming ? Theme.coral : Theme.cheese
    }
    PlainLabel {
        id: words
        Layout.fillWidth: true
        size: 16
        color: note.color
        wrapMode: Text.Wrap
        lineHeight: 1.15
        Accessible.role: note.alarming ? Accessible.Notification : Accessible.StaticText
    }
}
