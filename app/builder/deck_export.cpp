#include "app/builder/deck_export.h"

#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/user_files.h"
#include "engine/decks/deck_code.h"
#include "engine/decks/list_writer.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rr::app {

QString DeckExport::text() const {
    const CardSet& set = *services().cardSet(deck_.game);
    const std::string language = uiLanguage().toStdString();
    if (format_ == Code)
        return qt(codeOfDeck(set, deck_));
    if (format_ == List)
        return qt(deckText(set, deck_, language));
    // Where the comma is the decimal sign, spreadsheets cut at semicolons.
    const bool hasDecimalComma = uiLocale().decimalPoint() == ",";
    return qt(deckCsv(set, deck_, language, hasDecimalComma ? ';' : ','));
}

QUrl DeckExport::suggestedFile() const {
    return UserFiles::suggested(qt(deck_.name), suffix());
}

void DeckExport::takeFrom(DeckEditor* editor) {
    deck_ = editor->deck();
    emit changed();
}

void DeckExport::copy() const {
    QGuiApplication::clipboard()->setText(text());
    navigation().notify(tr("Copied to the clipboard."));
}

void DeckExport::saveAs(const QUrl& file) const {
    QString contents = text();
    if (!contents.endsWith('\n'))
        contents += '\n';
    // Without the mark, a spreadsheet garbles the accents.
    if (format_ == Csv)
        contents.prepend(QChar::ByteOrderMark);
    UserFiles::save(services(), file, files::Kind::Deck, contents.toUtf8());
}

} // namespace rr::app
