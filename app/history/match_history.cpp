#include "app/history/match_history.h"

#include "app/history/match_line.h"
#include "app/shell/qt_text.h"
#include "app/shell/services.h"
#include "app/shell/settings.h"
#include "app/shell/user_files.h"
#include "database/worker.h"

namespace rr::app {
namespace {

constexpr int kPageSize = 50;

} // namespace

MatchHistory::MatchHistory(QObject* parent)
    : RowModel({"game", "title", "decks", "when", "outcome", "verdict", "ending", "assisted",
                "resumable"},
               parent) {
    connect(this, &MatchHistory::gameChanged, this, [this] { read(0); });
    connect(&Settings::instance(), &Settings::languageChanged, this, &MatchHistory::refresh);
    read(0);
}

void MatchHistory::remove(const QString& key) {
    const qint64 id = key.toLongLong();
    Services::instance().database().run(
        this, [id](db::Database& stored) { stored.matches().remove(id); },
        [this, id] {
            total_ -= static_cast<int>(
                std::erase_if(matches_, [id](const auto& match) { return match.id == id; }));
            refresh();
        });
}

QUrl MatchHistory::suggestedFile(const QString& key) const {
    return UserFiles::suggested(at(indexOf(key))["game"].toString() + '-' + key, "json");
}

void MatchHistory::saveAs(const QString& key, const QUrl& file) {
    Services::instance().database().run(
        &Settings::instance(),
        [id = key.toLongLong()](db::Database& stored) { return stored.matches().load(id); },
        [file](const std::optional<db::SavedMatch>& match) {
            if (match)
                UserFiles::save(file, QByteArray::fromStdString(recordText(match->record)));
            else
                Services::instance().report(tr("This match is no longer in the history."));
        });
}

bool MatchHistory::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && hasMore_ && readsPending_ == 0;
}

void MatchHistory::fetchMore(const QModelIndex& parent) {
    if (canFetchMore(parent))
        read(matches_.empty() ? 0 : matches_.back().id);
}

void MatchHistory::read(qint64 before) {
    using Page = std::pair<std::vector<db::MatchSummary>, int>;
    const auto take = [this, before](const Page& page) {
        --readsPending_;
        if (before == 0)
            matches_.clear();
        matches_.insert(matches_.end(), page.first.begin(), page.first.end());
        hasMore_ = page.first.size() == kPageSize;
        total_ = page.second;
        loaded_ = true;
        refresh();
    };

    db::MatchFilter filter;
    if (!game_.isEmpty())
        filter.game = gameOf(game_);
    ++readsPending_;
    Services::instance().database().run(
        this,
        [filter, before](db::Database& stored) {
            return Page(stored.matches().list(filter, kPageSize, before),
                        stored.matches().count(filter));
        },
        take,
        [this, take](const db::Error& error) {
            Services::instance().reportFailure(error);
            take({{}, total_});
        });
}

void MatchHistory::refresh() {
    QList<Row> rows;
    for (const db::MatchSummary& match : matches_)
        rows << MatchLine::of(match);
    setRows(rows);
}

} // namespace rr::app
