#include "engine/affinage/features.h"
#include "engine/ai/net.h"
#include "engine/core/embedded.h"
#include "engine/ring/features.h"

#include <fmt/format.h>

#include <mutex>

// A net file is the magic, then little-endian 16-bit words: the format, the game, the feature set,
// the matches played (two words), the weights in forEachRow's order, and a checksum (two words).
namespace rr::ai {
namespace {

constexpr std::string_view kNetMagic = "RindRingNet\n";
constexpr int kNetFormat = 1;
constexpr std::size_t kChecksumBytes = 4;

std::uint32_t netChecksum(std::string_view bytes) {
    std::uint64_t hash = 0;
    for (const unsigned char byte : bytes)
        hash = (hash + byte + 1) * 0x9E3779B97F4A7C15;
    return static_cast<std::uint32_t>(scramble(hash));
}

std::uint32_t takeNumber(std::string_view& bytes, std::size_t size) {
    if (bytes.size() < size)
        throw InputError(phrase("net.short"));
    std::uint32_t number = 0;
    for (std::size_t at = 0; at < size; ++at)
        number |= std::uint32_t{static_cast<unsigned char>(bytes[at])} << (8 * at);
    bytes.remove_prefix(size);
    return number;
}

void appendNumber(std::string& bytes, std::uint32_t number, std::size_t size) {
    for (std::size_t at = 0; at < size; ++at)
        bytes += static_cast<char>(number >> (8 * at));
}

} // namespace

int inputsOf(const NetLabel& label) {
    return label.game == GameId::Affinage ? affinage::Describer::inputs(label.features)
                                          : ring::Describer::inputs(label.features);
}

void requireGame(const Net& net, GameId game) {
    if (net.label().game != game)
        throw InputError(phrase("net.other-game", {nameOf(net.label().game), nameOf(game)}));
}

Net Net::read(std::string_view bytes) {
    if (!bytes.starts_with(kNetMagic) || bytes.size() > kMaxNetBytes)
        throw InputError(phrase("net.foreign"));
    std::string_view rest = bytes.substr(kNetMagic.size());
    const std::uint32_t format = takeNumber(rest, 2);
    const std::uint32_t game = takeNumber(rest, 2);
    const std::uint32_t features = takeNumber(rest, 2);
    if (format > kNetFormat || features > static_cast<int>(FeatureSet::Abilities))
        throw InputError(phrase("net.newer"));
    if (game >= kGames.size() || features == 0)
        throw InputError(phrase("net.damaged"));
    const NetLabel label{kGames[game], static_cast<FeatureSet>(features), takeNumber(rest, 4)};

    Weights<std::int16_t> weights;
    weights.input.resize(inputsOf(label));
    forEachRow(
        [&](bool, auto& row) {
            for (std::int16_t& weight : row)
                weight = static_cast<std::int16_t>(takeNumber(rest, 2));
        },
        weights);
    const std::uint32_t checksum = takeNumber(rest, kChecksumBytes);
    if (!rest.empty() || checksum != netChecksum(bytes.substr(0, bytes.size() - kChecksumBytes)))
        throw InputError(phrase("net.damaged"));
    Net net(label, std::move(weights));
    net.name_ = fmt::format("{:08x}", checksum);
    return net;
}

std::string Net::write() const {
    std::string bytes(kNetMagic);
    appendNumber(bytes, kNetFormat, 2);
    appendNumber(bytes, static_cast<int>(label_.game), 2);
    appendNumber(bytes, static_cast<int>(label_.features), 2);
    appendNumber(bytes, label_.matchesPlayed, 4);
    forEachRow(
        [&](bool, const auto& row) {
            for (const std::int16_t weight : row)
                appendNumber(bytes, weight, 2);
        },
        weights_);
    appendNumber(bytes, netChecksum(bytes), kChecksumBytes);
    return bytes;
}

const std::shared_ptr<const Net>& Net::shipped(GameId game, Edition edition) {
    // Each is read only when first wanted, as that takes some milliseconds.
    constexpr std::size_t kNets = kGames.size() * kEditions.size();
    static std::array<std::once_flag, kNets> wanted;
    static std::array<std::shared_ptr<const Net>, kNets> nets;
    const bool second = edition == Edition::Second;
    const int index = 2 * static_cast<int>(game) + int{second};
    std::call_once(wanted[index], [&] {
        nets[index] = std::make_shared<const Net>(
            read(embeddedFile(fmt::format("nets/{}{}.net", nameOf(game), second ? "-2" : ""))));
    });
    return nets[index];
}

const std::shared_ptr<const Net>& Net::shippedFor(const CardSet& set) {
    return shipped(set.game(),
                   set.rulesVersion() >= kRulesWithAbilities ? Edition::Second : Edition::First);
}

} // namespace rr::ai
