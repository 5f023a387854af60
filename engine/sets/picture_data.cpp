#include "engine/sets/picture_data.h"

#include "engine/core/random.h"
#include "engine/sets/picture_file.h"
#include "engine/sets/set_file.h"

#include <fmt/format.h>

namespace rr::sets {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::uint32_t bigEndian(std::string_view bytes, std::size_t at, std::size_t length) {
    std::uint32_t number = 0;
    for (const unsigned char byte : bytes.substr(std::min(at, bytes.size()), length))
        number = number << 8 | byte;
    return number;
}

} // namespace

std::string pictureName(std::string_view bytes) {
    std::uint64_t hash = 0;
    for (const unsigned char byte : bytes)
        hash = scramble(hash + byte + 1);
    return fmt::format("picture-{:016x}", hash);
}

std::string pictureText(std::string_view bytes) {
    const std::optional<PictureFile> file = PictureFile::read(bytes);
    if (file)
        bytes = file->withoutMetadata;
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t length = std::min<std::size_t>(3, bytes.size() - at);
        const std::uint32_t group = bigEndian(bytes, at, length) << (8 * (3 - length));
        for (std::size_t symbol = 0; symbol < 4; ++symbol)
            text += symbol <= length ? kBase64[group >> (18 - 6 * symbol) & 63] : '=';
    }
    return text;
}

std::string pictureFromText(std::string_view text) {
    if (text.starts_with("data:"))
        text.remove_prefix(text.find(',') + 1);
    std::string bytes;
    std::uint32_t pending = 0;
    int pendingBits = 0;
    for (const char symbol : text) {
        if (symbol == '=' || symbol == '\n' || symbol == '\r' || symbol == ' ')
            continue;
        const std::size_t value = kBase64.find(symbol);
        if (value == std::string_view::npos)
            throw InputError("is not base 64");
        pending = pending << 6 | static_cast<std::uint32_t>(value);
        pendingBits += 6;
        if (pendingBits >= 8) {
            pendingBits -= 8;
            bytes += static_cast<char>(pending >> pendingBits);
        }
        if (bytes.size() > kMaxPictureBytes)
            throw InputError(fmt::format("takes over {} MB", kMaxPictureBytes >> 20));
    }
    std::optional<PictureFile> file = PictureFile::read(bytes);
    if (file && !file->isWhole)
        throw InputError("is cut off");
    if (!file || file->longestSide == 0)
        throw InputError("is neither a PNG nor a JPEG");
    if (file->longestSide > kMaxPictureSide)
        throw InputError(fmt::format("has a side of over {} pixels", kMaxPictureSide));
    return std::move(file->withoutMetadata);
}

} // namespace rr::sets
