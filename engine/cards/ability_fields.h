#pragma once

#include "engine/cards/field_list.h"
#include "engine/core/vocabulary.h"

namespace rr::sets {

const Vocabulary& vocabularyOf(GameId game);
/// Null if there is none of that name.
const Term* termNamed(std::span<const Term> terms, std::string_view name);

/// Lists the fields of a card's abilities. It offers only the terms that fit where they stand.
class AbilityFields {
public:
    AbilityFields(FieldList& list, const Vocabulary& words) : list_(list), words_(words) {}

    /// `stem` is the keys' start, such as "requires" for "requires1.type".
    void conditions(const std::string& stem, Context context);
    void effects(const std::string& stem, Context context, bool needsOne, bool hasFallen = false);
    /// `barred` names a trigger that the card cannot have, although it fits.
    void abilities(Context ofCard, bool needsOne, std::string_view barred = {});

private:
    /// Calls `listOne` with the prefix of each place in use, then with that of one more.
    template <class ListOne>
    void eachPlace(const std::string& stem, int most, const ListOne& listOne);
    /// Gives the term that the card has there, if it is one that fits.
    template <class Fits>
    const Term* term(const std::string& key, std::string_view part, std::span<const Term> terms,
                     bool mayBeLeftOut, const Fits& fits);
    void argument(const std::string& prefix, std::span<const Term> terms, const Term* chosen);
    void target(const std::string& prefix, const Term* effect, Context context);

    FieldList& list_;
    const Vocabulary& words_;
};

} // namespace rr::sets
