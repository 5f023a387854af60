#include "app/history/match_history.h"

#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/base/reading.h"
#include "app/base/services.h"
#include "app/base/user_files.h"
#include "app/history/match_line.h"
#include "database/worker.h"
#include "engine/match/record_file.h"
#include "files/reader.h"

#include <QFileInfo>

namespace rr::app {
namespace {

struct HistoryPage {
    std::vector<db::MatchSummary> matches{};
    db::Totals totals{};
    std::set<qint64> atStake{};
};

bool isAtStake(db::MatchStore& matches, const db::MatchSummary& match) {
    try {
        const auto saved = match.result ? std::nullopt : matches.peek(match.id);
        return saved && !db::modeOf(saved->key).isEmpty();
    } catch (const db::Error&) {
        return false; // A match that cannot be read is still listed, so that it can be deleted.
    }
}

} // namespace
namespace {

constexpr int kPageSize = 50;

/// With the note on how the file was read, if any.
using NotedImport = std::pair<db::MatchStore::Imported, std::optional<Problem>>;

NotedImport importFrom(const QString& path, db::Database& stored) {
    const files::TextFile file = files::readText(path, kMaxJsonBytes);
    const auto [record, cards] = readRecordFile(file.text);
    return {stored.matches().import(record, cards), file.note};
}

} // namespace

MatchHistory::MatchHistory(QObject* parent) : RowList(MatchLine(), parent) {}

void MatchHistory::begin() {
    filter_.attach(services());
    connect(&filter_, &HistoryFilter::changed, this, [this] { read(0, kPageSize); });
    connect(this, &MatchHistory::edited, this, [this] { read(0, std::max(count(), kPageSize)); });
    read(0, kPageSize);
}

QString MatchHistory::summary() const {
    const auto games = [&](db::MatchKind kind) {
        return totals_.finished[static_cast<int>(kind)].games();
    };
    QStringList parts;
    const db::Tally& alone = totals_.finished[static_cast<int>(db::MatchKind::Solo)];
    const db::Tally& helped = totals_.finished[static_cast<int>(db::MatchKind::Assisted)];
    if (alone.games() + helped.games() > 0)
        parts << tr("%n won", nullptr, alone.wins + helped.wins) + ", " +
                     tr("%n drawn", nullptr, alone.draws + helped.draws) + ", " +
                     tr("%n lost", nullptr, alone.losses + helped.losses);
    if (helped.games() > 0)
        parts.last() += ' ' + tr("(%n of them assisted)", nullptr, helped.games());
    if (const int count = games(db::MatchKind::Friend))
        parts << tr("%n with friends", nullptr, count);
    if (const int count = games(db::MatchKind::TwoPlayers))
        parts << tr("%n between two players", nullptr, count);
    if (const int count = games(db::MatchKind::Computers))
        parts << tr("%n between computers", nullptr, count);
    if (totals_.unfinished > 0)
        parts << tr("%n unfinished", nullptr, totals_.unfinished);
    return parts.join(" · ");
}

void MatchHistory::setReach(int count) {
    if (count > kPageSize)
        read(0, count);
}

void MatchHistory::remove(const QString& key) {
    database().run(
        this, [id = key.toLongLong()](db::Database& stored) { stored.matches().remove(id); },
        [this] { emit edited(); });
}

void MatchHistory::importFile(const QUrl& file) {
    const QString path = file.toLocalFile();
    if (!QFileInfo(path).isFile())
        return problems().report(
            tr("“%1” is not a file.").arg(file.toDisplayString(QUrl::PreferLocalFile)));
    database().run(
        this, [path](db::Database& stored) { return importFrom(path, stored); },
        [this](const NotedImport& import) {
            const auto& [imported, note] = import;
            navigation().notify((imported.isNew ? tr("Match imported")
                                                : tr("This match is already in the history")) +
                                (note ? '\n' + inUiLanguage(note->worded()) : QString()));
            emit edited();
        },
        [this, path](const db::Error& error) {
            if (error.kind() != db::Error::Kind::Other)
                return problems().reportFailure(error);
            problems().report(
                tr("“%1” cannot be imported: %2")
                    .arg(QFileInfo(path).fileName(), inUiLanguage(error.cause()) + '.'));
        });
}

QUrl MatchHistory::suggestedFile(const QString& key) const {
    return UserFiles::suggested(Game::key(rowAt<MatchLine>(indexOf(key)).game) + '-' + key, "json");
}

void MatchHistory::saveAs(const QString& key, const QUrl& file) {
    database().run(
        &services(), // The file is written even if the screen is left first.
        [id = key.toLongLong()](db::Database& stored) { return stored.matches().reveal(id); },
        [file, self = QPointer(this),
         app = &services()](const std::optional<db::SavedMatch>& match) {
            if (self && match && !match->record.result)
                emit self->edited();
            if (match)
                UserFiles::save(
                    *app, file, files::Kind::MatchRecord,
                    QByteArray::fromStdString(recordFileText(match->record, *match->set)));
            else
                app->get<Problems>().report(tr("This match is no longer in the history."));
        });
}

bool MatchHistory::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && hasMore_ && readsPending_ == 0;
}

void MatchHistory::fetchMore(const QModelIndex& parent) {
    if (canFetchMore(parent))
        read(matches_.empty() ? 0 : matches_.back().id, kPageSize);
}

void MatchHistory::read(qint64 before, int count) {
    const auto take = [this, before, count](const HistoryPage& page) {
        --readsPending_;
        if (before == 0) {
            matches_.clear();
            atStake_.clear();
            totals_ = page.totals;
        }
        matches_.insert(matches_.end(), page.matches.begin(), page.matches.end());
        atStake_.insert(page.atStake.begin(), page.atStake.end());
        hasMore_ = std::ssize(page.matches) == count;
        loaded_ = true;
        refresh();
    };

    ++readsPending_;
    readOrEmpty(
        services(), this,
        [filter = filter_.filter(), before, count](db::Database& stored) {
            HistoryPage page{stored.matches().list(filter, count, before),
                             before == 0 ? stored.learning().totals(filter) : db::Totals()};
            for (const db::MatchSummary& match : page.matches) {
                if (isAtStake(stored.matches(), match))
                    page.atStake.insert(match.id);
            }
            return page;
        },
        take);
}

void MatchHistory::refresh() {
    QList<MatchLine> rows;
    for (const db::MatchSummary& match : matches_) {
        rows << MatchLine::of(match);
        rows.last().atStake = atStake_.contains(match.id);
    }
    setRows(rows);
    emit pageRead();
}

} // namespace rr::app
