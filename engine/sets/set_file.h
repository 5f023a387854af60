#pragma once

#include "engine/match/legality.h"

// A card set as one JSON file, and its cards as a spreadsheet's CSV.
namespace rr::sets {

inline constexpr std::size_t kMaxSetFileBytes = 64U << 20;
inline constexpr std::size_t kMaxPictureBytes = 1U << 20;
/// Of all a set's pictures together, so that its file stays within the limit above.
inline constexpr std::size_t kMaxPicturesBytes = 40U << 20;
inline constexpr int kMaxPictureSide = 2048;

/// PNG or JPEG files, by the name that a card's `art` gives them.
using Pictures = std::map<std::string, std::string, std::less<>>;

/// The name under which a picture is kept. It depends only on the bytes.
std::string pictureName(std::string_view bytes);

struct SetReading {
    CardSetPtr set; ///< Null if there is a problem.
    Pictures pictures;
    std::vector<std::string> problems; ///< In English. Each names its card and field.
    std::vector<std::string> notes;    ///< What was filled in or passed over.
    CardCounts fitted;                 ///< Copies added to the standard deck to keep it legal.
    bool cardsOnly = false;            ///< The file was a CSV.
};

/// Reads JSON or CSV, in any of the encodings of a deck list. A CSV holds only cards, so it gets
/// its name and rules from the one of `bases` whose game it is for.
SetReading readSetFile(std::string_view bytes, std::span<const CardSetPtr> bases);

/// With a line for each card, and those of `pictures` that the cards use.
std::string setFileText(const CardSet& set, const Pictures& pictures);

} // namespace rr::sets
