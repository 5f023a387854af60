#include "app/decks/deck_export.h"

#include "app/base/card_sets.h"
#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/user_files.h"
#include "app/print/deck_picture.h"
#include "database/deck_file.h"
#include "database/worker.h"
#include "engine/decks/deck_code.h"
#include "engine/decks/list_writer.h"
#include "engine/match/editions.h"
#include "files/card_set_file.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace rr::app {

QString DeckExport::namedCode(const CardSet& set, const Deck& deck) {
    return qt(phrase("export.name", {deck.name}).in(uiLanguage().toStdString()) + '\n' +
              codeOfDeck(set, deck));
}

QString DeckExport::text() const {
    if (!set_.set)
        return {};
    const std::string language = uiLanguage().toStdString();
    switch (format_) {
    case Picture:
    case Code: return namedCode(*set_.set, deck_);
    case Whole: return contentsOfWhole();
    case List: return qt(deckText(*set_.set, deck_, language));
    case Csv: break;
    }
    // Where the comma is the decimal sign, spreadsheets cut at semicolons.
    const bool hasDecimalComma = uiLocale().decimalPoint() == ",";
    return qt(deckCsv(*set_.set, deck_, language, hasDecimalComma ? ';' : ','));
}

QString DeckExport::contentsOfWhole() const {
    QStringList lines{tr("Its name and its %n card(s)", nullptr, sizeOf(*set_.set, deck_.cards))};
    if (!labels_.tags.empty())
        lines << tr("Its tags: %1").arg(DeckLibrary::tagsOf(labels_).join(", "));
    if (!labels_.notes.empty())
        lines << tr("Your notes");
    if (!labels_.maybe.empty())
        lines << tr("Its maybeboard");
    if (!set_.key.isEmpty())
        lines << tr("The card set “%1”, with its pictures").arg(qt(set_.set->name()));
    return "•  " + lines.join("\n•  ");
}

QUrl DeckExport::preview() const {
    return png_.isEmpty() ? QUrl() : QUrl("data:image/png;base64," + png_.toBase64());
}

QUrl DeckExport::suggestedFile() const {
    constexpr std::array kSuffixes{"png", "txt", "rrdeck", "txt", "csv"};
    return UserFiles::suggested(name(), kSuffixes.at(format_));
}

void DeckExport::takeFrom(DeckEditor* editor) {
    take(editor->deck(), editor->labels(), editor->library()->setOf(editor->deck()));
}

void DeckExport::takeSaved(DeckLibrary* library, const QString& key) {
    if (const db::SavedDeck* saved = library->find(key)) {
        const db::SavedDeck shown = DeckLibrary::asShown(*saved);
        take(shown.deck, shown.labels, library->setOf(saved->deck));
    }
}

void DeckExport::take(const Deck& deck, const db::DeckLabels& labels, const CardSetPtr& set) {
    deck_ = deck;
    labels_ = labels;
    const std::vector<db::CustomSet>& known = cardSets().all();
    const auto found = std::ranges::find(known, set, &db::CustomSet::set);
    set_ = found != known.end() ? *found : db::CustomSet{{}, set, set};
    deck_.setId = set_.id().toStdString();
    picture_ = {};
    png_.clear();
    emit changed();
    emit drawn();

    QStringList caption{Names::gameName(Game::of(deck.game)),
                        tr("%n card(s)", nullptr, sizeOf(*set, deck.cards))};
    if (const QString school = DeckFacts(deck, set).leader().school().name; !school.isEmpty())
        caption.insert(1, school);
    caption << inUiLanguage(setTitle(*set));
    offThread(
        [wanted = paper::DeckPicture{set, deck, uiLanguage().toStdString(), caption.join(" · "),
                                     qt(codeOfDeck(*set, deck))},
         code = namedCode(*set, deck)] {
            QImage picture = paper::drawDeck(wanted);
            picture.setText(kPictureText, code.toUtf8().toPercentEncoding());
            QBuffer file;
            picture.save(&file, "PNG");
            return std::pair(picture, file.data());
        },
        [this, take = ++takes_](const std::pair<QImage, QByteArray>& made) {
            if (take != takes_)
                return;
            std::tie(picture_, png_) = made;
            emit drawn();
        });
}

void DeckExport::copy() const {
    if (format_ == Picture)
        QGuiApplication::clipboard()->setImage(picture_);
    else
        QGuiApplication::clipboard()->setText(text());
    navigation().notify(tr("Copied to the clipboard."));
}

void DeckExport::saveAs(const QUrl& file) const {
    if (format_ == Picture)
        return UserFiles::save(services(), file, files::Kind::Png, png_);
    if (format_ == Whole)
        return saveWhole(file);
    QString contents = text();
    if (!contents.endsWith('\n'))
        contents += '\n';
    // Without the mark, a spreadsheet garbles the accents.
    if (format_ == Csv)
        contents.prepend(QChar::ByteOrderMark);
    UserFiles::save(services(), file, files::Kind::Deck, contents.toUtf8());
}

void DeckExport::saveWhole(const QUrl& file) const {
    database().run(
        &services(), // The file is written even if the screen is left first.
        [deck = deck_, labels = labels_, custom = set_](db::Database& stored) {
            if (custom.key.isEmpty())
                return db::deckFileText(deck, labels);
            return db::deckFileText(deck, labels,
                                    files::cardSetText(*custom.set,
                                                       stored.customSets().picturesOf(*custom.set),
                                                       custom.key.toStdString()));
        },
        [owner = &services(), file](const std::string& text) {
            UserFiles::save(*owner, file, files::Kind::Deck, QByteArray::fromStdString(text));
        });
}

} // namespace rr::app
