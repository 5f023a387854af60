#pragma once

#include "engine/core/card_info.h"
#include "engine/core/types.h"

#include <span>

namespace rr {

/// The different cards of one match, which gives each its CardIndex.
class Roster {
public:
    /// `cards` belong to a card set that outlives the roster, in order of permanent number.
    explicit Roster(std::vector<const CardInfo*> cards);

    [[nodiscard]] int size() const { return static_cast<int>(cards_.size()); }
    const CardInfo& operator[](CardIndex card) const { return *cards_[card]; }
    /// kNoCard if the match has no such card.
    [[nodiscard]] CardIndex find(std::string_view id) const;
    /// Throws InputError if the match has no such card.
    [[nodiscard]] CardIndex indexOf(std::string_view id) const;

private:
    std::vector<const CardInfo*> cards_;
};

} // namespace rr
