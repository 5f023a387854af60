#pragma once

#include "engine/core/text.h"
#include "engine/remote/invitation.h"

#include <span>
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
/// Where to listen in place of `bound`, which is `bound` itself if it is still among `own` or none
/// of them suits. The Internet never takes the place of a local network.
std::string successorOf(const std::string& bound, std::span<const std::string> own);

enum class Obstacle : std::uint8_t { NoSuchName, Refused, Silence, Cut };
/// The likely cause and what to do, in whole sentences.
Text whyUnreachable(const remote::Endpoint& endpoint, Obstacle obstacle);

} // namespace rr::net
