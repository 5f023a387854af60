import QtQuick
import RindRing

Text {
    property real size: 17
    property int weight: Font.Medium

    color: Theme.paper
    textFormat: Text.PlainText
    font.family: Theme.sans
    font.pixelSize: Theme.fontSize(size)
    font.weight: weight
    // Hinted advances would be uneven once the stage is scaled.
    font.hintingPreference: Font.PreferNoHinting
    // Both fonts sit high on their line.
    topPadding: Math.round(size * 0.14)
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
