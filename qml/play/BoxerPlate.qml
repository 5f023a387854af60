import QtQuick
import RindRing

Item {
    id: plate

    required property int side
    required property string name
    required property string face
    required property bool active
    required property int handSize
    required property int deckSize
    required property int discardSize
    required property int life
    required property int lifeAfter
    required property int mostLife
    required property int energy
    required property int energyAfter
    required property int mostEnergy
    required property TableSheets sheets

    function fromEdge(inset: real, size: real): real {
        return side === 0 ? inset : width - inset - size;
    }

    objectName: side === 0 ? "me" : "foe"
    width: 374
    height: 106

    PlateShape {
        anchors.fill: parent
        side: plate.side
    }
    Portrait {
        x: plate.fromEdge(8, size)
        y: 13
        face: plate.face
        side: plate.side
        size: 80
        border.color: plate.active ? Theme.cheese : Theme.paper
    }
    Heading {
        x: plate.fromEdge(98, width)
        y: 5
        width: 260 - piles.width
        height: 32
        text: plate.name
        size: 23
        horizontalAlignment: plate.side === 0 ? Text.AlignLeft : Text.AlignRight
        fontSizeMode: Text.Fit
        minimumPixelSize: 14
        elide: Text.ElideRight
    }
    PileCounters {
        id: piles
        x: plate.fromEdge(362 - width, width)
        y: 7
        compact: true
        sheets: plate.sheets
        side: plate.side
        handSize: plate.handSize
        deckSize: plate.deckSize
        discardSize: plate.discardSize
    }
    Gauge {
        objectName: "life:" + plate.objectName
        x: plate.fromEdge(92, width)
        y: 38
        mirrored: plate.side === 1
        icon: "heart"
        tint: "#FF6B5E"
        value: plate.life
        after: plate.lifeAfter
        most: plate.mostLife
        Accessible.name: qsTr("Life %1 of %2").arg(value).arg(most)
    }
    Gauge {
        objectName: "energy:" + plate.objectName
        x: plate.fromEdge(92, width)
        y: 70
        mirrored: plate.side === 1
        icon: "bolt"
        tint: Theme.cheese
        figureColor: Theme.cheese
        value: plate.energy
        after: plate.energyAfter
        most: plate.mostEnergy
        Accessible.name: qsTr("Energy %1 of %2").arg(value).arg(most)
    }
}
