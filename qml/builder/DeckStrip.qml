pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Above the deck's list: its leader, the chiefs that it starts with, and how the list is arranged.
Item {
    id: strip

    required property DeckEditor editor
    required property DeckOutline outline
    required property CardPeek peek
    readonly property real starterWidth: Math.min(36, (led ? 90 : 160) / Math.max(1, starters.count))
    readonly property bool led: editor.leaders.length > 0

    signal wantsLeader

    implicitHeight: mentor.shown.school.key ? 14 + 24 * Theme.textScale : 32

    Row {
        height: parent.height
        spacing: 4

        Pressable {
            id: mentor

            readonly property cardData shown: strip.editor.leader

            objectName: "leader"
            width: arrange.x - 4 - starters.count * (strip.starterWidth + 4)
            height: parent.height
            visible: strip.led
            text: shown.valid ? shown.inLanguage(Settings.language).name : qsTr("Choose a leader")
            Accessible.name: shown.valid ? qsTr("Leader: %1").arg(text) : text
            Accessible.description: shown.school.name
            onHoveredChanged: hovered ? strip.peek.show(mentor, shown, false) : strip.peek.hide(mentor)
            onClicked: {
                strip.peek.hide(mentor);
                strip.wantsLeader();
            }
            background: Box {
                radius: height / 2
                color: Qt.lighter(mentor.shown.valid ? mentor.shown.school.color : Theme.cream, mentor.hovered ? 1.08 : 1)
                border.color: Theme.ink
                border.width: 2

                FocusRing {
                    visible: mentor.showsFocus
                    radius: height / 2
                }
            }

            LeaderBadge {
                visible: mentor.shown.valid
                size: parent.height
                leader: strip.editor.leader
            }
            PlainLabel {
                id: name
                x: mentor.shown.valid ? parent.height + 5 : 10
                y: school.visible ? 2 : 0
                width: parent.width - x - 28
                height: parent.height * (school.visible ? 0.52 : 1)
                text: mentor.text
                weight: Font.Bold
                color: Theme.ink
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 12
                elide: Text.ElideRight
                Accessible.ignored: true
            }
            PlainLabel {
                id: school
                objectName: "leaderSchool"
                x: name.x
                y: name.height
                width: name.width
                visible: text !== ""
                text: mentor.shown.inLanguage(Settings.language).school.name
                size: 13
                color: Theme.ink
                elide: Text.ElideRight
                Accessible.ignored: true
            }
            Icon {
                x: parent.width - 27
                anchors.verticalCenter: parent.verticalCenter
                name: "down"
                size: 20
                color: Theme.ink
            }
        }
        Repeater {
            id: starters
            model: strip.editor.starters

            Box {
                id: chief

                required property cardData modelData

                objectName: "starter:" + modelData.cardId
                width: strip.starterWidth
                height: strip.height
                radius: 7
                color: Theme.kindTint(modelData.kind)
                border.color: Theme.ink
                border.width: 1.5
                Accessible.role: Accessible.Graphic
                Accessible.name: modelData.spoken

                Art {
                    anchors.fill: parent
                    name: "cards/" + chief.modelData.art
                }
                HoverHandler {
                    onHoveredChanged: hovered ? strip.peek.show(chief, chief.modelData, true) : strip.peek.hide(chief)
                }
            }
        }
        PlainLabel {
            height: parent.height
            leftPadding: 3
            visible: !strip.led && starters.count > 0 && starters.count < 5
            text: qsTr("Starting chiefs")
            size: Math.min(15, 17 / Theme.textScale)
            color: Theme.soft
        }
    }
    Chip {
        id: arrange
        objectName: "arrange"
        anchors.right: parent.right
        height: parent.height
        horizontalPadding: 10
        iconName: "sort"
        text: qsTr("Sort")
        display: strip.led || Theme.textScale > 1.1 ? Pressable.IconOnly : Pressable.TextBesideIcon
        role: Accessible.ButtonMenu
        onClicked: {
            menu.active = true;
            (menu.item as PosterMenu).openAt(arrange, 0, height + 4);
        }
    }
    OnDemand {
        id: menu
        active: false
        sourceComponent: PosterMenu {
            id: options
            label: arrange.text

            MenuLine {
                objectName: "arrange:ByCost"
                menu: options
                text: qsTr("By cost")
                isOn: strip.outline.order === DeckOutline.ByCost
                iconName: isOn ? "check" : ""
                role: Accessible.RadioButton
                onTriggered: strip.outline.order = DeckOutline.ByCost
            }
            MenuLine {
                objectName: "arrange:ByName"
                menu: options
                text: qsTr("By name")
                isOn: strip.outline.order === DeckOutline.ByName
                iconName: isOn ? "check" : ""
                role: Accessible.RadioButton
                onTriggered: strip.outline.order = DeckOutline.ByName
            }
            MenuLine {
                objectName: "arrange:ByCopies"
                menu: options
                text: qsTr("By copies")
                isOn: strip.outline.order === DeckOutline.ByCopies
                iconName: isOn ? "check" : ""
                role: Accessible.RadioButton
                onTriggered: strip.outline.order = DeckOutline.ByCopies
            }
            Rectangle {
                width: parent.width
                height: 2
                color: Theme.stone
            }
            MenuLine {
                objectName: "arrange:Ungrouped"
                menu: options
                text: qsTr("In one list")
                isOn: strip.outline.grouping === DeckOutline.Ungrouped
                iconName: isOn ? "check" : ""
                role: Accessible.RadioButton
                onTriggered: strip.outline.grouping = DeckOutline.Ungrouped
            }
            MenuLine {
                objectName: "arrange:InKinds"
                menu: options
                text: qsTr("Grouped by kind")
                isOn: strip.outline.grouping === DeckOutline.InKinds
                iconName: isOn ? "check" : ""
                role: Accessible.RadioButton
                onTriggered: strip.outline.grouping = DeckOutline.InKinds
            }
            MenuLine {
                objectName: "arrange:InCosts"
                menu: options
                text: qsTr("Grouped by cost")
                isOn: strip.outline.grouping === DeckOutline.InCosts
                iconName: isOn ? "check" : ""
                role: Accessible.RadioButton
                onTriggered: strip.outline.grouping = DeckOutline.InCosts
            }
        }
    }
}
