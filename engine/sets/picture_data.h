#pragma once

#include <string>
#include <string_view>

// A picture inside a set's file. The engine draws nothing, so it reads only a picture's header.
namespace rr::sets {

/// In base 64, without its metadata.
std::string pictureText(std::string_view bytes);
/// Takes base 64, alone or as a "data:" address. Throws InputError unless that holds a whole PNG or
/// JPEG within kMaxPictureBytes and kMaxPictureSide. The metadata is dropped.
std::string pictureFromText(std::string_view text);

} // namespace rr::sets
