#pragma once

#include <QtGlobal>

#include <string>
#include <vector>

namespace rr::db {

class Connection;

/// What the deck lab has found, as the text of engine/lab/stored_results.h. A note is found by the
/// cards that it is about, so it comes back with them. Only the latest of each kind are kept.
class LabStore {
public:
    /// A notebook or a metagame takes some 40 KB, and any other note about 2 KB.
    static constexpr int kNotebooksKept = 24;
    static constexpr int kResultsKept = 1000;

    enum class Kind : std::uint8_t { Test, Comparison, Suggestion, Notebook, Metagame };

    struct Key {
        Kind kind = Kind::Test;
        std::string topic;   ///< What the result depends on, besides the deck.
        std::string subject; ///< The deck's cards.
    };

    explicit LabStore(Connection& connection) : connection_(connection) {}

    /// `deck` is the id of the saved deck that it was made for, or 0. The note is left out of an
    /// exported profile once that deck is deleted.
    void put(const Key& key, const std::string& note, qint64 deck = 0);
    /// Empty if there is none.
    std::string find(const Key& key);
    /// The latest first.
    std::vector<std::string> onTopic(Kind kind, const std::string& topic);

private:
    Connection& connection_;
};

} // namespace rr::db
