#pragma once

#include "app/words/lexicon.h"

#include <QQuickItem>

// Reads what a window shows, so that no screen has to mark its words.
namespace rr::app {

struct Sighting {
    Explanation explanation;
    QRectF area; ///< In the scene.
};

/// What stands at a point of the scene, unless something covers it. Words on a button or on a card
/// are passed over: the one is there to be pressed, and the other has its own enlargement.
std::optional<Sighting> sightingAt(QQuickItem* root, QPointF point, const Lexicon& lexicon);

/// All that is in sight, each once: the words and then the cards, in alphabetical order.
QList<Explanation> everythingInSight(QQuickItem* root, const Lexicon& lexicon);

} // namespace rr::app
