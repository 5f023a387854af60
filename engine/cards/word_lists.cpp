#include "engine/cards/word_lists.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"

namespace rr {
namespace {

using WordLists = std::map<std::string, std::vector<std::string>, std::less<>>;

struct WordIndex {
    WordLists byList;
    WordLists byWord; ///< The lists that hold it. Most words of a deck list are in none.
};

const WordIndex& wordIndex() {
    static const WordIndex index = [] {
        const Json file = parseJson(embeddedFile("cards/word_lists.json"));
        WordIndex read;
        for (const auto& entry : file.items()) {
            for (const Json& language : entry.value()) {
                for (const Json& written : language) {
                    const std::string word = folded(written.get<std::string>());
                    read.byList[entry.key()].push_back(word);
                    read.byWord[word].push_back(entry.key());
                }
            }
        }
        return read;
    }();
    return index;
}

const std::vector<std::string>& lookedUp(const WordLists& lists, std::string_view key) {
    static const std::vector<std::string> none;
    const auto found = lists.find(key);
    return found == lists.end() ? none : found->second;
}

} // namespace

const std::vector<std::string>& wordList(std::string_view list) {
    return lookedUp(wordIndex().byList, list);
}

bool isListed(std::string_view word, std::string_view list) {
    return std::ranges::count(lookedUp(wordIndex().byWord, word), list) > 0;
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
