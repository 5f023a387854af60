#include "engine/lab/balance_csv.h"

#include "engine/cards/csv_values.h"
#include "engine/core/json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace rr::lab {
namespace {

class ReportTable {
public:
    ReportTable(const BalanceReport& report, std::string_view language, bool decimalComma)
        : language_(language), decimalComma_(decimalComma), sets_{&report.own} {
        if (report.origin)
            sets_.push_back(&*report.origin);
    }

    std::string text() {
        add(verbatim("Rind & Ring"));
        add(phrase("balance.title"));
        endRow();
        addTotals();
        endRow();
        addCards();
        return text_;
    }

private:
    void addCell(const std::string& cell) { text_ += cell + (decimalComma_ ? ';' : ','); }
    void add(const Text& words) { addCell(sets::cellOf(words.in(language_))); }
    void add(std::optional<double> figure, double scale) {
        std::string cell = figure ? fmt::format("{:.1f}", scale * *figure) : "";
        std::ranges::replace(cell, '.', decimalComma_ ? ',' : '.');
        addCell(cell);
    }
    void endRow() {
        if (text_.back() != '\n')
            text_.pop_back();
        text_ += '\n';
    }
    /// A title, then one cell for each set.
    void addRow(const std::string& key, const std::function<void(const Balance&)>& addOne) {
        add(phrase("balance." + key));
        for (const Balance* balance : sets_)
            addOne(*balance);
        endRow();
    }
    void addRate(const std::string& key, double Balance::* rate,
                 std::array<double, 2> Balance::* interval) {
        addRow(key, [&](const Balance& one) { add(one.*rate, 100); });
        addRow("margin",
               [&](const Balance& one) { add((one.*interval)[1] - (one.*interval)[0], 50); });
    }

    void addTotals() {
        addRow("set", [&](const Balance& one) { add(verbatim(one.set->name())); });
        addRow("games", [&](const Balance& one) { addCell(std::to_string(one.games)); });
        if (!sets_[0]->decks.empty()) {
            addRow("decks", [&](const Balance& one) {
                add(verbatim(fmt::format("{}", fmt::join(one.decks, " / "))));
            });
            addRate("deck-rate", &Balance::firstDeckScore, &Balance::firstDeckInterval);
        }
        addRate("first-rate", &Balance::firstSeatScore, &Balance::firstSeatInterval);
        addRow("turns", [&](const Balance& one) { add(one.turns.value, 1); });
        addRow("margin", [&](const Balance& one) { add(one.turns.margin(), 1); });
        std::set<std::string> endings;
        for (const Balance* balance : sets_) {
            for (const auto& ending : balance->endings)
                endings.insert(ending.first);
        }
        for (const std::string& ending : endings) {
            addRow("ending." + ending, [&](const Balance& one) {
                addCell(std::to_string(one.endings.contains(ending) ? one.endings.at(ending) : 0));
            });
        }
    }

    void addFigures(const CardBalance* card) {
        const bool hasWorth = card != nullptr && card->worth;
        add(card != nullptr && card->drawn > 0 ? std::optional(card->playRate) : std::nullopt, 100);
        add(hasWorth ? std::optional(card->worth->value) : std::nullopt, 100);
        add(hasWorth ? std::optional(card->worth->margin()) : std::nullopt, 100);
    }

    void addCards() {
        add(phrase("balance.card"));
        for (const Balance* balance : sets_) {
            for (const char* key : {"balance.played", "balance.worth", "balance.margin"})
                add(balance == sets_[0] ? phrase(key) : phrase("balance.before", {phrase(key)}));
        }
        add(phrase("balance.finding"));
        endRow();
        for (const CardBalance& card : sets_[0]->ranked()) {
            add(sets_[0]->set->find(card.id)->name);
            for (const Balance* balance : sets_)
                addFigures(balance->find(card.id));
            std::vector<Text> findings;
            for (const std::string_view name : {nameOf(card.verdict), nameOf(card.shift)}) {
                if (!name.empty())
                    findings.push_back(sentence(phrase(fmt::format("balance.{}", name))));
            }
            add(joined(findings));
            endRow();
        }
    }

    std::string language_;
    bool decimalComma_;
    std::vector<const Balance*> sets_;
    std::string text_;
};

} // namespace

std::string balanceCsv(const BalanceReport& report, std::string_view language, bool decimalComma) {
    return ReportTable(report, language, decimalComma).text();
}

} // namespace rr::lab
