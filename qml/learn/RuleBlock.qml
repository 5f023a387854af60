import QtQuick

// One of Rulebook.blocks.
Loader {
    required property var block
    readonly property var views: ({
        heading: "RuleHeading.qml",
        text: "RuleText.qml",
        picture: "RulePicture.qml",
        row: "RuleRow.qml",
        card: "RuleCard.qml"
    })

    Accessible.role: block.type === "heading" ? Accessible.Heading
        : block.type === "picture" ? Accessible.Graphic : Accessible.StaticText
    Accessible.name: block.spoken
    Component.onCompleted: setSource(views[block.type], {block: block})
}
