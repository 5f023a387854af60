pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// What is behind a cell's troop: a chief's gold, or the light of a legal target.
OnDemand {
    id: ground

    required property int spot
    required property bool chief
    required property bool lit
    required property string use
    property bool previewed

    x: Cellar.xOf(spot)
    y: Cellar.yOf(spot)
    active: chief || lit

    sourceComponent: Niche {
        readonly property bool hostile: ground.use === "attack"

        color: !ground.lit || ground.use === "pick" ? "#E0A535"
            : Qt.lighter(hostile ? "#8F2723" : Theme.green, ground.previewed ? 1.35 : 1)
        rim: !ground.lit ? Theme.cheese : hostile ? Theme.coral : Theme.lime
    }
}
