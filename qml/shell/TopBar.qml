pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Item {
    id: bar

    property string section
    property Item tools

    implicitHeight: 60

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        spacing: 6

        Art {
            Layout.preferredWidth: 42
            Layout.preferredHeight: 42
            name: "app-icon"
        }
        Heading {
            Layout.leftMargin: 4
            Layout.rightMargin: 36 / Theme.textScale ** 4
            text: "Rind & Ring"
            font.pixelSize: 25
            color: Theme.cheese
        }
        Repeater {
            model: ["home", "builder", "gallery", "history", "learn"]

            Pressable {
                id: tab

                required property int index
                required property string modelData
                readonly property bool current: bar.section === modelData

                objectName: "tab:" + modelData
                implicitWidth: label.implicitWidth + 36
                implicitHeight: 38
                text: [qsTr("Play"), qsTr("Decks"), qsTr("Gallery"), qsTr("History"), qsTr("Learn")][index]
                Accessible.role: Accessible.PageTab
                Accessible.selected: current
                onClicked: if (Navigation.screen !== modelData) Navigation.switchTo(modelData)

                background: Box {
                    radius: height / 2
                    color: tab.current ? Theme.stone : tab.hovered ? Theme.cellar : "transparent"

                    FocusRing {
                        visible: tab.showsFocus
                        radius: height / 2
                    }
                }
                PlainLabel {
                    id: label
                    anchors.centerIn: parent
                    text: tab.text
                    size: 18
                    weight: Font.DemiBold
                    color: tab.current ? Theme.paper : Theme.mute
                    Accessible.ignored: true
                }
                Shortcut {
                    sequences: ["Ctrl+" + (tab.index + 1)]
                    enabled: bar.visible
                    onActivated: tab.clicked()
                }
            }
        }
        Item { Layout.fillWidth: true }
        Item {
            Layout.rightMargin: 6
            implicitWidth: bar.tools?.width ?? 0
            implicitHeight: bar.tools?.height ?? 0
            children: bar.tools ? [bar.tools] : []
        }
        IconButton {
            objectName: "settings"
            iconName: "settings"
            text: qsTr("Settings")
            onClicked: Navigation.showSettings()
        }
    }
}
