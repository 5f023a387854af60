#include "app/print/print_job.h"
#include "engine/cards/set_file.h"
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
    EXPECT_TRUE(reader.waitForFinished());
    return reader.readAllStandardOutput();
}

TEST(PrintedPages, LeaveAQuarterInchBlankAtEachEdge) {
    for (const bool letter : {false, true}) {
        paper::PrintJob job = ringJob();
        job.letter = letter;
        QImage page = QImage::fromData(throughPoppler(job, "pdftoppm -r 100 -png -"));
        ASSERT_FALSE(page.isNull());
        QPainter(&page).fillRect(page.rect().adjusted(24, 24, -24, -24), Qt::white);
        QImage blank(page.size(), page.format());
        blank.fill(Qt::white);
        EXPECT_TRUE(page == blank) << letter;
    }
}

TEST(PrintedPages, CreditRingsAuthorEvenWithoutTheKit) {
    EXPECT_TRUE(throughPoppler(ringJob(), "pdftotext - -").contains("Léo Blandin"));
}

TEST(PrintedPages, ShowColourEmoji) {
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
    EXPECT_EQ(greenPixels(picture("Jab")), 0);
    EXPECT_GT(greenPixels(picture("🟩")), 100);
}

TEST(PrintedPages, SayWhichCharactersHaveNoFont) {
    EXPECT_EQ(paper::unprintable(ringJob("Œil 🟩")), QStringList());
    // A private-use character, which no font of the tests has.
    EXPECT_EQ(paper::unprintable(ringJob("Jab \U0010FF00")), QStringList{"\U0010FF00"});
}

} // namespace
} // namespace rr::app
