#include "engine/cards/word_lists.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"

namespace rr {

const std::vector<std::string>& wordList(std::string_view list) {
    static const auto lists = [] {
        const Json file = parseJson(embeddedFile("cards/word_lists.json"));
        std::map<std::string, std::vector<std::string>, std::less<>> read;
        for (const auto& entry : file.items()) {
            for (const Json& language : entry.value()) {
                for (const Json& word : language)
                    read[entry.key()].push_back(folded(word.get<std::string>()));
            }
        }
        return read;
    }();
    static const std::vector<std::string> none;
    const auto found = lists.find(list);
    return found == lists.end() ? none : found->second;
}

bool isListed(std::string_view word, std::string_view list) {
    return std::ranges::count(wordList(list), word) > 0;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        words.push_back(text.substr(0, text.find(' ')));
        text.remove_prefix(std::min(text.size(), words.back().size() + 1));
    }
    return words;
}

} // namespace rr
