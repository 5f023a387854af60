#pragma once

#include <cstdint>
#include <string>

namespace rr::remote {

/// 160 bits of the SHA-256 of a referee's certificate.
inline constexpr std::size_t kFingerprintDigits = 40;
/// In the range that no service is ever assigned, and above Linux's own ephemeral ports.
inline constexpr std::uint16_t kUsualPort = 61427;

struct Endpoint {
    std::string host{}; ///< A name or an address, without brackets.
    std::uint16_t port = 0;

    /// Reads HOST or HOST:PORT, an IPv6 address being in brackets. Throws InputError.
    static Endpoint parse(std::string_view text);
    /// The port is left out if it is 0.
    [[nodiscard]] std::string text() const;
    bool operator==(const Endpoint&) const = default;
};

/// One line that says where a referee is, how to know it, and what to tell it.
struct Invitation {
    enum class Kind : std::uint8_t {
        Match,  ///< The secret gives the free seat of one match.
        Server, ///< The secret is the pass for opening matches.
    };

    Endpoint endpoint{};
    std::string fingerprint{};
    std::string secret{};

    /// Finds the line within whatever was pasted round it. Throws InputError.
    static Invitation parse(std::string_view text, Kind kind = Kind::Match);
    [[nodiscard]] std::string text(Kind kind = Kind::Match) const;
    /// The address may have changed.
    [[nodiscard]] bool isForSameMatch(const Invitation& rhs) const {
        return fingerprint == rhs.fingerprint && secret == rhs.secret;
    }
    bool operator==(const Invitation&) const = default;
};

} // namespace rr::remote
