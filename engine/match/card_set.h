#pragma once

#include "engine/core/card_info.h"
#include "engine/core/json_fwd.h"
#include "engine/core/types.h"

#include <memory>
#include <span>

namespace rr {

class CardSet;
using CardSetPtr = std::shared_ptr<const CardSet>;
/// Card ids, one for each copy, in any order.
using CardIds = std::vector<std::string>;

enum class Edition : std::uint8_t { First = 1, Second = 2 };
inline constexpr std::array kEditions{Edition::First, Edition::Second};

/// A set is of the first format unless it uses what came with abilities. Format 2 is only a file's.
inline constexpr int kFirstSetFormat = 1;
inline constexpr int kCardSetFormat = 3;
inline constexpr int kMaxSchools = 12;
inline constexpr int kMaxCardsInSet = 500;
inline constexpr int kMaxCardNumber = 65535;
inline constexpr int kMaxDeckSize = 120;
inline constexpr int kMaxCopiesInDeck = kMaxDeckSize;
inline constexpr int kMaxIdLength = 40;
inline constexpr int kMaxNameBytes = 120;
inline constexpr int kMaxFlavourBytes = 400;

/// One game's cards and house numbers. Immutable, so threads may share it.
class CardSet {
public:
    /// Throws InputError, naming the card and the field.
    static CardSetPtr parse(const Json& json);
    static const CardSetPtr& builtIn(GameId game, Edition edition = Edition::First);

    [[nodiscard]] GameId game() const { return game_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    /// 16 hex digits over all that affects play: new wording or art keeps the hash.
    [[nodiscard]] const std::string& hash() const { return hash_; }
    /// The least versions of the format and of the rules that it needs.
    [[nodiscard]] int format() const { return format_; }
    [[nodiscard]] int rulesVersion() const { return rulesVersion_; }
    /// The document that the set was parsed from.
    [[nodiscard]] const Json& json() const;

    /// In order of permanent number.
    [[nodiscard]] std::span<const CardInfo> cards() const { return cards_; }
    /// Null if the set has no such card.
    [[nodiscard]] const CardInfo* find(std::string_view id) const;
    [[nodiscard]] const CardInfo* findNumber(int number) const;
    [[nodiscard]] std::span<const School> schools() const { return schools_; }
    /// Null for the empty id of a core card.
    [[nodiscard]] const School* school(std::string_view id) const;
    /// A house number by its key under "rules", such as "life".
    [[nodiscard]] int rule(std::string_view key) const;

    [[nodiscard]] int minDeck() const { return minDeck_; }
    [[nodiscard]] int maxDeck() const { return maxDeck_; }
    [[nodiscard]] CardIds standardDeck() const;

    /// The typed cards behind cards(), for the engine alone: see games.h.
    struct Definition;
    [[nodiscard]] const Definition& definition() const { return *definition_; }

private:
    CardSet() = default;

    GameId game_ = GameId::Affinage;
    std::string name_;
    std::string hash_;
    std::vector<CardInfo> cards_;
    std::vector<School> schools_;
    int format_ = kFirstSetFormat;
    int rulesVersion_ = kFirstRules;
    int minDeck_ = 0;
    int maxDeck_ = 0;
    std::shared_ptr<const Json> json_;
    std::shared_ptr<const Definition> definition_;
};

} // namespace rr
