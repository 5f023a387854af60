#include "engine/cards/card_query.h"

#include "engine/cards/query_words.h"
#include "engine/cards/word_lists.h"
#include "engine/core/phrases.h"
#include "engine/core/unicode.h"

#include <algorithm>
#include <charconv>
#include <span>
#include <utility>

namespace rr {
namespace {

using Signs = std::span<const std::string_view>;

// French keyboards and word processors bring their own spaces, quotes and minus signs.
constexpr auto kQuerySpaces =
    std::to_array<std::string_view>({" ", "\t", "\n", "\r", "\u00a0", "\u202f", "\u2009"});
constexpr auto kQueryQuotes = std::to_array<std::string_view>({"\"", "“", "”", "«", "»"});
constexpr auto kQueryMinuses = std::to_array<std::string_view>({"-", "−", "–"});

/// Longer signs come before their starts.
constexpr auto kComparisons = std::to_array<std::pair<std::string_view, Comparison>>({
    {"<=", Comparison::AtMost},
    {">=", Comparison::AtLeast},
    {"=<", Comparison::AtMost},
    {"=>", Comparison::AtLeast},
    {"!=", Comparison::Unequal},
    {"<>", Comparison::Unequal},
    {"==", Comparison::Equal},
    {"≤", Comparison::AtMost},
    {"≥", Comparison::AtLeast},
    {"≠", Comparison::Unequal},
    {"<", Comparison::Less},
    {">", Comparison::More},
    {"=", Comparison::Equal},
    {":", Comparison::Equal},
});

class QueryParser {
public:
    explicit QueryParser(std::string_view text) : text_(text) {}

    CardQuery run() {
        if (text_.size() > kMaxQueryBytes)
            return {{QueryNode::Type::Any},
                    QueryFault{0, 0, phrase("query.too-long", static_cast<int>(kMaxQueryBytes))}};
        QueryNode root = alternatives(0);
        return {std::move(root), fault_};
    }

private:
    using Type = QueryNode::Type;

    void blame(std::size_t start, std::size_t end, const Text& hint) {
        if (!fault_)
            fault_ = QueryFault{start, end, hint};
    }

    [[nodiscard]] bool atEnd() const { return at_ == text_.size(); }
    [[nodiscard]] bool sees(std::string_view sign) const {
        return text_.substr(at_).starts_with(sign);
    }
    [[nodiscard]] bool sees(Signs signs) const {
        return std::ranges::any_of(signs, [&](std::string_view sign) { return sees(sign); });
    }
    bool takes(std::string_view sign) {
        const bool seen = sees(sign);
        at_ += seen ? sign.size() : 0;
        return seen;
    }
    bool takes(Signs signs) {
        return std::ranges::any_of(signs, [&](std::string_view sign) { return takes(sign); });
    }
    void skipSpaces() {
        while (takes(kQuerySpaces)) {
        }
    }

    std::optional<Comparison> takeComparison() {
        for (const auto& [sign, comparison] : kComparisons) {
            if (takes(sign))
                return comparison;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool seesComparison() const {
        return std::ranges::any_of(kComparisons,
                                   [&](const auto& sign) { return sees(sign.first); });
    }

    std::string_view takeWord() {
        const std::size_t start = at_;
        while (!atEnd() && !sees(kQuerySpaces) && !sees(kQueryQuotes) && !sees("(") && !sees(")") &&
               !seesComparison())
            ++at_;
        return text_.substr(start, at_ - start);
    }

    std::string_view takeWordOrPhrase() {
        const std::size_t opening = at_;
        if (!takes(kQueryQuotes))
            return takeWord();
        const std::size_t start = at_;
        while (!atEnd() && !sees(kQueryQuotes))
            ++at_;
        const std::string_view words = text_.substr(start, at_ - start);
        if (!takes(kQueryQuotes))
            blame(opening, start, phrase("query.open-quote"));
        return words;
    }

    /// Takes the next word if it is in that list, in any letter case.
    bool takesWord(std::string_view list) {
        const std::size_t start = at_;
        const std::string_view word = takeWord();
        const bool fits = std::ranges::any_of(wordList(list), [&](const std::string& wanted) {
            return word.size() == wanted.size() && folded(word) == wanted;
        });
        at_ = fits ? at_ : start;
        return fits;
    }

    QueryNode alternatives(int depth) {
        QueryNode any{Type::Any};
        QueryNode all;
        std::optional<std::pair<std::size_t, std::size_t>> lastOr;
        const auto closeAlternative = [&] {
            if (!all.parts.empty())
                any.parts.push_back(std::exchange(all, {}));
            else if (lastOr)
                blame(lastOr->first, lastOr->second, phrase("query.lone-or"));
        };
        for (skipSpaces(); !atEnd() && (depth == 0 || !sees(")")); skipSpaces()) {
            const std::size_t start = at_;
            if (takes(")")) {
                blame(start, at_, phrase("query.stray-bracket"));
            } else if (takesWord("or")) {
                lastOr = {start, at_};
                closeAlternative();
            } else if (takesWord("and")) {
                continue;
            } else if (std::optional<QueryNode> part = operand(depth)) {
                part->start = start;
                part->end = at_;
                all.parts.push_back(std::move(*part));
            }
        }
        closeAlternative();
        if (any.parts.size() > 1)
            return any;
        return any.parts.empty() ? QueryNode{} : std::move(any.parts.front());
    }

    std::optional<QueryNode> operand(int depth) {
        const std::size_t start = at_;
        if (depth > kMaxQueryDepth) {
            blame(start, start + 1, phrase("query.too-deep", kMaxQueryDepth));
            at_ = text_.size();
            return std::nullopt;
        }
        if (takes(kQueryMinuses)) {
            if (atEnd() || sees(kQuerySpaces) || sees(")")) {
                blame(start, at_, phrase("query.lone-minus"));
                return std::nullopt;
            }
            std::optional<QueryNode> unwanted = operand(depth + 1);
            return unwanted ? std::optional(QueryNode{Type::Not, {}, {std::move(*unwanted)}})
                            : std::nullopt;
        }
        if (!takes("("))
            return term();
        QueryNode inner = alternatives(depth + 1);
        if (!takes(")"))
            blame(start, start + 1, phrase("query.open-bracket"));
        return inner.parts.empty() ? std::nullopt : std::optional(std::move(inner));
    }

    std::optional<QueryNode> term() {
        const std::size_t start = at_;
        const bool quoted = sees(kQueryQuotes);
        const std::string_view word = takeWordOrPhrase();
        const std::size_t wordEnd = at_;
        std::optional<QueryKey> key = quoted ? std::nullopt : queryKeyNamed(folded(word));
        if (key)
            skipSpaces();
        std::optional<Comparison> comparison = quoted ? std::nullopt : takeComparison();
        if (!comparison) {
            at_ = wordEnd;
            if (plainSpaced(word).empty())
                return std::nullopt;
            return QueryNode{Type::Term, {.words = std::string(word), .quoted = quoted}};
        }
        if (!key)
            key = queryKeyMisspelt(folded(word));
        if (comparison == Comparison::Equal) // As in "cost:<=2".
            comparison = takeComparison().value_or(*comparison);
        if (key)
            return filter({*key, *comparison}, start);
        if (word.empty())
            blame(start, at_, phrase("query.no-key", {listOfQueryKeys()}));
        else
            blame(start, wordEnd,
                  phrase("query.unknown-key", {verbatim(trimmed(word)), listOfQueryKeys()}));
        takeWordOrPhrase();
        return std::nullopt;
    }

    std::optional<QueryNode> filter(QueryTerm term, std::size_t start) {
        const std::size_t signEnd = at_;
        skipSpaces();
        const std::size_t valueStart = at_;
        term.quoted = sees(kQueryQuotes);
        term.words = takeWordOrPhrase();
        const auto refuse = [&](std::size_t from, std::size_t to, const Text& hint) {
            blame(from, to, hint);
            return std::nullopt;
        };
        const bool isListed = term.key >= QueryKey::Kind && term.key < QueryKey::School;
        if (term.words.empty())
            return refuse(start, signEnd,
                          isListed ? hintOnQueryValues(term.key)
                                   : phrase(term.key >= QueryKey::Cost ? "query.needs-number"
                                                                       : "query.needs-words"));
        if (term.key >= QueryKey::Cost) {
            if (!readNumber(term))
                return refuse(valueStart, at_, phrase("query.needs-number"));
        } else if (term.comparison > Comparison::Unequal) {
            return refuse(start, signEnd, phrase("query.no-order"));
        } else if (isListed) {
            term.values = queryValuesNamed(term.key, folded(term.words));
            if (term.values.empty())
                return refuse(valueStart, at_, hintOnQueryValues(term.key));
        }
        return QueryNode{Type::Term, std::move(term)};
    }

    static bool readNumber(QueryTerm& term) {
        QueryParser digits(term.words);
        const bool negative = digits.takes(kQueryMinuses);
        const char* const end = term.words.data() + term.words.size();
        const auto read = std::from_chars(term.words.data() + digits.at_, end, term.number);
        if (read.ec != std::errc{} || term.number < 0)
            return false;
        term.number *= negative ? -1 : 1;
        // As the last cost chip is labelled.
        if (std::string_view(read.ptr, end) == "+" && term.comparison == Comparison::Equal) {
            term.comparison = Comparison::AtLeast;
            return true;
        }
        return read.ptr == end;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::optional<QueryFault> fault_;
};

/// The filters that every card found must pass.
std::vector<QueryNode> requiredTerms(std::string_view query) {
    QueryNode root = parseQuery(query).root;
    std::erase_if(root.parts,
                  [](const QueryNode& part) { return part.type != QueryNode::Type::Term; });
    return std::move(root.parts);
}

} // namespace

bool QueryTerm::means(const QueryTerm& other) const {
    const bool takesWords = key < QueryKey::Kind || key == QueryKey::School;
    return key == other.key && comparison == other.comparison && number == other.number &&
           values == other.values && (!takesWords || folded(words) == folded(other.words));
}

CardQuery parseQuery(std::string_view text) {
    return QueryParser(text).run();
}

bool queryHolds(std::string_view query, std::string_view filter) {
    const QueryTerm wanted = requiredTerms(filter).at(0).term;
    return std::ranges::any_of(requiredTerms(query),
                               [&](const QueryNode& part) { return part.term.means(wanted); });
}

std::string withoutFilters(std::string_view query, QueryKey key) {
    std::string rest;
    std::size_t copied = 0;
    for (const QueryNode& part : requiredTerms(query)) {
        if (part.term.key == key) {
            rest += query.substr(copied, part.start - copied);
            copied = part.end;
        }
    }
    return plainSpaced(rest.append(query.substr(copied)));
}

std::string withFilterToggled(std::string_view query, std::string_view filter) {
    std::string rest = withoutFilters(query, requiredTerms(filter).at(0).term.key);
    if (queryHolds(query, filter))
        return rest;
    const CardQuery parsed = parseQuery(rest);
    if (parsed.root.type == QueryNode::Type::Any)
        rest = '(' + rest + ')';
    // An open quote or bracket would swallow what follows it.
    return plainSpaced(parsed.fault ? std::string(filter) + ' ' + rest
                                    : rest.append(" ").append(filter));
}

} // namespace rr
