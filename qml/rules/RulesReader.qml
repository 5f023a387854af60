pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RindRing

// A game's rules on one long page, beside the list of its chapters.
FocusScope {
    id: reader

    required property int game
    // If set, the rules give this match's cards and house numbers.
    property MatchController match
    // Room left free above the chapters.
    property real contentsTop: 0

    readonly property Flickable view: page
    readonly property list<int> chapters: book.chapters
    readonly property int currentChapter: flow.height > 0
        ? Array.from(chapters).filter(index => topOf(index) <= page.contentY + 60).length - 1 : 0

    function topOf(index: int): real {
        return parts.itemAt(index)?.y ?? 0;
    }

    function scrollTo(y: real) {
        page.cancelFlick();
        page.contentY = Math.max(0, Math.min(y, page.contentHeight - page.height));
    }

    function turnChapter(by: int) {
        scrollTo(topOf(chapters[Math.max(0, Math.min(currentChapter + by, chapters.length - 1))]));
    }

    onGameChanged: scrollTo(0)
    Keys.onUpPressed: scrollTo(page.contentY - 60)
    Keys.onDownPressed: scrollTo(page.contentY + 60)
    Keys.onLeftPressed: turnChapter(-1)
    Keys.onRightPressed: turnChapter(1)
    Keys.onPressed: event => {
        const screenful = page.height - 60;
        const distance = ({
            [Qt.Key_PageUp]: -screenful,
            [Qt.Key_PageDown]: screenful,
            [Qt.Key_Home]: -page.contentHeight,
            [Qt.Key_End]: page.contentHeight
        })[event.key];
        event.accepted = distance !== undefined;
        if (event.accepted)
            scrollTo(page.contentY + distance);
    }

    Rulebook {
        id: book
        game: reader.game
        match: reader.match
    }
    Column {
        id: contents
        y: reader.contentsTop
        width: 280
        spacing: 4

        Repeater {
            model: reader.chapters

            Pressable {
                id: link

                required property int index
                required property int modelData
                readonly property bool current: index === reader.currentChapter

                objectName: `chapter:${index}`
                width: contents.width
                height: 40
                text: index === 0 ? qsTr("In short") : book.blocks[modelData]?.text ?? ""
                onClicked: reader.scrollTo(reader.topOf(modelData))

                background: Box {
                    radius: 10
                    color: link.current ? Theme.cheese : link.hovered ? Theme.stone : "transparent"

                    FocusRing { visible: link.showsFocus }
                }
                PlainLabel {
                    anchors.fill: parent
                    leftPadding: Theme.margin
                    text: link.text
                    size: 18
                    weight: link.current ? Font.Bold : Font.Medium
                    color: link.current ? Theme.ink : Theme.paper
                    Accessible.ignored: true
                }
            }
        }
    }
    Panel {
        anchors.fill: parent
        anchors.leftMargin: contents.width + 20
        paper: true

        Flickable {
            id: page
            objectName: "rulesPage"
            anchors.fill: parent
            anchors.margins: 6
            // The last chapter can be brought to the top too.
            contentHeight: Math.max(flow.height + 48,
                flow.height > 0 ? reader.topOf(reader.chapters[reader.chapters.length - 1] ?? 0) + height : 0)
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            focus: true
            activeFocusOnTab: true
            Accessible.role: Accessible.Document
            Accessible.name: qsTr("Rules")
            T.ScrollBar.vertical: PosterScrollBar { color: Theme.soft }

            Column {
                id: flow
                x: Math.round((page.width - width) / 2)
                y: Theme.gap
                width: Math.min(page.width - 80, 780 * Theme.textScale)

                Repeater {
                    id: parts
                    model: book.blocks

                    RuleBlock { width: flow.width }
                }
            }
        }
        FocusRing {
            visible: page.activeFocus && Navigation.byKeyboard
            radius: 18
        }
    }
}
