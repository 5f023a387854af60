pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// What is behind a cell's troop: a chief's gold, or the light on an actor or a legal target.
OnDemand {
    id: ground

    required property cellarCell row
    readonly property int spot: row.spot
    property bool previewed

    x: Cellar.xOf(spot)
    y: Cellar.yOf(spot)
    active: row.chief || row.acting || row.lit || row.hinted

    sourceComponent: Niche {
        readonly property bool hostile: ground.row.use === CellUse.Attack

        color: ground.row.acting ? Theme.cream : !ground.row.lit && !ground.row.chief ? Qt.alpha(Theme.cheese, 0.25)
            : !ground.row.lit || ground.row.use === CellUse.Pick ? "#E0A535"
            : Qt.lighter(hostile ? "#8F2723" : Theme.green, ground.previewed ? 1.35 : 1)
        rim: ground.row.acting ? Theme.white : !ground.row.lit ? Theme.cheese : hostile ? Theme.coral : Theme.lime
    }
}
