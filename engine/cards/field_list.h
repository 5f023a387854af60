#pragma once

#include "engine/cards/set_fields.h"
#include "engine/core/names.h"

namespace rr::sets {

using FieldOptions = std::vector<std::string>;

FieldOptions optionsOf(Names names, bool mayBeLeftOut = false);

/// Gathers the fields of one card or, given none, of every card.
class FieldList {
public:
    FieldList() = default;
    /// Both must outlive this.
    FieldList(const CardSet& set, const Json& card) : set_(&set), card_(&card) {}

    [[nodiscard]] bool listsAll() const { return card_ == nullptr; }
    /// The card's value at that key; null if it has none, or if there is no card.
    [[nodiscard]] const Json& at(const std::string& key) const;
    /// These two hold for any key when all fields are listed.
    [[nodiscard]] bool has(const std::string& key) const;
    [[nodiscard]] bool is(const std::string& key, const FieldOptions& values) const;
    /// The place of the card's value among `names`, or -1.
    [[nodiscard]] int placeAmong(const std::string& key, Names names) const;

    /// Each gives the field that it adds, which is good until the next is added.
    SetField& number(const std::string& key, int least, int most, std::optional<int> absent = {});
    SetField& flag(const std::string& key);
    SetField& words(const std::string& key, int most);
    SetField& choice(const std::string& key, FieldOptions options);
    SetField& choices(const std::string& key, FieldOptions options, int least = 0);
    /// In English and in French.
    void text(const std::string& key, int most);
    /// The id of one of the set's cards or schools. With no set, any words will do.
    void cardId(const std::string& key, bool (*fits)(const CardInfo&), bool mayBeLeftOut);
    void schoolId(const std::string& key);

    std::vector<SetField> fields;

private:
    SetField& add(const std::string& key, SetField::Type type);

    const CardSet* set_ = nullptr;
    const Json* card_ = nullptr;
};

} // namespace rr::sets
