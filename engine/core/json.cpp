#include "engine/core/json.h"

#include "engine/core/random.h"

#include <fmt/format.h>

#include <cmath>

namespace rr {
namespace {

/// These two bound the memory that a large file can take once parsed.
constexpr int kMaxJsonValues = 1'000'000;
constexpr std::size_t kMaxJsonStringBytes = 8U << 20;

/// Runs before the parser, whose cost grows with the square of an object's size.
void checkJsonShape(std::string_view text) {
    std::vector<int> keysByDepth{0};
    bool inString = false;
    std::size_t stringStart = 0;
    int values = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '\0')
            throw InputError("not JSON: it holds a zero byte");
        if (inString) {
            at += byte == '\\' ? 1 : 0;
            inString = byte != '"';
            if (at - stringStart > kMaxJsonStringBytes)
                throw InputError(fmt::format("one text or picture in the JSON takes over {} MB",
                                             kMaxJsonStringBytes >> 20));
        } else if (byte == '"') {
            inString = true;
            stringStart = at;
        } else if (byte == ',' && ++values > kMaxJsonValues) {
            throw InputError("the JSON holds over a million values");
        } else if (byte == '{' || byte == '[') {
            keysByDepth.push_back(0);
            if (std::ssize(keysByDepth) > kMaxJsonDepth + 1)
                throw InputError(fmt::format("JSON nested deeper than {}", kMaxJsonDepth));
        } else if ((byte == '}' || byte == ']') && keysByDepth.size() > 1) {
            keysByDepth.pop_back();
        } else if (byte == ':' && ++keysByDepth.back() > kMaxJsonKeys) {
            throw InputError(fmt::format("a JSON object has over {} fields", kMaxJsonKeys));
        }
    }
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
        throw InputError(fmt::format("JSON longer than {} MB", kMaxJsonBytes >> 20));
    return parseLargeJson(text);
}

Json parseLargeJson(std::string_view text) {
    checkJsonShape(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        std::string_view why = error.what();
        why.remove_prefix(why.find("] ") + 2);
        throw InputError(
            fmt::format("not JSON: {}", why.substr(0, why.find("; last read")).substr(0, 200)));
    }
}

std::string jsonLine(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Fields::Fields(const Json& json, std::string path) : json_(&json), path_(std::move(path)) {
    if (!json.is_object())
        throw InputError(path_ + ": must be a JSON object");
}

const Json* Fields::find(std::string_view key) {
    const auto found = json_->find(asked_.emplace_back(key));
    return found == json_->end() || found->is_null() ? nullptr : &*found;
}

const Json& Fields::required(std::string_view key) {
    const Json* value = find(key);
    if (value == nullptr)
        refuse(key, "is missing");
    return *value;
}

int Fields::integer(std::string_view key, int least, int most, std::optional<int> fallback) {
    if (fallback && !has(key))
        return *fallback;
    const Json& value = required(key);
    if (!isWholeBetween(value, least, most))
        refuse(key, fmt::format("must be a whole number from {} to {}", least, most));
    return value.get<int>();
}

std::uint64_t Fields::seed(std::string_view key) {
    const Json* value = find(key);
    if (value == nullptr)
        return 0;
    if (!isWholeBetween(*value, 0, static_cast<double>(kMaxSeed)))
        refuse(key, fmt::format("must be a whole number from 0 to {}", kMaxSeed));
    return value->get<std::uint64_t>();
}

bool Fields::flag(std::string_view key) {
    const Json* value = find(key);
    if (value != nullptr && !value->is_boolean())
        refuse(key, "must be true or false");
    return value != nullptr && value->get<bool>();
}

std::string Fields::string(std::string_view key, std::optional<std::string_view> fallback) {
    if (fallback && !has(key))
        return std::string(*fallback);
    const Json& value = required(key);
    if (!value.is_string())
        refuse(key, "must be a string");
    return value.get<std::string>();
}

int Fields::choice(std::string_view key, Names names, std::optional<int> fallback) {
    if (fallback && !has(key))
        return *fallback;
    const std::string name = string(key);
    try {
        return indexOfName(names, name, "value");
    } catch (const InputError& error) {
        refuse(key, error.what());
    }
}

unsigned Fields::choices(std::string_view key, Names names) {
    unsigned bits = 0;
    for (const std::string& name : strings(key, 32)) {
        try {
            bits |= 1U << indexOfName(names, name, "value");
        } catch (const InputError& error) {
            refuse(key, error.what());
        }
    }
    return bits;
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
            refuse(key, fmt::format("is longer than {} bytes", mostBytes));
    }
    return text;
}

const Json& Fields::list(std::string_view key, std::size_t mostItems) {
    static const Json empty = Json::array();
    const Json* value = find(key);
    if (value == nullptr)
        return empty;
    if (!value->is_array())
        refuse(key, "must be a list");
    if (value->size() > mostItems)
        refuse(key, fmt::format("holds {} items; the most is {}", value->size(), mostItems));
    return *value;
}

std::vector<std::string> Fields::strings(std::string_view key, std::size_t mostItems) {
    std::vector<std::string> items;
    for (const Json& item : list(key, mostItems)) {
        if (!item.is_string())
            refuse(key, "must be a list of strings");
        items.push_back(item.get<std::string>());
    }
    return items;
}

Fields Fields::object(std::string_view key) {
    static const Json empty = Json::object();
    const Json* value = find(key);
    return {value == nullptr ? empty : *value, pathOf(key)};
}

std::vector<Fields> Fields::objects(std::string_view key, std::size_t mostItems) {
    std::vector<Fields> items;
    for (const Json& item : list(key, mostItems))
        items.emplace_back(item, fmt::format("{}[{}]", pathOf(key), items.size()));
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
            throw InputError(fmt::format("{}: unknown field {}", path_, inQuotes(key)));
    }
}

void Fields::refuse(std::string_view key, std::string_view why) const {
    throw InputError(fmt::format("{}: {}", pathOf(key), why));
}

std::string Fields::pathOf(std::string_view key) const {
    return fmt::format("{}.{}", path_, key.size() > 40 ? inQuotes(key) : key);
}

} // namespace rr
