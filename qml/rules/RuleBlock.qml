import QtQuick
import RindRing

Loader {
    required property rulebookBlock modelData
    readonly property string view: ({
        [RuleKind.Heading]: "Heading",
        [RuleKind.Text]: "Text",
        [RuleKind.Picture]: "Picture",
        [RuleKind.Row]: "Row",
        [RuleKind.Card]: "Card"
    })[modelData.kind]

    objectName: "rule:" + view.toLowerCase()
    Accessible.role: modelData.kind === RuleKind.Heading ? Accessible.Heading
        : modelData.kind === RuleKind.Picture ? Accessible.Graphic : Accessible.StaticText
    Accessible.name: modelData.spoken
    Component.onCompleted: setSource(`Rule${view}.qml`, {block: modelData})
}
