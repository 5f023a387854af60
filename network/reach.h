#pragma once

#include "engine/core/text.h"
#include "engine/remote/invitation.h"

#include <vector>

// Who can reach an address, and what to tell those who cannot.
namespace rr::net {

inline constexpr const char* kLoopback = "127.0.0.1";

enum class Reach : std::uint8_t { ThisComputer, LocalNetwork, Internet };
/// A name is taken to be the Internet's.
Reach reachOf(const std::string& host);
/// Such as 0.0.0.0.
bool isEveryAddress(const std::string& host);
/// The likeliest to suit a friend first, and kLoopback last. Sends nothing.
std::vector<std::string> ownAddresses();

enum class Obstacle : std::uint8_t { NoSuchName, Refused, Silence, Cut };
/// The likely cause and what to do, in whole sentences.
Text whyUnreachable(const remote::Endpoint& endpoint, Obstacle obstacle);

} // namespace rr::net
