#pragma once

#include "engine/cards/set_file.h"
#include "files/reader.h"

// A card set's file with its pictures, which travel in base 64 and without their metadata.
namespace rr::files {

/// As sets::readSetFile. The file's own note comes first among the reading's.
sets::SetReading readCardSet(const TextFile& file, std::span<const CardSetPtr> bases,
                             const sets::EarlierVersion& earlier = {});
std::string cardSetText(const CardSet& set, sets::Pictures pictures,
                        std::string_view identity = {});

/// Takes base 64, alone or as a "data:" address. Throws InputError unless that holds a whole PNG or
/// JPEG within the limits of a set's picture.
std::string pictureFromBase64(std::string_view text);

} // namespace rr::files
