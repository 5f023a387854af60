#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rr::files {

/// What a PNG's chunks or a JPEG's segments tell, with no pixel decoded. Qt's readers tell none of
/// this but the size: they fill a cut-off JPEG with grey, and carry text from file to file.
struct PictureFile {
    /// Nothing for a file of another kind.
    static std::optional<PictureFile> read(std::string_view bytes);

    std::uint32_t longestSide = 0;
    bool isWhole = false;
    /// The file without its author, comments, dates, place and camera.
    std::string withoutMetadata;
};

} // namespace rr::files
