import QtQuick
import QtQuick.Layouts
import RindRing

// The rules over a table, so that a match need not be left to look something up.
Sheet {
    id: sheet

    required property MatchController match

    title: qsTr("Rules")
    sheetWidth: 1240
    firstFocus: pages

    RulesReader {
        id: pages
        Layout.fillWidth: true
        Layout.preferredHeight: sheet.bodyRoom
        // No game, no pages to lay out.
        game: sheet.visible ? sheet.match.game : Game.None
        match: sheet.match
    }
}
