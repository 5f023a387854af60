#include "engine/cards/field_list.h"

#include "engine/core/json.h"

namespace rr::sets {
namespace {

/// "ability1.then2.type" lies at "/abilities/0/then/1/type".
std::string pointerOfKey(std::string_view key) {
    std::string pointer;
    while (!key.empty()) {
        std::string_view step = key.substr(0, key.find('.'));
        key.remove_prefix(std::min(step.size() + 1, key.size()));
        const char digit = step.back();
        const bool isNumbered = digit >= '1' && digit <= '9';
        step.remove_suffix(isNumbered ? 1 : 0);
        pointer += '/';
        pointer += step == "effect" ? "effects" : step == "ability" ? "abilities" : step;
        if (isNumbered)
            pointer += {'/', static_cast<char>(digit - 1)};
    }
    return pointer;
}

} // namespace

FieldOptions optionsOf(Names names, bool mayBeLeftOut) {
    FieldOptions options(mayBeLeftOut ? 1 : 0);
    options.insert(options.end(), names.begin(), names.end());
    return options;
}

const Json& FieldList::at(const std::string& key) const {
    static const Json nothing;
    if (listsAll())
        return nothing;
    const Json::json_pointer place(pointerOfKey(key));
    return card_->contains(place) ? card_->at(place) : nothing;
}

bool FieldList::has(const std::string& key) const {
    return listsAll() || !at(key).is_null();
}

bool FieldList::is(const std::string& key, const FieldOptions& values) const {
    const Json& own = at(key);
    return listsAll() ||
           std::ranges::any_of(values, [&](const std::string& value) { return own == value; });
}

int FieldList::placeAmong(const std::string& key, Names names) const {
    const Json& own = at(key);
    const auto found = std::ranges::find(names, own.is_string() ? own.get<std::string>() : "");
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

SetField& FieldList::add(const std::string& key, SetField::Type type) {
    fields.push_back({key, pointerOfKey(key), type});
    return fields.back();
}

SetField& FieldList::number(const std::string& key, int least, int most,
                            std::optional<int> absent) {
    SetField& field = add(key, SetField::Type::Number);
    field.least = least;
    field.most = most;
    field.absent = absent;
    return field;
}

SetField& FieldList::flag(const std::string& key) {
    return add(key, SetField::Type::Flag);
}

SetField& FieldList::words(const std::string& key, int most) {
    SetField& field = add(key, SetField::Type::Words);
    field.most = most;
    return field;
}

SetField& FieldList::choice(const std::string& key, FieldOptions options) {
    SetField& field = add(key, SetField::Type::Choice);
    field.usual = options.empty() ? "" : options.front();
    field.options = std::move(options);
    return field;
}

SetField& FieldList::choices(const std::string& key, FieldOptions options, int least) {
    SetField& field = add(key, SetField::Type::Choices);
    field.least = least;
    field.options = std::move(options);
    return field;
}

void FieldList::text(const std::string& key, int most) {
    words(key + ".en", most);
    words(key + ".fr", most);
}

void FieldList::cardId(const std::string& key, bool (*fits)(const CardInfo&), bool mayBeLeftOut) {
    if (listsAll()) {
        words(key, kMaxIdLength);
        return;
    }
    FieldOptions ids(mayBeLeftOut ? 1 : 0);
    for (const CardInfo& card : set_->cards()) {
        if (fits(card))
            ids.push_back(card.id);
    }
    choice(key, std::move(ids));
}

void FieldList::schoolId(const std::string& key) {
    if (listsAll()) {
        words(key, kMaxIdLength);
        return;
    }
    FieldOptions ids(1);
    std::ranges::transform(set_->schools(), std::back_inserter(ids), &School::id);
    choice(key, std::move(ids));
}

} // namespace rr::sets
