#pragma once

#include "engine/core/card_info.h"
#include "engine/core/json_fwd.h"
#include "engine/core/names.h"
#include "engine/core/problem.h"

#include <nlohmann/json.hpp>

namespace rr {

/// Reads the fields of one JSON object. Every function throws InputError, naming the field, for
/// a value of the wrong type or out of range, and for a missing one that has no fallback. A null
/// counts as missing.
class Fields {
public:
    /// `json` must outlive this. `path` names it in messages, such as "position.players[0]".
    Fields(const Json& json, std::string path);

    /// Null if the field is missing.
    const Json* find(std::string_view key);
    /// The same, but the field does not count as asked for.
    [[nodiscard]] const Json* peek(std::string_view key) const;
    bool has(std::string_view key) { return find(key) != nullptr; }

    int integer(std::string_view key, int least, int most, std::optional<int> fallback = {});
    std::uint64_t seed(std::string_view key);
    bool flag(std::string_view key);
    std::string string(std::string_view key, std::optional<std::string_view> fallback = {});
    /// The index of the field's value among `names`.
    int choice(std::string_view key, Names names, std::optional<int> fallback = {});
    /// One bit for each of `names` that the field lists.
    unsigned choices(std::string_view key, Names names);
    /// An object keyed by language, or a plain string. Empty if missing.
    Text text(std::string_view key, std::size_t mostBytes);

    /// These three give an empty list or object for a missing field.
    const Json& list(std::string_view key, std::size_t mostItems);
    std::vector<std::string> strings(std::string_view key, std::size_t mostItems);
    Fields object(std::string_view key);
    std::vector<Fields> objects(std::string_view key, std::size_t mostItems);

    [[nodiscard]] std::vector<std::string> keys() const;
    void rename(std::string path) { path_ = std::move(path); }
    /// From now on, messages name this object as that card.
    void nameCard(std::string id);
    /// Refuses any field that was never asked for, so that a typo is not passed over.
    void refuseOthers() const;
    [[noreturn]] void refuse(std::string_view key, const Text& why) const;

private:
    Fields(const Json& json, std::string path, std::string card);

    [[nodiscard]] int indexOfValue(std::string_view key, Names names, std::string_view name) const;
    const Json& required(std::string_view key);
    [[nodiscard]] std::string pathOf(std::string_view key) const;

    const Json* json_;
    std::string path_;
    std::string card_;
    std::vector<std::string> asked_;
};

/// As parseJson, for a caller that has checked a size limit of its own.
Json parseLargeJson(std::string_view text);

/// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string jsonLine(const Json& json);
/// The same for a file that people read: indented, and with a last line end.
std::string jsonPage(const Json& json);

} // namespace rr
