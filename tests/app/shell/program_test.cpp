#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

#include <QImage>
#include <QProcess>

namespace rr::app {
namespace {

using testing::HasSubstr;

/// Runs `rindring` itself, with no display.
class Program : public testing::Test {
protected:
    int run(const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name :
             {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(RINDRING_APP, QStringList{"--data-dir", "data é"} + arguments);
        EXPECT_TRUE(process.waitForFinished(UiDriver::kPatienceMs));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        output = process.readAllStandardOutput().toStdString();
        errors = process.readAllStandardError().toStdString();
        return process.exitCode();
    }

    QImage picture(const QStringList& arguments) {
        EXPECT_EQ(run(QStringList{"--screenshot", "shot.png"} + arguments), 0);
        EXPECT_EQ(errors, "");
        return QImage(path("shot.png"));
    }

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

    std::string output;
    std::string errors;

private:
    QTemporaryDir folder_;
};

TEST_F(Program, GivesHelpAndVersionWithoutTouchingTheDataFolder) {
    EXPECT_EQ(run({"--help"}), 0);
    EXPECT_THAT(output, HasSubstr("--screenshot"));
    EXPECT_THAT(output, HasSubstr("gallery"));
    EXPECT_EQ(run({"--version"}), 0);
    EXPECT_THAT(output, testing::StartsWith("rindring "));
    EXPECT_FALSE(QFile::exists(path("data é")));
}

TEST_F(Program, AWrongCallExitsWithTwoAndNamesTheCause) {
    const std::vector<std::pair<QStringList, const char*>> calls{
        {{"--frobnicate"}, "frobnicate"},
        {{"--screen", "attic"}, "attic"},
        {{"--lang", "tlh"}, "tlh"},
        {{"--size", "big"}, "big"},
        {{"--size", "0x0"}, "0x0"},
        {{"--size", "99999x99999"}, "8192"},
        {{"--screenshot"}, "screenshot"},
        {{"--screenshot", ""}, "screenshot"},
        {{"--", "--help"}, "--help"},
        {{"--data-dir=", "--lang=fr"}, "--data-dir needs a value"},
        {{"--screen", "grenier-à-blé"}, "grenier-à-blé"}};
    for (const auto& [arguments, cause] : calls) {
        EXPECT_EQ(run(arguments), 2) << cause;
        EXPECT_THAT(errors, HasSubstr(cause));
        EXPECT_EQ(output, "");
    }
}

TEST_F(Program, RefusedInputExitsWithOne) {
    writeFile(path("cut.json"), R"({"game":"ring")");
    writeFile(path("card.json"), R"({"game":"ring","players":[{"hand":["kick"]},{}]})");
    writeFile(path("huge.json"), QByteArray(2 << 20, ' '));
    for (const auto& [file, cause] : {std::pair{"none.json", "none.json"},
                                      {"cut.json", "cut.json"},
                                      {"card.json", "kick"},
                                      {"huge.json", "1 MB"}}) {
        EXPECT_EQ(run({"--screenshot", "shot.png", "--position", file}), 1);
        EXPECT_THAT(errors, HasSubstr(cause));
    }
    EXPECT_FALSE(QFile::exists(path("shot.png")));
    EXPECT_EQ(run({"--screenshot", "no/such/folder.png"}), 1);
    EXPECT_THAT(errors, HasSubstr("no/such/folder.png"));
}

TEST_F(Program, DrawsTheScreenSizeAndLanguageAskedFor) {
    const QImage home = picture({"--lang", "en"});
    EXPECT_EQ(home.size(), QSize(1366, 768));
    EXPECT_TRUE(QFile::exists(path("data é/rindring.sqlite")));
    EXPECT_TRUE(picture({"--lang", "en", "--screen", "home"}) == home);
    EXPECT_FALSE(picture({"--lang", "fr"}) == home);
    EXPECT_FALSE(picture({"--lang", "en", "--screen", "history"}) == home);
    EXPECT_EQ(picture({"--screen=gallery", "--size=1024x640"}).size(), QSize(1024, 640));
}

TEST_F(Program, DrawsAPositionHoweverItsFileWasSaved) {
    const QByteArray position = R"({"game":"ring","players":[{"hand":["jab"]},{"life":3}]})";
    writeFile(path("plain.json"), position);
    writeFile(path("reply.json"),
              "\xEF\xBB\xBF{\"ok\":true,\r\n\"position\":" + position + "}\r\n");
    writeFile(path("other.json"), R"({"game":"affinage"})");
    const QImage plain = picture({"--position", "plain.json"});
    EXPECT_TRUE(picture({"--position", "reply.json"}) == plain);
    EXPECT_FALSE(picture({"--position", "other.json"}) == plain);
}

} // namespace
} // namespace rr::app
