#include "engine/remote/invitation.h"

#include "engine/core/problem.h"
#include "engine/remote/secrets.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace rr::remote {
namespace {

constexpr std::size_t kMaxHostBytes = 253; // The longest name in the DNS.

std::string_view schemeOf(Invitation::Kind kind) {
    return kind == Invitation::Kind::Match ? "rindring://" : "rindring-server://";
}

bool isHostLetter(char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || letter == '.' || letter == '-' || letter == ':';
}

} // namespace

Endpoint Endpoint::parse(std::string_view text) {
    const auto refusal = [&] { return InputError(phrase("friends.address", {excerpt(text)})); };
    const bool bracketed = text.starts_with('[');
    const std::size_t end = text.find(bracketed ? ']' : ':');
    if (bracketed && end == text.npos)
        throw refusal();
    Endpoint endpoint{std::string(bracketed ? text.substr(1, end - 1) : text.substr(0, end))};
    if (endpoint.host.empty() || endpoint.host.size() > kMaxHostBytes ||
        !std::ranges::all_of(endpoint.host, isHostLetter))
        throw refusal();
    const std::string_view port = text.substr(endpoint.host.size() + (bracketed ? 2 : 0));
    if (port.empty())
        return endpoint;
    const char* last = port.data() + port.size();
    if (port.front() != ':' || std::from_chars(port.data() + 1, last, endpoint.port).ptr != last ||
        endpoint.port == 0)
        throw refusal();
    return endpoint;
}

std::string Endpoint::text() const {
    const std::string name = host.find(':') == host.npos ? host : '[' + host + ']';
    return port == 0 ? name : fmt::format("{}:{}", name, port);
}

Invitation Invitation::parse(std::string_view text, Kind kind) {
    const bool forMatch = kind == Kind::Match;
    const std::size_t start = text.find(schemeOf(kind));
    if (start == text.npos) {
        if (text.find(schemeOf(forMatch ? Kind::Server : Kind::Match)) != text.npos)
            throw InputError(phrase(forMatch ? "friends.is-server" : "friends.is-invitation"));
        throw InputError(phrase(forMatch ? "friends.no-invitation" : "friends.no-server"));
    }
    // A chat or a terminal may have wrapped the line.
    constexpr std::size_t kLongestLine = 512;
    std::string line(text.substr(start + schemeOf(kind).size(), kLongestLine));
    std::erase_if(line, [](char byte) { return byte == ' ' || byte == '\r' || byte == '\n'; });

    const std::size_t slash = line.find('/');
    const std::string code =
        slash == line.npos ? "" : line.substr(slash + 1, kFingerprintDigits + kSecretDigits);
    if (!isHex(code, kFingerprintDigits + kSecretDigits))
        throw InputError(phrase("friends.cut-short"));
    Invitation invitation{Endpoint::parse(std::string_view(line).substr(0, slash)),
                          code.substr(0, kFingerprintDigits), code.substr(kFingerprintDigits)};
    if (invitation.endpoint.port == 0)
        throw InputError(phrase("friends.cut-short"));
    return invitation;
}

std::string Invitation::text(Kind kind) const {
    return fmt::format("{}{}/{}{}", schemeOf(kind), endpoint.text(), fingerprint, secret);
}

} // namespace rr::remote
