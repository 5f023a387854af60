#pragma once

#include "engine/sets/set_file.h"

#include <QImage>

// Where the screens and the printed pages get their pictures. Any thread may call these.
namespace rr::art {

/// The window that a card's picture fills, in the units of the SVG files.
inline constexpr QSize kCardArtSize(240, 200);

/// Makes the user's pictures known for the rest of this run.
void shelve(const sets::Pictures& pictures);
/// Those of the shelved pictures that the set's cards use.
sets::Pictures picturesOf(const CardSet& set);
/// The user's picture that a name such as "cards/picture-…" stands for, cut to the shape of
/// kCardArtSize. Null for any other name.
QImage userPicture(const QString& name);

/// The SVG of resources/art by that name. A card whose art is unknown gets a plain mouse.
QByteArray svgNamed(const QString& name);
/// Our cards' pictures, as a card's `art` names them.
QStringList cardArtNames();

} // namespace rr::art
