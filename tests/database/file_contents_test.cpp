#include "engine/core/json.h"
#include "engine/decks/list_reader.h"
#include "files/card_set_file.h"
#include "tests/support/checks.h"

namespace rr::files {
namespace {

DeckReading deckIn(const TextFile& file) {
    return readDeck(file.text,
                    std::array{CardSet::builtIn(GameId::Affinage), CardSet::builtIn(GameId::Ring)});
}

TextFile decodedWhole(const std::string& bytes) {
    return decodeText(bytes, bytes.size());
}

class TextFiles : public QObject {
    Q_OBJECT

private slots:
    void unicodeIsReadAfterItsMarkWithNoNote() {
        std::string little;
        std::string big;
        for (const char16_t unit : std::u16string(u"\uFEFFNom : Cœur 🧀\r\n2 Coup d’éponge")) {
            little += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
            big += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xFF)};
        }
        const std::string plain = "Nom : Cœur 🧀\r\n2 Coup d’éponge";
        for (const std::string& bytes : {little, big, "\uFEFF" + plain, plain}) {
            const TextFile file = decodedWhole(bytes);
            QCOMPARE(file.text, plain);
            QVERIFY(!file.note.has_value());
            QCOMPARE(deckIn(file).deck, (Deck{GameId::Ring, "Cœur 🧀", {{"sponge", 2}}}));
            QVERIFY(deckIn(file).problems.empty());
        }
        QCOMPARE(deckIn(decodedWhole(little.substr(2))).problems.at(0).type,
                 ListMessage::Type::NotText);
        for (const char* nothing : {"", "\uFEFF"})
            QCOMPARE(deckIn(decodedWhole(nothing)).problems.at(0).type, ListMessage::Type::NoCards);
    }

    void windows1252IsReadWithANote() {
        const TextFile file = decodedWhole("Nom\xA0: C\x9Cur\r2\xD7 Coup d\x92\xE9ponge");
        QCOMPARE(deckIn(file).deck, (Deck{GameId::Ring, "Cœur", {{"sponge", 2}}}));
        QVERIFY(deckIn(file).problems.empty());
        QVERIFY(contains(file.note.value().english(), "read as Windows-1252"));

        const sets::SetReading table = readCardSet(
            decodedWhole(
                "Name;Kind;Cost;Max;Family;Damage\r\nCoup d'\351clat;Attack;3;30;Hook;4\r\n"),
            {});
        QCOMPARE(table.set->cards().front().name.in("fr"), "Coup d'éclat");
        QVERIFY(contains(table.notes.at(0).worded().in("fr"), "lu en Windows-1252"));
    }

    void whatIsNoTextOrTooLongIsLeftForItsReaderToRefuse() {
        const TextFile picture = decodedWhole(std::string("\x89PNG\r\n\x1A\n\0\0", 10));
        QVERIFY(!picture.note.has_value());
        QCOMPARE(deckIn(picture).problems.at(0).type, ListMessage::Type::NotText);
        const std::string wide = "\xFF\xFE" + std::string(kMaxListBytes, ' ');
        QCOMPARE(deckIn(decodeText(wide, kMaxListBytes)).problems.at(0).type,
                 ListMessage::Type::TooLarge);
    }
};
RR_TEST_CLASS(TextFiles);

/// A PNG with a size and an end, but no pixels.
std::string pngHeader(int side) {
    const std::string size{0, 0, static_cast<char>(side >> 8), static_cast<char>(side)};
    return std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16) + size + size + "depthCRC." +
           std::string("\0\0\0\0IENDCRC.", 12);
}

/// The first card's art names the picture only if `isNamed`.
sets::SetReading setWithPicture(const std::string& art, const std::string& bytes,
                                bool isNamed = true) {
    Json document = CardSet::builtIn(GameId::Ring)->json();
    if (isNamed)
        document["cards"][0]["art"] = art;
    document["pictures"] = {
        {{"art", art}, {"data", QByteArray::fromStdString(bytes).toBase64().toStdString()}}};
    return readCardSet({jsonLine(document)}, {});
}

class SetPictures : public QObject {
    Q_OBJECT

private slots:
    void oneNamedLikeACardIsItsArt() {
        QCOMPARE(setWithPicture("jab", pngHeader(600), false).set->find("jab")->art,
                 sets::pictureName(pngHeader(600)));
    }

    void theyTravelInTheFileWithinTheirLimits() {
        const sets::SetReading reading = setWithPicture("mine", pngHeader(600));
        const std::string art = reading.set->find("jab")->art;
        QCOMPARE(reading.pictures.at(art), pngHeader(600));
        QCOMPARE(readCardSet({cardSetText(*reading.set, reading.pictures)}, {}).pictures,
                 reading.pictures);
        QVERIFY(contains(cardSetText(*reading.set, {{art, "Brie!"}}), R"("QnJpZSE=")"));

        const auto problemWith = [](const std::string& bytes) {
            const std::vector<Problem> problems = setWithPicture("mine", bytes).problems;
            softCompare(problems.size(), 1U);
            return problems.at(0).english();
        };
        QVERIFY(contains(problemWith(pngHeader(2049)), "over 2048 pixels"));
        QVERIFY(contains(problemWith("GIF89a"), "neither a PNG nor"));
        QCOMPARE(
            problemWith(pngHeader(9).insert(33, std::string("\0\x10\0\0IDAT", 8) +
                                                    std::string(sets::kMaxPictureBytes + 4, 'x'))),
            "picture 'mine'.data: takes over 1 MB");
    }

    void base64MayBeWrappedButHoldsNoOtherSign() {
        const std::string text =
            QByteArray::fromStdString(pngHeader(9)).toBase64().insert(8, "\r\n ").toStdString();
        QCOMPARE(pictureFromBase64("data:image/png;base64," + text), pngHeader(9));
        QVERIFY_THROWS_EXCEPTION(InputError, pictureFromBase64("*" + text));
    }
};
RR_TEST_CLASS(SetPictures);

} // namespace
} // namespace rr::files

#include "file_contents_test.moc"
