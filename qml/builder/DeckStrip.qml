pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Above the deck's list: the chiefs that it starts with, and how the list is arranged.
Item {
    id: strip

    required property DeckEditor editor
    required property DeckOutline outline
    required property CardPeek peek

    implicitHeight: 32

    Row {
        height: parent.height
        spacing: 4

        Repeater {
            id: starters
            model: strip.editor.starters

            Box {
                id: chief

                required property cardData modelData

                objectName: "starter:" + modelData.cardId
                width: Math.min(36, 160 / starters.count)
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
            visible: starters.count > 0 && starters.count < 5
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
        display: Theme.textScale > 1.1 ? Pressable.IconOnly : Pressable.TextBesideIcon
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
