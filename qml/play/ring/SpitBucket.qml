import QtQuick
import RindRing

// Takes the lifted card, or one dropped on it.
Pressable {
    id: bucket

    required property RingModel table
    readonly property bool ready: table.canSpit && table.selectedCard !== ""
    readonly property bool aimedAt: ready && (hovered || drop.containsDrag || showsFocus)

    objectName: "bucket"
    focusPolicy: Qt.TabFocus
    text: qsTr("Spit bucket")
    Accessible.description: table.spitNote
    onClicked: table.spitSelected()
    onAimedAtChanged: Later.call(() => table.previewSpit(aimedAt))

    background: Box {
        radius: Theme.radius
        visible: bucket.ready
        color: Qt.alpha(border.color, bucket.aimedAt ? 0.3 : 0.1)
        border.color: bucket.table.spitEndsCombat ? Theme.cheese : Theme.lime
        border.width: 3
    }

    Art {
        anchors.horizontalCenter: parent.horizontalCenter
        y: bucket.height - 218
        width: 102
        height: 136
        name: "parts/bucket"
        opacity: bucket.table.canSpit || !bucket.table.deciding ? 1 : 0.55
        rotation: bucket.aimedAt ? 8 : 0

        Behavior on rotation { NumberAnimation { duration: Theme.ms(120) } }

        Term { word: "spit" }
        HintBadge { visible: bucket.table.spitHinted }
    }
    Heading {
        x: 4
        y: bucket.height - 80
        width: parent.width - 8
        height: 28
        text: bucket.text
        size: 20
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        Accessible.ignored: true
    }
    PlainLabel {
        x: 4
        y: bucket.height - 52
        width: parent.width - 8
        height: 20
        text: qsTr("1 card for 1 energy")
        size: 15
        color: Theme.mute
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
    }
    Tag {
        objectName: "spitNote"
        anchors.horizontalCenter: parent.horizontalCenter
        y: bucket.height - height - 4
        scale: Math.min(1, (bucket.width + 12) / width)
        visible: text !== ""
        text: bucket.table.spitNote
        iconName: bucket.table.spitEndsCombat ? "warning" : ""
        color: bucket.table.spitEndsCombat ? Theme.cheese : Theme.cellar
        textColor: bucket.table.spitEndsCombat ? Theme.ink : Theme.mute
    }
    FocusRing { visible: bucket.showsFocus }
    DropArea {
        id: drop
        anchors.fill: parent
        onDropped: bucket.table.spitSelected()
    }
}
