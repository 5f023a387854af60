#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

#include <QImage>
#include <QProcess>

namespace rr::app {
namespace {

/// Runs `rindring` itself, with no display.
class Program : public QObject {
    Q_OBJECT

    int run(const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name :
             {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(RINDRING_APP, QStringList{"--data-dir", "data é"} + arguments);
        softVerify(process.waitForFinished(UiDriver::kPatienceMs),
                   "process.waitForFinished(UiDriver::kPatienceMs)");
        softCompare(process.exitStatus(), QProcess::NormalExit);
        output = process.readAllStandardOutput().toStdString();
        errors = process.readAllStandardError().toStdString();
        return process.exitCode();
    }

    QImage picture(const QStringList& arguments) {
        softCompare(run(QStringList{"--screenshot", "shot.png"} + arguments), 0);
        softCompare(errors, "");
        return QImage(path("shot.png"));
    }

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

    std::string output;
    std::string errors;

    QTemporaryDir folder_;

private slots:
    void cleanup() { folder_ = QTemporaryDir(); }

    void givesHelpAndVersionWithoutTouchingTheDataFolder() {
        QCOMPARE(run({"--help"}), 0);
        QVERIFY(contains(output, "--screenshot"));
        QVERIFY(contains(output, "gallery"));
        QCOMPARE(run({"--version"}), 0);
        QVERIFY(beginsWith(output, "rindring "));
        QVERIFY(!QFile::exists(path("data é")));
    }

    void aPositionOfTheSecondEditionNeedsTheOption() {
        writeFile(path("led.json"),
                  R"({"game":"ring","players":[{"hand":["bolo"],"powers":["lulu"]},{}]})");
        QCOMPARE(run({"--position", "led.json", "--screenshot", "shot.png"}), 1);
        QVERIFY(contains(errors, "unknown card"));
        QVERIFY(!picture({"--position", "led.json", "--edition", "2"}).isNull());
    }

    void aWrongCallExitsWithTwoAndNamesTheCause() {
        const std::vector<std::pair<QStringList, const char*>> calls{
            {{"--frobnicate"}, "frobnicate"},
            {{"--screen", "attic"}, "attic"},
            {{"--lang", "tlh"}, "tlh"},
            {{"--edition", "3"}, "1 or 2"},
            {{"--size", "big"}, "big"},
            {{"--size", "0x0"}, "0x0"},
            {{"--size", "99999x99999"}, "8192"},
            {{"--screenshot"}, "screenshot"},
            {{"--screenshot", ""}, "screenshot"},
            {{"--", "--help"}, "--help"},
            {{"--data-dir=", "--lang=fr"}, "--data-dir needs a value"},
            {{"--screen", "grenier-à-blé"}, "grenier-à-blé"}};
        for (const auto& [arguments, cause] : calls) {
            const FailureNote note(cause);
            QCOMPARE(run(arguments), 2);
            QVERIFY(contains(errors, cause));
            QCOMPARE(output, "");
        }
    }

    void refusedInputExitsWithOne() {
        writeFile(path("cut.json"), R"({"game":"ring")");
        writeFile(path("card.json"), R"({"game":"ring","players":[{"hand":["kick"]},{}]})");
        writeFile(path("huge.json"), QByteArray(2 << 20, ' '));
        for (const auto& [file, cause] : {std::pair{"none.json", "none.json"},
                                          {"cut.json", "cut.json"},
                                          {"card.json", "kick"},
                                          {"huge.json", "1 MB"}}) {
            QCOMPARE(run({"--screenshot", "shot.png", "--position", file}), 1);
            QVERIFY(contains(errors, cause));
        }
        QVERIFY(!QFile::exists(path("shot.png")));
        QCOMPARE(run({"--screenshot", "no/such/folder.png"}), 1);
        QVERIFY(contains(errors, "no/such/folder.png"));
    }

    void drawsTheScreenSizeAndLanguageAskedFor() {
        const QImage home = picture({"--lang", "en"});
        QCOMPARE(home.size(), QSize(1366, 768));
        QVERIFY(QFile::exists(path("data é/rindring.sqlite")));
        QVERIFY(picture({"--lang", "en", "--screen", "home"}) == home);
        QVERIFY(!(picture({"--lang", "fr"}) == home));
        QVERIFY(!(picture({"--lang", "en", "--screen", "history"}) == home));
        QCOMPARE(picture({"--screen=gallery", "--size=1024x640"}).size(), QSize(1024, 640));
    }

    void drawsAPositionHoweverItsFileWasSaved() {
        const QByteArray position = R"({"game":"ring","players":[{"hand":["jab"]},{"life":3}]})";
        writeFile(path("plain.json"), position);
        writeFile(path("reply.json"),
                  "\xEF\xBB\xBF{\"ok\":true,\r\n\"position\":" + position + "}\r\n");
        writeFile(path("other.json"), R"({"game":"affinage"})");
        const QImage plain = picture({"--position", "plain.json"});
        QVERIFY(picture({"--position", "reply.json"}) == plain);
        QVERIFY(!(picture({"--position", "other.json"}) == plain));
    }
};
RR_TEST_CLASS(Program);

} // namespace
} // namespace rr::app

#include "program_test.moc"
