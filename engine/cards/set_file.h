#pragma once

#include "engine/core/problem.h"
#include "engine/match/legality.h"

#include <functional>

// A card set as one JSON file, and its cards as a spreadsheet's CSV.
namespace rr::sets {

/// From this format on, a file may hold the set's identity beside its document.
inline constexpr int kFormatWithIdentity = 2;
inline constexpr std::size_t kMaxSetFileBytes = 64U << 20;
inline constexpr std::size_t kMaxPictureBytes = 1U << 20;
/// Of all a set's pictures together, so that its file stays within the limit above.
inline constexpr std::size_t kMaxPicturesBytes = 40U << 20;
inline constexpr int kMaxPictureSide = 2048;

/// PNG or JPEG files, by the name that a card's `art` gives them.
using Pictures = std::map<std::string, std::string, std::less<>>;

/// The name under which a picture is kept. It depends only on the bytes.
std::string pictureName(std::string_view bytes);

/// What a file says about which set it is.
struct SetHeading {
    GameId game = GameId::Affinage;
    std::string name{};     ///< Whole, however long. Empty for a CSV.
    std::string identity{}; ///< The same in every export of one set. Empty if the file has none.
    bool cardsOnly = false; ///< The file is a CSV.
};

struct SetReading {
    CardSetPtr set; ///< Null if there is a problem.
    SetHeading heading;
    Pictures pictures;
    std::vector<Problem> problems;
    std::vector<Problem> notes; ///< What was filled in or passed over.
    CardCounts fitted;          ///< Copies added to the standard deck to keep it legal.
};

/// The set that a file would be a new version of; null if there is none.
using EarlierVersion = std::function<CardSetPtr(const SetHeading&)>;

/// Turns a picture's "data" field into its bytes, or throws InputError.
using PictureReader = std::function<std::string(std::string_view data)>;

/// Reads JSON or CSV. Cards keep the ids and numbers that they have in the earlier version. A CSV
/// holds only cards, so it gets its name and rules from that version, or else from the one of
/// `bases` whose game it is for. The engine knows no picture format: see files/card_set_file.h.
SetReading readSetFile(
    std::string_view text, std::span<const CardSetPtr> bases, const EarlierVersion& earlier = {},
    const PictureReader& readPicture = [](std::string_view data) { return std::string(data); });

/// With those of `pictures` that the cards use, which must be text already.
std::string setFileText(const CardSet& set, const Pictures& pictures,
                        std::string_view identity = {});

} // namespace rr::sets
