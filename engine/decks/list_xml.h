#pragma once

#include "engine/decks/list_line.h"

namespace rr {

/// The lines of a deck from Cockatrice (.cod), MTGO or Lackey (.dek) or OCTGN (.o8d). Nothing if
/// the text is not XML.
std::optional<std::vector<ListLine>> scanXmlList(std::string_view text, const CardNames& names);

} // namespace rr
