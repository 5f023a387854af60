import QtQuick
import QtQuick.Layouts
import RindRing

// The order of the cards to choose from, and whether they are a grid or a list.
BenchTab {
    id: tab

    required property CardGallery gallery
    required property bool listed

    signal wantsListed(bool listed)

    controls: [
        Caption {
            Layout.fillWidth: true
            text: Theme.textScale < 1.1 ? qsTr("%n card(s)", "", tab.gallery.count) : ""
        },
        Picker {
            objectName: "order"
            implicitWidth: 60 + 130 * Theme.textScale
            label: qsTr("Sort by")
            options: [{value: CardGallery.Best, text: qsTr("By cost")}, {value: CardGallery.ByName, text: qsTr("By name")},
                      {value: CardGallery.ByKind, text: qsTr("By kind")}, {value: CardGallery.ByPower, text: qsTr("By strength")}]
            value: tab.gallery.order
            onChosen: value => tab.gallery.order = value
        },
        Choice {
            objectName: "view"
            label: qsTr("View")
            options: [{value: "grid", text: qsTr("Grid")}, {value: "list", text: qsTr("List")}]
            value: tab.listed ? "list" : "grid"
            onChosen: value => tab.wantsListed(value === "list")
        }
    ]
}
