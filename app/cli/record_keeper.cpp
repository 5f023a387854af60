#include "app/cli/record_keeper.h"

#include "app/cli/io.h"
#include "app/cli/user_data.h"
#include "database/database.h"
#include "engine/match/record_file.h"
#include "files/writer.h"

#include <fmt/format.h>

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <future>

namespace rr::cli {
namespace {

/// Carries records from the series' threads to the one that owns the database.
class RecordQueue {
public:
    /// Waits while the queue is full, and throws once it is closed.
    void push(const Record& record) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return closed_ || records_.size() < kMostWaiting; });
        if (closed_)
            throw InputError("the matches cannot be saved");
        records_.push_back(record);
        changed_.notify_all();
    }

    /// Nothing once the queue is closed and empty.
    std::optional<Record> pop() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return closed_ || !records_.empty(); });
        if (records_.empty())
            return std::nullopt;
        Record record = std::move(records_.front());
        records_.pop_front();
        changed_.notify_all();
        return record;
    }

    /// Closes the queue however its scope is left.
    struct Closer {
        RecordQueue& queue;
        ~Closer() {
            const std::scoped_lock lock(queue.mutex_);
            queue.closed_ = true;
            queue.changed_.notify_all();
        }
    };

private:
    static constexpr std::size_t kMostWaiting = 64;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Record> records_;
    bool closed_ = false;
};

/// A profile that is imported meanwhile gets the rest of the series, with its cards.
void keepInHistory(UserData& user, const db::SavedMatch& match) {
    try {
        user.open().matches().save(match);
    } catch (const db::Error& error) {
        if (error.kind() != db::Error::Kind::Replaced)
            throw;
        tell("note: the database was replaced; the remaining matches go into the new one");
        user.reopen().matches().save(match);
    }
}

} // namespace

ai::SeriesResult playAndKeep(ai::Series series, UserData* history, const std::string& folder) {
    if (history == nullptr && folder.empty())
        return ai::playSeries(series);
    if (history != nullptr)
        history->open(); // Fails before any match is played.
    if (std::error_code error; !folder.empty()) {
        std::filesystem::create_directories(folder, error);
        if (error)
            throw InputError(fmt::format("cannot make the folder {}: {}", folder, error.message()));
    }

    RecordQueue queue;
    series.onRecord = [&](int, const Record& record) { queue.push(record); };
    std::future<ai::SeriesResult> result = std::async(std::launch::async, [&] {
        const RecordQueue::Closer closer{queue};
        return ai::playSeries(series);
    });
    const RecordQueue::Closer closer{queue};
    int fileNumber = 0;
    const auto nextPath = [&] {
        return fmt::format("{}/{}-{:05}.json", folder, nameOf(series.set->game()), ++fileNumber);
    };
    while (const std::optional<Record> record = queue.pop()) {
        if (history != nullptr)
            keepInHistory(*history, {db::MatchStore::newKey(), series.set, *record});
        if (!folder.empty()) {
            const std::string text = recordFileText(*record, *series.set);
            while (!files::writeNew(pathOf(nextPath()), text)) {
            }
        }
    }
    return result.get();
}

} // namespace rr::cli
