pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RindRing

// The real choices of a review, under their turns. The lit one is about to be played on the table.
ListView {
    id: list

    required property MatchReview review
    readonly property int position: review.replay.position

    function follow() {
        forceLayout();
        let row = 0;
        while (row < count - 1 && review.at(row).move < position)
            ++row;
        if (count > 0)
            positionViewAtIndex(row, ListView.Contain);
    }

    // To the listed move before or after the present one.
    function stepRows(by: int) {
        for (let index = by > 0 ? 0 : count - 1; index >= 0 && index < count; index += by) {
            const move = review.at(index).move;
            if ((move - position) * by > 0)
                return review.replay.seek(move);
        }
    }

    objectName: "moves"
    model: review
    cacheBuffer: 0
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    currentIndex: -1
    activeFocusOnTab: true
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Moves")
    onPositionChanged: follow()
    onCountChanged: Later.call(follow)
    T.ScrollBar.vertical: PosterScrollBar {}
    delegate: Item {
        id: entry

        required property reviewMove row

        width: list.width - 12
        height: line.height + (row.when ? 8 + 14 * Theme.textScale : 0)

        Caption {
            x: 8
            y: 6
            visible: text !== ""
            text: entry.row.when
            size: 12
            Accessible.ignored: true
        }
        Box {
            id: line

            readonly property reviewMove row: entry.row
            readonly property bool lit: row.move === list.position

            objectName: "move:" + row.move
            y: entry.height - height
            width: parent.width
            height: 14 + 20 * Theme.textScale
            radius: 8
            color: lit ? Theme.paper : hover.hovered ? Theme.stone : "transparent"
            Accessible.role: Accessible.ListItem
            Accessible.name: `${row.when} ${list.review.replay.names[row.side]}, ${row.text}, ${row.labelName} ${percent.text}`
            Accessible.selected: lit

            HoverHandler { id: hover }
            TapHandler { onTapped: list.review.replay.seek(line.row.move) }
            // The sides differ by indent as well as by colour.
            Portrait {
                id: badge
                x: line.row.side === 0 ? 8 : 28
                anchors.verticalCenter: parent.verticalCenter
                size: 28
                side: line.row.side
                face: line.row.art ? "cards/" + line.row.art : list.review.replay.match.portraits[line.row.side]
            }
            PlainLabel {
                x: badge.x + 34
                width: (mark.visible ? mark.x : percent.x) - x - 4
                height: parent.height
                text: line.row.text
                size: 16
                weight: line.row.label || line.lit ? Font.Bold : Font.Medium
                color: line.lit ? Theme.ink : Theme.paper
                wrapMode: Text.Wrap
                fontSizeMode: Text.Fit
                minimumPixelSize: 11
                elide: Text.ElideRight
            }
            GradeMark {
                id: mark
                x: percent.x - size - 2
                anchors.verticalCenter: parent.verticalCenter
                label: line.row.label
            }
            PlainLabel {
                id: percent
                x: parent.width - width - 6
                width: 44 * Theme.textScale
                height: parent.height
                text: line.row.chance < 0 ? "" : qsTr("%1%").arg(Math.round(100 * line.row.chance))
                size: 15
                weight: Font.Bold
                color: line.lit ? Theme.ink : Theme.mute
                horizontalAlignment: Text.AlignRight
                fontSizeMode: Text.HorizontalFit
            }
        }
    }

    FocusRing {
        parent: list
        anchors.margins: 0
        radius: 8
        visible: list.activeFocus && Navigation.byKeyboard
    }
}
