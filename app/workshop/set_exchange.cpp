#include "app/workshop/set_exchange.h"

#include "app/base/card_sets.h"
#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/base/user_files.h"
#include "database/set_import.h"
#include "database/worker.h"
#include "engine/cards/set_csv.h"
#include "engine/cards/set_edits.h"
#include "engine/core/unicode.h"
#include "files/card_set_file.h"

#include <QFileInfo>

namespace rr::app {
namespace {

QStringList wordedProblems(const std::vector<Problem>& problems) {
    QStringList lines;
    for (const Problem& problem : problems)
        lines << inUiLanguage(problem.worded());
    return lines;
}

} // namespace

/// A file that was read, and is not yet stored.
struct SetExchange::Import {
    std::string name;   ///< For a new set.
    QString earlierKey; ///< Of the set that it may be a version of.
    sets::SetReading reading;
    std::optional<files::FileError> failure;

    static std::shared_ptr<const Import> read(const QString& path,
                                              const std::vector<db::CustomSet>& library,
                                              const std::vector<CardSetPtr>& active);
};

std::shared_ptr<const SetExchange::Import>
SetExchange::Import::read(const QString& path, const std::vector<db::CustomSet>& library,
                          const std::vector<CardSetPtr>& active) {
    const auto import = std::make_shared<Import>();
    const auto findEarlier = [&](const sets::SetHeading& heading) -> CardSetPtr {
        const std::string stem = trimmed(QFileInfo(path).completeBaseName().toStdString());
        const CardSetPtr& open = active[static_cast<std::size_t>(heading.game)];
        import->name = !heading.cardsOnly ? heading.name : stem.empty() ? open->name() : stem;
        const db::CustomSet* earlier =
            db::earlierVersionOf(library, heading, heading.cardsOnly ? import->name : "");
        if (earlier == nullptr && heading.cardsOnly)
            earlier = db::earlierVersionOf(library, heading, open->name());
        import->earlierKey = earlier != nullptr ? earlier->key : QString();
        return earlier != nullptr ? earlier->set : nullptr;
    };
    try {
        import->reading =
            files::readCardSet(files::readText(path, sets::kMaxSetFileBytes), active, findEarlier);
    } catch (const files::FileError& error) {
        import->failure = error;
    }
    return import;
}

QUrl SetExchange::suggestedFile(const QString& format) const {
    return UserFiles::suggested(editor_->name(), format);
}

void SetExchange::exportTo(const QUrl& file, const QString& format) const {
    // It belongs to the services, so that it goes on if the workshop is left.
    Services* const owner = &services();
    const auto save = [owner, file](const std::string& text) {
        UserFiles::save(*owner, file, files::Kind::CardSet, QByteArray::fromStdString(text));
    };
    const db::CustomSet& edited = editor_->edited();
    if (format == "csv") {
        const char separator = UserFiles::hasDecimalComma() ? ';' : ',';
        startInBackground(
            owner,
            [set = edited.set, separator, save](const std::stop_token&, const Deliver& deliver) {
                deliver([save, text = UserFiles::forSpreadsheet(sets::cardsCsv(*set, separator))] {
                    save(text);
                });
            },
            [owner](const std::exception& error) { owner->get<Problems>().reportThrown(error); });
        return;
    }
    database().run(
        owner,
        [set = edited.set, identity = edited.key.toStdString()](db::Database& stored) {
            return files::cardSetText(*set, stored.customSets().picturesOf(*set), identity);
        },
        save);
}

void SetExchange::importFrom(const QUrl& file) {
    const std::span<const CardSetPtr> active = cardSets().activeSets();
    std::vector bases(active.begin(), active.end());
    bases[static_cast<std::size_t>(editor_->set()->game())] = editor_->set();
    offThread(
        [file, library = cardSets().all(), bases] {
            return Import::read(file.toLocalFile(), library, bases);
        },
        [this, file](const std::shared_ptr<const Import>& import) {
            if (import->failure)
                emit reported(
                    tr("Nothing was imported"),
                    {tr("%1 cannot be read: %2")
                         .arg(UserFiles::pathOf(file), UserFiles::causeOf(*import->failure))});
            else if (!import->reading.set)
                emit reported(tr("Nothing was imported"), wordedProblems(import->reading.problems));
            else
                consider(import);
        });
}

const db::CustomSet* SetExchange::earlierSet(const Import& import) const {
    const std::vector<db::CustomSet>& library = cardSets().all();
    const auto found = std::ranges::find(library, import.earlierKey, &db::CustomSet::key);
    return import.earlierKey.isEmpty() || found == library.end() ? nullptr : &*found;
}

void SetExchange::consider(const std::shared_ptr<const Import>& import) {
    waiting_ = import;
    const sets::SetHeading& heading = import->reading.heading;
    const db::CustomSet* earlier = earlierSet(*import);
    if (earlier == nullptr)
        importBeside();
    else if (!heading.identity.empty() && !db::bringsNewName(*earlier, heading))
        importAsVersion();
    else
        emit asked(qt(earlier->set->name()));
}

void SetExchange::importAsVersion() {
    const db::CustomSet* earlier = waiting_ ? earlierSet(*waiting_) : nullptr;
    if (earlier == nullptr)
        return importBeside();
    const std::shared_ptr<const Import> import = std::exchange(waiting_, nullptr);
    const db::CustomSet version = db::asNewVersion(*earlier, import->reading);
    settings().setGame(Game::of(version.set->game()));
    cardSets().keepPictures(import->reading.pictures);
    editor_->open(version.key);
    editor_->replaceWith(version);
    announce(import->reading, tr("%1 has a new version. Ctrl+Z goes back.").arg(editor_->name()));
}

void SetExchange::importBeside() {
    const std::shared_ptr<const Import> import = std::exchange(waiting_, nullptr);
    if (!import)
        return;
    CardSets& library = cardSets();
    const GameId game = import->reading.set->game();
    settings().setGame(Game::of(game));
    library.keepPictures(import->reading.pictures);
    const db::CustomSet added = db::asNewSet(library.all(), import->reading, import->name,
                                             sets::builtInBasis(*import->reading.set));
    library.keep(added);
    editor_->open(added.key);
    announce(import->reading, tr("Imported as %1").arg(editor_->name()));
}

void SetExchange::announce(const sets::SetReading& reading, const QString& title) {
    QStringList lines = wordedProblems(reading.notes);
    if (!reading.fitted.empty())
        lines << tr("The standard deck was fitted to a legal size, %n card(s).", nullptr,
                    static_cast<int>(reading.set->standardDeck().size()));
    if (lines.isEmpty())
        navigation().notify(title);
    else
        emit reported(tr("Imported into %1").arg(editor_->name()), lines);
}

} // namespace rr::app
