import QtQuick
import QtQuick.Layouts
import RindRing

RowLayout {
    property alias title: heading.text

    Layout.fillHeight: false
    spacing: Theme.gap

    IconButton {
        objectName: "back"
        iconName: "back"
        text: qsTr("Back")
        onClicked: Navigation.back()
    }
    Heading {
        id: heading
        objectName: "headline"
        Layout.fillWidth: true
        size: 28
        color: Theme.cheese
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 18
        elide: Text.ElideRight
    }
}
