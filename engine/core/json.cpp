#include "engine/core/json.h"

#include "engine/core/phrases.h"
#include "engine/core/random.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace rr {
namespace {

/// These two bound the memory that a large file can take once parsed.
constexpr int kMaxJsonValues = 1'000'000;
constexpr std::size_t kMaxJsonStringBytes = 8U << 20;

/// Empty for a string that the parser will refuse.
std::string keyIn(std::string_view quoted) {
    if (quoted.find('\\') == std::string_view::npos)
        return std::string(quoted.substr(1, quoted.size() - 2));
    const Json key = Json::parse(quoted, nullptr, false);
    return key.is_string() ? key.get<std::string>() : "";
}

/// Runs before the parser, whose cost grows with the square of an object's size. Returns the first
/// key that an object repeats, of which the parser would silently keep the last value.
std::optional<Problem> checkJsonShape(std::string_view text) {
    struct Level {
        int colons = 0;
        std::set<std::string> keys;
    };
    std::vector<Level> levels(1);
    std::optional<Problem> repeated;
    bool inString = false;
    std::size_t stringStart = 0;
    std::string_view lastString;
    int values = 0;
    int line = 1;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '\0')
            throw InputError(phrase("json.zero-byte"));
        if (inString) {
            at += byte == '\\' ? 1 : 0;
            inString = byte != '"';
            if (at - stringStart > kMaxJsonStringBytes)
                throw InputError(phrase("json.long-string", kMaxJsonStringBytes >> 20));
            if (!inString)
                lastString = text.substr(stringStart, at + 1 - stringStart);
        } else if (byte == '"') {
            inString = true;
            stringStart = at;
        } else if (byte == '\n') {
            ++line;
        } else if (byte == ',' && ++values > kMaxJsonValues) {
            throw InputError(phrase("json.many-values"));
        } else if (byte == '{' || byte == '[') {
            levels.emplace_back();
            if (std::ssize(levels) > kMaxJsonDepth + 1)
                throw InputError(phrase("json.deep", kMaxJsonDepth));
        } else if ((byte == '}' || byte == ']') && levels.size() > 1) {
            levels.pop_back();
        } else if (byte == ':') {
            if (++levels.back().colons > kMaxJsonKeys)
                throw InputError(phrase("json.many-fields", kMaxJsonKeys));
            if (repeated || lastString.empty())
                continue;
            const std::string key = keyIn(std::exchange(lastString, {}));
            if (!levels.back().keys.insert(key).second)
                repeated = {.cause = phrase("json.repeated-key", {excerpt(key)}), .line = line};
        }
    }
    return repeated;
}

/// Some languages write every number as a float, so 3.0 is a whole number too.
bool isWholeBetween(const Json& value, double least, double most) {
    if (!value.is_number())
        return false;
    const auto number = value.get<double>();
    return number >= least && number <= most && number == std::floor(number);
}

} // namespace

Json parseJson(std::string_view text) {
    if (text.size() > kMaxJsonBytes)
        throw InputError(phrase("json.long", kMaxJsonBytes >> 20));
    return parseLargeJson(text);
}

Json parseLargeJson(std::string_view text) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
        throw InputError(phrase("json.empty"));
    const std::optional<Problem> repeated = checkJsonShape(text);
    try {
        Json json = Json::parse(text);
        // Only now, since a lost brace makes keys look repeated too.
        if (repeated)
            throw InputError(*repeated);
        return json;
    } catch (const Json::exception& error) {
        std::string_view why = error.what();
        why.remove_prefix(why.find("] ") + 2);
        why = why.substr(0, why.find("; last read")).substr(0, 200);
        const auto* syntax = dynamic_cast<const Json::parse_error*>(&error);
        if (syntax == nullptr)
            throw InputError(phrase("json.damaged", {why}));
        // The parser explains itself only in English, so other languages tell the place.
        const std::string_view before = text.substr(0, syntax->byte - 1);
        throw InputError(phrase("json.damaged-at", {why, std::ranges::count(before, '\n') + 1,
                                                    before.size() - before.rfind('\n')}));
    }
}

std::string jsonLine(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string jsonPage(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Fields::Fields(const Json& json, std::string path) : Fields(json, std::move(path), {}) {}

Fields::Fields(const Json& json, std::string path, std::string card)
    : json_(&json), path_(std::move(path)), card_(std::move(card)) {
    if (!json.is_object())
        throw InputError(Problem{phrase("field.object"), path_, card_});
}

void Fields::nameCard(std::string id) {
    card_ = std::move(id);
    path_.clear();
}

const Json* Fields::find(std::string_view key) {
    return peek(asked_.emplace_back(key));
}

const Json* Fields::peek(std::string_view key) const {
    const auto found = json_->find(key);
    return found == json_->end() || found->is_null() ? nullptr : &*found;
}

const Json& Fields::required(std::string_view key) {
    const Json* value = find(key);
    if (value == nullptr)
        refuse(key, phrase("field.missing"));
    return *value;
}

int Fields::integer(std::string_view key, int least, int most, std::optional<int> fallback) {
    if (fallback && !has(key))
        return *fallback;
    const Json& value = required(key);
    if (!isWholeBetween(value, least, most))
        refuse(key, phrase("field.whole", {least, most}));
    return value.get<int>();
}

std::uint64_t Fields::seed(std::string_view key) {
    const Json* value = find(key);
    if (value == nullptr)
        return 0;
    if (!isWholeBetween(*value, 0, static_cast<double>(kMaxSeed)))
        refuse(key, phrase("field.whole", {0, kMaxSeed}));
    return value->get<std::uint64_t>();
}

bool Fields::flag(std::string_view key) {
    const Json* value = find(key);
    if (value != nullptr && !value->is_boolean())
        refuse(key, phrase("field.flag"));
    return value != nullptr && value->get<bool>();
}

std::string Fields::string(std::string_view key, std::optional<std::string_view> fallback) {
    if (fallback && !has(key))
        return std::string(*fallback);
    const Json& value = required(key);
    if (!value.is_string())
        refuse(key, phrase("field.string"));
    return value.get<std::string>();
}

int Fields::choice(std::string_view key, Names names, std::optional<int> fallback) {
    if (fallback && !has(key))
        return *fallback;
    return indexOfValue(key, names, string(key));
}

unsigned Fields::choices(std::string_view key, Names names) {
    unsigned bits = 0;
    for (const std::string& name : strings(key, 32))
        bits |= 1U << indexOfValue(key, names, name);
    return bits;
}

int Fields::indexOfValue(std::string_view key, Names names, std::string_view name) const {
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        refuse(key, phrase("field.unknown-value", {excerpt(name), listOf(names)}));
    return static_cast<int>(found - names.begin());
}

Text Fields::text(std::string_view key, std::size_t mostBytes) {
    Text text;
    if (const Json* value = find(key); value != nullptr && value->is_string()) {
        text.byLanguage["en"] = value->get<std::string>();
    } else {
        Fields languages = object(key);
        for (const std::string& language : languages.keys())
            text.byLanguage[language] = languages.string(language);
    }
    for (const auto& [language, words] : text.byLanguage) {
        if (words.size() > mostBytes)
            refuse(key, phrase("field.long", static_cast<int>(mostBytes)));
    }
    return text;
}

const Json& Fields::list(std::string_view key, std::size_t mostItems) {
    static const Json empty = Json::array();
    const Json* value = find(key);
    if (value == nullptr)
        return empty;
    if (!value->is_array())
        refuse(key, phrase("field.list"));
    if (value->size() > mostItems)
        refuse(key, phrase("field.many-items", {value->size(), mostItems}));
    return *value;
}

std::vector<std::string> Fields::strings(std::string_view key, std::size_t mostItems) {
    std::vector<std::string> items;
    for (const Json& item : list(key, mostItems)) {
        if (!item.is_string())
            refuse(key, phrase("field.strings"));
        items.push_back(item.get<std::string>());
    }
    return items;
}

Fields Fields::object(std::string_view key) {
    static const Json empty = Json::object();
    const Json* value = find(key);
    return {value == nullptr ? empty : *value, pathOf(key), card_};
}

std::vector<Fields> Fields::objects(std::string_view key, std::size_t mostItems) {
    std::vector<Fields> items;
    for (const Json& item : list(key, mostItems))
        items.push_back({item, fmt::format("{}[{}]", pathOf(key), items.size()), card_});
    return items;
}

std::vector<std::string> Fields::keys() const {
    std::vector<std::string> keys;
    for (const auto& item : json_->items())
        keys.push_back(item.key());
    return keys;
}

void Fields::refuseOthers() const {
    for (const std::string& key : keys()) {
        if (std::ranges::find(asked_, key) == asked_.end())
            throw InputError(Problem{phrase("field.unknown", {excerpt(key)}), path_, card_});
    }
}

void Fields::refuse(std::string_view key, const Text& why) const {
    throw InputError(Problem{why, pathOf(key), card_});
}

std::string Fields::pathOf(std::string_view key) const {
    return fmt::format("{}{}{}", path_, path_.empty() ? "" : ".",
                       key.size() > 40 ? inQuotes(key) : key);
}

} // namespace rr
