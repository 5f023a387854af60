#include "app/print/print_job.h"
#include "app/print/print_run.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/set_file.h"
#include "engine/cards/set_variants.h"
#include "engine/core/json.h"
#include "tests/app/ui_test.h"

#include <QPainter>
#include <QProcess>

namespace rr::app {
namespace {

paper::PrintJob ringJob(const std::string& firstName = "Jab") {
    Json document = CardSet::builtIn(GameId::Ring)->json();
    document["cards"][0]["name"] = {{"en", firstName}};
    paper::PrintJob job;
    job.set = sets::readSetFile(document.dump(), {}).set;
    job.deck = {{"jab", 9}};
    job.kit = false;
    return job;
}

/// What a PDF reader makes of the job.
QByteArray throughPoppler(const paper::PrintJob& job, const QString& command) {
    QProcess reader;
    reader.startCommand(command);
    reader.write(paper::printedPdf(job));
    reader.closeWriteChannel();
    softVerify(reader.waitForFinished(), "reader.waitForFinished()");
    return reader.readAllStandardOutput();
}

class PrintedPages : public QObject {
    Q_OBJECT

private slots:
    void leaveAQuarterInchBlankAtEachEdge() {
        for (const bool letter : {false, true}) {
            paper::PrintJob job = ringJob();
            job.letter = letter;
            QImage page = QImage::fromData(throughPoppler(job, "pdftoppm -r 100 -png -"));
            QVERIFY(!page.isNull());
            QPainter(&page).fillRect(page.rect().adjusted(24, 24, -24, -24), Qt::white);
            QImage blank(page.size(), page.format());
            blank.fill(Qt::white);
            QVERIFY2(page == blank, about(letter));
        }
    }

    void showSchoolsAndTheTokensThatADeckMakes() {
        paper::PrintJob job;
        job.set = CardSet::builtIn(GameId::Affinage, Edition::Second);
        job.deck = {{"cantal", 1}};
        QCOMPARE(paper::cardCount(job), 2 + 1);
        job.deck = {{"bribri", 1}};
        QCOMPARE(paper::cardCount(job), 2 + 1 + 5);
        const QByteArray text = throughPoppler(job, "pdftotext - -").simplified();
        for (const char* words : {"Pup", "A deck may have one leader", "may set aside"})
            QVERIFY(contains(text, words));
    }

    void holdPowersOnlyWithOneOfEachCard() {
        paper::PrintJob job;
        job.set = CardSet::builtIn(GameId::Ring, Edition::Second);
        job.deck = {{"jab", 1}};
        QVERIFY(!throughPoppler(job, "pdftotext - -").simplified().contains("A power is"));
        const auto powers = [&] {
            return std::ranges::count_if(paper::printRun(job), [](const auto& copies) {
                return copies.card->kind == "power";
            });
        };
        job.cards = paper::Cards::AllCopies;
        QCOMPARE(powers(), 0);
        job.cards = paper::Cards::OneOfEach;
        QCOMPARE_GT(powers(), 0);
    }

    void holdOnlyWhatChangedEachWithItsVersion() {
        paper::PrintJob job;
        job.since = CardSet::builtIn(GameId::Ring);
        job.set = sets::withCardValue(*job.since, "haymaker", "damage", 6);
        job.set = sets::withCardValue(*job.set, "sponge", "deck", 2);
        job.deck = countCards(job.set->standardDeck());
        job.version = paper::versionMark(7, "Friday");
        const QByteArray text = throughPoppler(job, "pdftotext - -");
        QCOMPARE(paper::pageCount(job), 1);
        QCOMPARE(text.count("Haymaker"), job.set->find("haymaker")->standardCopies);
        QCOMPARE(text.count("Sponge"), 1);
        QCOMPARE(text.count("Friday"), paper::cardCount(job) + 1); // The page's footer has it too.

        job.set = sets::withDesignersRules(*job.since, true);
        QCOMPARE(paper::cardCount(job), 0);
        QVERIFY(contains(throughPoppler(job, "pdftotext - -").simplified(), "There are no rounds"));
    }

    void giveTheSecondBoxerTheirExtraEnergy() {
        paper::PrintJob job;
        job.set = CardSet::builtIn(GameId::Ring, Edition::Second);
        job.deck = {{"jab", 1}};
        const QByteArray text = throughPoppler(job, "pdftotext - -").simplified();
        for (const int extra : {0, 1})
            QCOMPARE(text.count("Energy: starts at " +
                                QByteArray::number(job.set->rule("openingEnergy") + extra)),
                     1);
    }

    void creditRingsAuthorEvenWithoutTheKit() {
        QVERIFY(throughPoppler(ringJob(), "pdftotext - -").contains("Léo Blandin"));
    }

    void showColourEmoji() {
        const auto picture = [](const std::string& name) {
            return QImage::fromData(throughPoppler(ringJob(name), "pdftoppm -r 100 -png -"));
        };
        // The name's band is red, so only the emoji can be green there.
        const auto greenPixels = [](const QImage& page) {
            int count = 0;
            for (int y = 250; y < 290; ++y) {
                for (int x = 120; x < 210; ++x)
                    count += qGreen(page.pixel(x, y)) > qRed(page.pixel(x, y)) + 30 ? 1 : 0;
            }
            return count;
        };
        QCOMPARE(greenPixels(picture("Jab")), 0);
        QCOMPARE_GT(greenPixels(picture("🟩")), 100);
    }

    void sayWhichCharactersHaveNoFont() {
        QCOMPARE(paper::unprintable(ringJob("Œil 🟩")), QStringList());
        // A private-use character, which no font of the tests has.
        QCOMPARE(paper::unprintable(ringJob("Jab \U0010FF00")), QStringList{"\U0010FF00"});
    }
};
RR_TEST_CLASS(PrintedPages);

} // namespace
} // namespace rr::app

#include "printed_page_test.moc"
