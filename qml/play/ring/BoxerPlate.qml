import QtQuick
import RindRing

Item {
    id: plate

    required property ringBoxer row
    readonly property int side: row.player.side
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
        face: plate.row.player.face
        side: plate.side
        size: 80
        border.color: plate.row.player.active ? Theme.cheese : Theme.paper
    }
    Heading {
        x: plate.fromEdge(98, width)
        y: 5
        width: 260 - piles.width
        height: 32
        text: plate.row.player.name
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
        player: plate.row.player
    }
    Gauge {
        objectName: "life:" + plate.objectName
        x: plate.fromEdge(92, width)
        y: 38
        mirrored: plate.side === 1
        icon: "heart"
        tint: "#FF6B5E"
        value: plate.row.life
        after: plate.row.lifeAfter
        most: plate.row.mostLife
        Accessible.name: qsTr("Life %1 of %2").arg(value).arg(most)

        Term { word: "life" }
    }
    Gauge {
        objectName: "energy:" + plate.objectName
        x: plate.fromEdge(92, width)
        y: 70
        mirrored: plate.side === 1
        icon: "bolt"
        tint: Theme.cheese
        figureColor: Theme.cheese
        value: plate.row.energy
        after: plate.row.energyAfter
        most: plate.row.mostEnergy
        Accessible.name: qsTr("Energy %1 of %2").arg(value).arg(most)

        Term { word: "energy" }
    }
}
