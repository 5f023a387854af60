#include "engine/remote/secrets.h"

#include "engine/core/random.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <algorithm>

namespace rr::remote {

std::string newSecret() {
    std::array<unsigned char, kSecretDigits / 2> bytes{};
    if (RAND_bytes(bytes.data(), bytes.size()) != 1)
        throw std::runtime_error("the system gives no secure randomness");
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string digestOf(std::string_view bytes) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

bool isHex(std::string_view text, std::size_t digits) {
    return text.size() == digits && text.find_first_not_of("0123456789abcdef") == text.npos;
}

std::string commitmentTo(std::string_view share, CardIds deck) {
    std::ranges::sort(deck);
    return digestOf(fmt::format("commitment {} {}", share, fmt::join(deck, " ")));
}

Deal dealFrom(std::string_view hostShare, std::string_view guestShare) {
    const std::string mix = digestOf(fmt::format("deal {} {}", hostShare, guestShare));
    const std::uint64_t bits = std::stoull(mix.substr(0, 16), nullptr, 16);
    return {bits & kMaxSeed, static_cast<Seat>(bits >> 63)};
}

} // namespace rr::remote
