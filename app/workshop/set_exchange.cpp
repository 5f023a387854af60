#include "app/workshop/set_exchange.h"

#include "app/print/art_files.h"
#include "app/shell/background.h"
#include "app/shell/card_sets.h"
#include "app/shell/navigation.h"
#include "app/shell/qt_text.h"
#include "app/shell/settings.h"
#include "app/shell/user_files.h"
#include "app/workshop/problem_words.h"
#include "engine/sets/set_csv.h"
#include "files/reader.h"

namespace rr::app {

QUrl SetExchange::suggestedFile(const QString& format) const {
    return UserFiles::suggested(editor_->name(), format);
}

void SetExchange::exportTo(const QUrl& file, const QString& format) const {
    inBackground(
        &Navigation::instance(),
        [set = editor_->set(), format] {
            // Without the mark, a spreadsheet garbles the accents.
            return QByteArray::fromStdString(format == "csv"
                                                 ? "\xEF\xBB\xBF" + sets::cardsCsv(*set)
                                                 : sets::setFileText(*set, art::picturesOf(*set)));
        },
        [file](const QByteArray& bytes) { UserFiles::save(file, files::Kind::CardSet, bytes); });
}

void SetExchange::importFrom(const QUrl& file) {
    const std::span<const CardSetPtr> active = CardSets::instance().activeSets();
    inBackground(
        this,
        [file, bases = std::vector(active.begin(), active.end())] {
            try {
                return sets::readSetFile(
                    files::readFile(file.toLocalFile(), sets::kMaxSetFileBytes), bases);
            } catch (const files::FileError& error) {
                sets::SetReading failure;
                failure.problems = {tr("%1 cannot be read: %2")
                                        .arg(UserFiles::pathOf(file), UserFiles::causeOf(error))
                                        .toStdString()};
                return failure;
            }
        },
        [this](const sets::SetReading& reading) { take(reading); });
}

void SetExchange::take(const sets::SetReading& reading) {
    QStringList lines;
    for (const std::string& message : reading.set ? reading.notes : reading.problems)
        lines << ProblemWords::of(message);
    if (!reading.set)
        return emit reported(tr("Nothing was imported"), lines);
    if (!reading.fitted.empty())
        lines << tr("The standard deck was fitted to a legal size, %n card(s).", nullptr,
                    static_cast<int>(reading.set->standardDeck().size()));

    CardSets& library = CardSets::instance();
    const GameId game = reading.set->game();
    Settings::instance().setGame(qt(nameOf(game)));
    library.keepPictures(reading.pictures);
    const db::CustomSet* same = library.named(reading.set->name());
    if (reading.cardsOnly) {
        editor_->replaceWith(reading.set);
    } else if (same != nullptr && same->set->game() == game) {
        library.choose(editor_->game(), same->key);
        editor_->replaceWith(reading.set);
        lines << tr("You already had a set with this name, so this is its new version. "
                    "Ctrl+Z goes back.");
    } else {
        library.add(reading.set, CardSet::builtIn(game));
        emit library.switched();
    }
    const QString title = tr("Imported into %1").arg(editor_->name());
    if (lines.isEmpty())
        Navigation::instance().notify(title);
    else
        emit reported(title, lines);
}

} // namespace rr::app
