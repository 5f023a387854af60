#pragma once

#include "engine/match/card_set.h"

// Secrets, and the deal that two of them settle. All are in lower-case hexadecimal.
namespace rr::remote {

/// 128 bits: an invitation's secret, a server's pass, a seat's key.
inline constexpr std::size_t kSecretDigits = 32;
/// SHA-256: a digest, a commitment, and also a player's share of a deal.
inline constexpr std::size_t kDigestDigits = 64;

/// From the system's secure generator.
std::string newSecret();
std::string digestOf(std::string_view bytes);
bool isHex(std::string_view text, std::size_t digits);

/// Binds a player to a share and a deck, and tells nothing of the share.
std::string commitmentTo(std::string_view share, CardIds deck);

struct Deal {
    std::uint64_t seed = 0;
    Seat coin = 0; ///< The host's seat, if that is left to chance.
};
Deal dealFrom(std::string_view hostShare, std::string_view guestShare);

} // namespace rr::remote
