#include "engine/cards/csv_columns.h"

#include "engine/cards/csv_values.h"
#include "engine/core/phrases.h"
#include "engine/core/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace rr::sets {
namespace {

/// The best first.
enum class TitleFit : std::uint8_t { Key, OtherWord, NearMiss, None };

struct TitleReading {
    std::optional<SetField> field{};
    TitleFit fit = TitleFit::None;
};

/// One letter added, lost or changed, or two swapped. The first letter and the digits must agree,
/// so that "game" is not "name", nor "effect5" "effect1".
bool isNearMiss(std::string_view typed, std::string_view word) {
    constexpr std::size_t kShortestWord = 4;
    if (word.size() < kShortestWord || typed.empty() || typed[0] != word[0])
        return false;
    const auto [inTyped, inWord] = std::ranges::mismatch(typed, word);
    typed = {inTyped, typed.end()};
    word = {inWord, word.end()};
    while (!typed.empty() && !word.empty() && typed.back() == word.back()) {
        typed.remove_suffix(1);
        word.remove_suffix(1);
    }
    const std::string differing = std::string(typed).append(word);
    const bool swapped =
        typed.size() == 2 && word.size() == 2 && typed[0] == word[1] && typed[1] == word[0];
    return differing.find_first_of("0123456789") == std::string::npos &&
           (swapped || (typed.size() <= 1 && word.size() <= 1));
}

constexpr std::string_view kPlaceDigits = "123456789";

/// The title with the key's digits in place of its own; nothing if it has too few for that.
std::optional<std::string> numberedLike(std::string title, std::string_view key) {
    std::size_t place = title.find('1');
    for (const char digit : key) {
        if (kPlaceDigits.find(digit) == std::string_view::npos)
            continue;
        if (place != std::string::npos) {
            title[place] = digit;
            place = title.find('1', place + 1);
        } else if (digit != '1') {
            return std::nullopt;
        }
    }
    return title;
}

/// The titles that stand for one field, squashed.
struct FieldTitles {
    /// The words of "effect1.type" serve every effect, with its own digit.
    explicit FieldTitles(const std::string& key) : own(squashed(key)) {
        std::string first = key;
        std::ranges::replace_if(
            first, [](char letter) { return kPlaceDigits.find(letter) != std::string_view::npos; },
            '1');
        for (const std::string& words : otherWords(WordList::Columns, first)) {
            if (std::optional<std::string> title = numberedLike(words, key))
                others.push_back(std::move(*title));
        }
    }

    [[nodiscard]] TitleFit fitOf(const std::string& title) const {
        if (title == own)
            return TitleFit::Key;
        if (std::ranges::find(others, title) != others.end())
            return TitleFit::OtherWord;
        const auto isNear = [&](const std::string& word) { return isNearMiss(title, word); };
        return isNear(own) || std::ranges::any_of(others, isNear) ? TitleFit::NearMiss
                                                                  : TitleFit::None;
    }

    std::string own;
    std::vector<std::string> others;
};

/// `key` is that of a field of either game.
TitleFit fitOf(const std::string& title, const std::string& key) {
    static const auto titlesByKey = [] {
        std::map<std::string, FieldTitles> titles;
        for (const GameId game : kGames) {
            for (const SetField& field : allCardFields(game))
                titles.try_emplace(field.key, field.key);
        }
        return titles;
    }();
    return titlesByKey.at(key).fitOf(title);
}

/// A text in any language, such as "name.de" or "Nom (FR)".
std::optional<SetField> translatedField(const std::string& title) {
    const std::string words = folded(title);
    const std::size_t space = words.rfind(' ');
    if (space == std::string::npos || words.size() != space + 3 || words.ends_with(" id") ||
        words.find_first_not_of("abcdefghijklmnopqrstuvwxyz", space + 1) != std::string::npos)
        return std::nullopt;
    const std::string stem = squashed(words.substr(0, space));
    const std::string language = words.substr(space + 1);
    for (const std::string text : kTextFields) {
        if (fitOf(stem, text + ".en") == TitleFit::OtherWord ||
            fitOf(stem, text + ".fr") == TitleFit::OtherWord)
            return SetField{fmt::format("{}.{}", text, language),
                            fmt::format("/{}/{}", text, language)};
    }
    return std::nullopt;
}

TitleReading readTitle(const std::string& title, const std::vector<SetField>& fields) {
    const std::string letters = squashed(title);
    if (letters.empty() || title.starts_with('#'))
        return {};
    TitleReading best;
    bool tied = false;
    for (const SetField& field : fields) {
        const TitleFit fit = fitOf(letters, field.key);
        if (fit <= best.fit)
            tied = fit == best.fit;
        if (fit < best.fit)
            best = {field, fit};
    }
    if (best.fit < TitleFit::NearMiss)
        return best;
    if (std::optional<SetField> field = translatedField(title))
        return {std::move(field), TitleFit::OtherWord};
    return tied ? TitleReading{} : best;
}

/// The row numbers that some programs write, from 0 or 1, under no title.
bool numbersTheRows(std::span<const CsvRow> rows, std::size_t column) {
    const auto countsFrom = [&](int number) {
        return std::ranges::all_of(rows, [&](const CsvRow& row) {
            return column < row.cells.size() && row.cells[column] == std::to_string(number++);
        });
    };
    return countsFrom(0) || countsFrom(1);
}

void passOver(const CsvRow& header, std::span<const CsvRow> rows, std::size_t column,
              std::vector<Problem>& notes) {
    const std::string& title = header.cells[column];
    if (title.starts_with('#') || (title.empty() && numbersTheRows(rows, column)))
        return;
    const auto figure = std::ranges::find_if(rows, [&](const CsvRow& row) {
        return column < row.cells.size() && isFigure(row.cells[column]);
    });
    if (figure != rows.end()) {
        const Text cause = title.empty()
                               ? phrase("table.untitled-figures", static_cast<int>(column) + 1)
                               : phrase("table.unknown-figures", {excerpt(title)});
        throw InputError(Problem{.cause = cause, .line = figure->line});
    }
    if (!title.empty())
        notes.push_back({phrase("table.column-passed-over", {excerpt(title)})});
}

} // namespace

std::optional<std::size_t> kindColumnOf(const CsvRow& row) {
    constexpr std::size_t kLongerThanAnyTitle = 40;
    const auto columnOf = [&](const std::string& key) {
        std::optional<std::size_t> found;
        TitleFit best = TitleFit::None;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const std::string& cell = row.cells[column];
            if (cell.empty() || cell.size() > kLongerThanAnyTitle)
                continue;
            if (const TitleFit fit = fitOf(squashed(cell), key); fit < best) {
                found = column;
                best = fit;
            }
        }
        return found;
    };
    const std::optional<std::size_t> kind = columnOf("kind");
    return kind && columnOf("cost") ? kind : std::nullopt;
}

Columns columnsOf(const CsvRow& header, std::span<const CsvRow> rows, GameId game,
                  std::vector<Problem>& notes) {
    const std::vector<SetField>& fields = allCardFields(game);
    std::vector<TitleReading> readings;
    readings.reserve(header.cells.size());
    for (const std::string& title : header.cells)
        readings.push_back(readTitle(title, fields));

    Columns columns;
    for (std::size_t column = 0; column < readings.size(); ++column) {
        const TitleReading& own = readings[column];
        const auto rivals = [&](auto compare) {
            return std::ranges::count_if(readings, [&](const TitleReading& other) {
                return own.field && other.field && other.field->key == own.field->key &&
                       compare(other.fit, own.fit);
            });
        };
        if (!own.field || rivals(std::less{}) > 0) {
            passOver(header, rows, column, notes);
            columns.emplace_back();
            continue;
        }
        const Text key = verbatim(own.field->key);
        if (rivals(std::equal_to{}) > 1)
            throw InputError(
                Problem{.cause = phrase("table.two-columns", {key}), .line = header.line});
        if (own.fit == TitleFit::NearMiss)
            notes.push_back({phrase("table.near-miss", {excerpt(header.cells[column]), key})});
        columns.push_back(own.field);
    }
    return columns;
}

} // namespace rr::sets
