#pragma once

#include "engine/cards/set_file.h"

#include <QImage>

// Where the screens and the printed pages get their pictures. Any thread may call these.
namespace rr::art {

/// The window that a card's picture fills, in the units of the SVG files.
inline constexpr QSize kCardArtSize(240, 200);

/// Makes the user's pictures known for the rest of this run.
void shelve(const sets::Pictures& pictures);
/// Gives the bytes of a picture that is not shelved, or none. It is asked each time, on any thread.
using PictureSource = std::function<std::string(const std::string& art)>;
/// Takes the place of the shelved pictures, and of any source before it.
void drawFrom(PictureSource source);
/// Those of the user's pictures that the set's cards use.
sets::Pictures picturesOf(const CardSet& set);
/// The user's picture that a name such as "cards/picture-…" stands for, cut to the shape of
/// kCardArtSize. Null for any other name.
QImage userPicture(const QString& name);

/// The SVG of resources/art by that name. A card whose art is unknown gets a plain mouse.
/// "boxers/WHO/POSE", or "boxers/WHO/POSE/WEAR", is put together from that folder's parts.
/// WHO may end with "+GLOVES".
QByteArray svgNamed(const QString& name);
/// Our cards' pictures, as a card's `art` names them.
QStringList cardArtNames();

} // namespace rr::art
