#pragma once

#include "tests/app/driver/table_driver.h"
#include "tests/app/ui_test.h"

namespace rr::app {

/// A test at a table.
class TableTest : public FirstEditionTest {
protected:
    /// Opens the table, skipping the deal.
    void sitDown(const TableRequest& request);
    /// `json` is a position. The first player is a person, unless `players` says otherwise.
    void sitAt(const QString& json, const QStringList& players = {"human", "novice:iterations=1"});
    /// Plays sensible moves for every person until the match is over.
    void playToTheEnd(void (TableDriver::*play)(const QString&) const);

    [[nodiscard]] MatchController& match() const { return table.match(); }
    [[nodiscard]] const std::vector<std::string>& moves() const { return match().record().moves; }
    /// The `text` of every visible item of that name.
    [[nodiscard]] std::vector<std::string> textsOf(const QString& name) const;
    /// The records in the history, newest first.
    [[nodiscard]] std::vector<Record> history() const;

    TableDriver table{*this};
};

} // namespace rr::app
