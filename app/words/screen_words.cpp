#include "app/words/screen_words.h"

#include "app/base/language.h"
#include "app/words/term_area.h"

#include <QAbstractTextDocumentLayout>
#include <QCollator>
#include <QTextBlock>
#include <QTextDocument>

#include <ranges>

namespace rr::app {
namespace {

/// A Text item's words, laid out again as the item has them, since it does not say where they are.
class Typeset {
public:
    explicit Typeset(const QQuickItem& item) : item_(item) {
        auto font = item.property("font").value<QFont>();
        // The size that a text shrunk to fit has ended up with.
        const auto fitted =
            item.property("fontInfo").value<QJSValue>().property("pixelSize").toInt();
        if (fitted > 0)
            font.setPixelSize(fitted);
        QTextOption option(Qt::Alignment(item.property("horizontalAlignment").toInt()));
        option.setWrapMode(static_cast<QTextOption::WrapMode>(item.property("wrapMode").toInt()));
        option.setUseDesignMetrics(true);
        document_.setDefaultFont(font);
        document_.setDefaultTextOption(option);
        document_.setDocumentMargin(0);
        document_.setTextWidth(item.width() - figure("leftPadding") - figure("rightPadding"));
        const QString text = item.property("text").toString();
        if (item.property("textFormat").toInt() == Qt::PlainText)
            document_.setPlainText(QString(text).replace('\n', QChar::LineSeparator));
        else
            document_.setHtml(text);
    }

    [[nodiscard]] QString text() const { return document_.firstBlock().text(); }

    /// In the item: one for each line that the words are on.
    [[nodiscard]] QList<QRectF> areasOf(int start, int length) const {
        document_.documentLayout()->documentSize(); // Lays it out.
        const QTextLayout& layout = *document_.firstBlock().layout();
        const int lines = std::max(1, item_.property("lineCount").toInt());
        const qreal pitch = figure("contentHeight") / lines;
        QList<QRectF> areas;
        for (int index = 0; index < std::min(lines, layout.lineCount()); ++index) {
            const QTextLine line = layout.lineAt(index);
            const int first = std::max(start, line.textStart());
            const int last = std::min(start + length, line.textStart() + line.textLength());
            if (first < last)
                areas << QRectF(figure("leftPadding") + line.cursorToX(first),
                                top() + index * pitch, line.cursorToX(last) - line.cursorToX(first),
                                pitch);
        }
        return areas;
    }

private:
    [[nodiscard]] qreal figure(const char* name) const { return item_.property(name).toReal(); }
    [[nodiscard]] qreal top() const {
        const qreal spare = item_.height() - figure("topPadding") - figure("bottomPadding") -
                            figure("contentHeight");
        const int alignment = item_.property("verticalAlignment").toInt();
        return figure("topPadding") + (alignment == Qt::AlignVCenter  ? spare / 2
                                       : alignment == Qt::AlignBottom ? spare
                                                                      : 0);
    }

    const QQuickItem& item_;
    QTextDocument document_;
};

bool isInSight(const QQuickItem& item) {
    return item.isVisible() && item.opacity() > 0;
}

QRectF sceneAreaOf(const QQuickItem& item) {
    return item.mapRectToScene({{}, item.size()});
}

CardData cardOf(const QQuickItem& item) {
    return item.property("card").value<CardData>();
}

Explanation explanationOf(const TermArea& term) {
    Explanation explanation = Lexicon::ofWord(term.word);
    explanation.note = term.note;
    return explanation;
}

bool hidesWhatIsBehind(const QQuickItem& item) {
    constexpr float kOpaqueEnough = 0.7F;
    return cardOf(item).valid() ||
           (item.inherits("QQuickRectangle") &&
            item.property("color").value<QColor>().alphaF() * item.opacity() > kOpaqueEnough);
}

/// Goes through the items at a point from front to back.
class Probe {
public:
    Probe(QPointF point, const Lexicon& lexicon) : point_(point), lexicon_(lexicon) {}

    /// True once there is no use in going on.
    bool visit(const QQuickItem& item, bool readsText) {
        const bool inside = item.contains(item.mapFromScene(point_));
        if (!isInSight(item) || (item.clip() && !inside) || item.objectName() == "wordLayer")
            return false;
        readsText &= !item.inherits("QQuickAbstractButton") && !cardOf(item).valid();
        QList<QQuickItem*> children = item.childItems();
        std::ranges::stable_sort(children, {}, &QQuickItem::z);
        for (const QQuickItem* child : std::views::reverse(children)) {
            if (visit(*child, readsText))
                return true;
        }
        if (!inside)
            return false;
        if (const auto* term = qobject_cast<const TermArea*>(&item))
            found = {explanationOf(*term), sceneAreaOf(item)};
        else if (readsText && item.inherits("QQuickText"))
            read(item);
        return found || hidesWhatIsBehind(item);
    }

    std::optional<Sighting> found;

private:
    void read(const QQuickItem& item) {
        const Typeset typeset(item);
        for (const Lexicon::Mention& mention : lexicon_.mentionsIn(typeset.text())) {
            for (const QRectF& area : typeset.areasOf(mention.start, mention.length)) {
                if (area.contains(item.mapFromScene(point_)))
                    found = {mention.explanation, item.mapRectToScene(area)};
            }
        }
    }

    QPointF point_;
    const Lexicon& lexicon_;
};

void gather(const QQuickItem& item, QRectF window, const Lexicon& lexicon,
            QHash<QString, Explanation>& byKey) {
    if (!isInSight(item) || item.objectName() == "wordLayer")
        return;
    if (item.clip())
        window &= sceneAreaOf(item);
    for (const QQuickItem* child : item.childItems())
        gather(*child, window, lexicon, byKey);
    if (!window.intersects(sceneAreaOf(item)))
        return;
    const auto add = [&](const Explanation& explanation) {
        if (!byKey.contains(explanation.key))
            byKey[explanation.key] = explanation;
    };
    if (const auto* term = qobject_cast<const TermArea*>(&item)) {
        add(Lexicon::ofWord(term->word));
    } else if (const CardData card = cardOf(item); card.valid()) {
        add(Lexicon::ofCard(card));
    } else if (item.inherits("QQuickText")) {
        for (const Lexicon::Mention& mention : lexicon.mentionsIn(Typeset(item).text()))
            add(mention.explanation);
    }
}

} // namespace

std::optional<Sighting> sightingAt(QQuickItem* root, QPointF point, const Lexicon& lexicon) {
    Probe probe(point, lexicon);
    probe.visit(*root, true);
    return probe.found && !probe.found->explanation.key.isEmpty() ? probe.found : std::nullopt;
}

QList<Explanation> everythingInSight(QQuickItem* root, const Lexicon& lexicon) {
    QHash<QString, Explanation> byKey;
    gather(*root, sceneAreaOf(*root), lexicon, byKey);
    byKey.remove({});
    QList<Explanation> all = byKey.values();
    const QCollator collator(uiLocale());
    std::ranges::sort(all, [&](const Explanation& one, const Explanation& another) {
        if (one.card.valid() != another.card.valid())
            return another.card.valid();
        return collator.compare(one.title, another.title) < 0;
    });
    return all;
}

} // namespace rr::app
