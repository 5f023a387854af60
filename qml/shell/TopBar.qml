pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Item {
    id: bar

    property string section
    property Item tools

    signal wantsCardSets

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
            Layout.rightMargin: 16 / Theme.textScale ** 4
            // Large text leaves room for the name of the game or that of the card set.
            visible: !cardSet.visible || Theme.textScale < 1.1
            text: "Rind & Ring"
            font.pixelSize: 25
            color: Theme.cheese
        }
        FixedRepeater {
            model: ["home", "library", "gallery", "history", "learn", "workshop"]

            Pressable {
                id: tab

                required property int index
                required property string modelData
                readonly property bool current: bar.section === modelData

                objectName: "tab:" + modelData
                implicitWidth: label.implicitWidth + 30 / Theme.textScale
                implicitHeight: 38
                text: [qsTr("Play"), qsTr("Decks"), qsTr("Gallery"), qsTr("History"), qsTr("Learn"),
                       qsTr("Workshop")][index]
                role: Accessible.PageTab
                isOn: current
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
        Item {
            Layout.fillWidth: true
            Layout.minimumWidth: cardSet.visible ? 90 : 0
            implicitHeight: cardSet.height

            PosterButton {
                id: cardSet

                readonly property gameSets active: Array.from(CardSets.games).find(sets => sets.game === Settings.game)

                objectName: "cardSet"
                x: parent.width - width
                width: Math.min(implicitWidth, parent.width)
                // The workshop has its own, and the lessons and the ladder keep to the built-in cards.
                visible: bar.section !== "workshop" && bar.section !== "learn" && Navigation.screen !== "ladder"
                horizontalPadding: 10
                iconName: "deck"
                text: active.name
                tone: active.builtIn ? "plain" : "good"
                Accessible.name: qsTr("Card set: %1").arg(text)
                onClicked: bar.wantsCardSets()
            }
        }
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
