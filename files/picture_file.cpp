#include "files/picture_file.h"

#include <algorithm>
#include <array>

namespace rr::files {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::string_view kJpegStart = "\xFF\xD8";

/// The second byte of a JPEG's markers, from ITU-T T.81, table B.1.
enum JpegMarker : std::uint8_t {
    BaselineFrame = 0xC0,
    ProgressiveFrame = 0xC2,
    FirstRestart = 0xD0,
    LastRestart = 0xD7,
    EndOfImage = 0xD9,
    Jfif = 0xE0,
    ColourProfile = 0xE2,
    AdobeColours = 0xEE,
    LastApplication = 0xEF,
    Comment = 0xFE,
    Fill = 0xFF,
};

std::uint32_t numberAt(std::string_view bytes, std::size_t at, std::size_t length) {
    std::uint32_t number = 0;
    for (const unsigned char byte : bytes.substr(std::min(at, bytes.size()), length))
        number = number << 8 | byte;
    return number;
}

PictureFile readPng(std::string_view bytes) {
    constexpr std::size_t kChunkFrame = 12; // A length, a type and a checksum.
    constexpr std::array<std::string_view, 5> kMetadata{"tEXt", "zTXt", "iTXt", "eXIf", "tIME"};
    PictureFile file{.withoutMetadata = std::string(kPngSignature)};
    bytes.remove_prefix(kPngSignature.size());
    while (!file.isWhole && bytes.size() >= kChunkFrame) {
        const std::string_view chunk = bytes.substr(0, kChunkFrame + numberAt(bytes, 0, 4));
        const std::string_view type = chunk.substr(4, 4);
        if (type == "IHDR")
            file.longestSide = std::max(numberAt(chunk, 8, 4), numberAt(chunk, 12, 4));
        if (std::ranges::find(kMetadata, type) == kMetadata.end())
            file.withoutMetadata += chunk;
        file.isWhole = type == "IEND";
        bytes.remove_prefix(chunk.size());
    }
    return file;
}

/// Passes over fill bytes and a scan's data, where FF is followed by 0 or by a restart marker.
std::size_t nextJpegMarker(std::string_view bytes) {
    std::size_t at = bytes.find('\xFF');
    for (; at != std::string_view::npos; at = bytes.find('\xFF', at + 1)) {
        const std::uint32_t code = numberAt(bytes, at + 1, 1);
        if (code != 0 && code != Fill && (code < FirstRestart || code > LastRestart))
            break;
    }
    return at;
}

bool isJpegMetadata(std::uint32_t marker) {
    return marker == Comment || (marker > Jfif && marker <= LastApplication &&
                                 marker != ColourProfile && marker != AdobeColours);
}

PictureFile readJpeg(std::string_view bytes) {
    PictureFile file{.withoutMetadata = std::string(kJpegStart)};
    bytes.remove_prefix(kJpegStart.size());
    while (!file.isWhole) {
        const std::size_t at = nextJpegMarker(bytes);
        if (at == std::string_view::npos)
            break;
        const std::uint32_t marker = numberAt(bytes, at + 1, 1);
        file.isWhole = marker == EndOfImage;
        const std::string_view segment =
            bytes.substr(at, 2 + (file.isWhole ? 0 : numberAt(bytes, at + 2, 2)));
        if (marker >= BaselineFrame && marker <= ProgressiveFrame)
            file.longestSide = std::max(numberAt(segment, 5, 2), numberAt(segment, 7, 2));
        file.withoutMetadata += bytes.substr(0, at);
        if (!isJpegMetadata(marker))
            file.withoutMetadata += segment;
        bytes.remove_prefix(at + segment.size());
    }
    return file;
}

} // namespace

std::optional<PictureFile> PictureFile::read(std::string_view bytes) {
    if (bytes.starts_with(kPngSignature))
        return readPng(bytes);
    if (bytes.starts_with(kJpegStart))
        return readJpeg(bytes);
    return std::nullopt;
}

} // namespace rr::files
