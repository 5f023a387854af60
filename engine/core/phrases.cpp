#include "engine/core/phrases.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"

#include <fmt/args.h>
#include <fmt/format.h>
#include <utf8proc.h>

namespace rr {
namespace {

std::string capitalised(std::string_view words) {
    utf8proc_int32_t first = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(words.data()), std::ssize(words), &first);
    if (length <= 0)
        return std::string(words);
    std::array<utf8proc_uint8_t, 4> capital{};
    const utf8proc_ssize_t size = utf8proc_encode_char(utf8proc_toupper(first), capital.data());
    return std::string(capital.begin(), capital.begin() + size).append(words.substr(length));
}

using PhraseBook = std::map<std::string, Text, std::less<>>;

const PhraseBook& phraseBook() {
    static const PhraseBook book = [] {
        PhraseBook phrases;
        for (const EmbeddedFile& file : embeddedFiles()) {
            if (file.path != "cards/phrases.json" && !file.path.starts_with("phrases/"))
                continue;
            // Not the reader of users' JSON, whose limits and refusals are worded from this book.
            const auto json = nlohmann::json::parse(file.bytes);
            for (const auto& entry : json.items()) {
                const std::string& key = entry.key();
                if (!phrases.emplace(key, Text{entry.value().get<decltype(Text::byLanguage)>()})
                         .second)
                    throw std::logic_error("two files hold the phrase " + key);
            }
        }
        return phrases;
    }();
    return book;
}

} // namespace

Text verbatim(std::string words) {
    return {{{"en", std::move(words)}}};
}

const Text& phrasePattern(std::string_view key) {
    const auto found = phraseBook().find(key);
    if (found == phraseBook().end())
        throw std::out_of_range(fmt::format("there is no phrase {}", key));
    return found->second;
}

Text filledIn(Text pattern, std::initializer_list<PhrasePart> parts) {
    for (auto& [language, words] : pattern.byLanguage) {
        fmt::dynamic_format_arg_store<fmt::format_context> arguments;
        for (const PhrasePart& part : parts)
            arguments.push_back(part.text.in(language));
        words = fmt::vformat(words, arguments);
    }
    return pattern;
}

Text phrase(std::string_view key, std::initializer_list<PhrasePart> parts) {
    return filledIn(phrasePattern(key), parts);
}

Text phrase(std::string_view key, int number) {
    const std::string singular = fmt::format("{}.one", key);
    return phrase(number == 1 && phraseBook().contains(singular) ? singular : key,
                  {PhrasePart(number)});
}

Text joined(const std::vector<Text>& parts, std::string_view separator) {
    Text text = phrase(separator);
    for (auto& [language, words] : text.byLanguage) {
        const std::string between = std::exchange(words, {});
        for (const Text& part : parts) {
            if (!part.in(language).empty())
                words += (words.empty() ? "" : between) + part.in(language);
        }
    }
    return text;
}

Text sentence(const Text& words) {
    Text text = words;
    for (auto& [language, line] : text.byLanguage) {
        if (line.empty())
            continue;
        line = capitalised(line) + '.';
    }
    return text;
}

} // namespace rr
