#include "files/reader.h"
#include "files/writer.h"

#include <QDir>
#include <QTemporaryDir>
#include <gmock/gmock.h>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rr::files {
namespace {

using Why = FileError::Cause;

class Files : public testing::Test {
protected:
    QString at(const QString& name) const { return folder_.filePath(name); }
    QString holding(const QString& name, std::string_view bytes) const {
        EXPECT_TRUE(writeNew(at(name), bytes));
        return at(name);
    }
    QStringList names() const { return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden); }
    static std::string contents(const QString& path) { return readFile(path, 1000); }
    static std::optional<Why> causeOf(const std::function<void()>& action) {
        try {
            action();
        } catch (const FileError& error) {
            return error.cause();
        }
        return std::nullopt;
    }
    static std::optional<Why> printingOn(const QString& path) {
        return causeOf([&] { write(path, Kind::Pdf, "%PDF-new"); });
    }

private:
    QTemporaryDir folder_;
};

TEST_F(Files, WithNoRoomTheOldFileStaysWholeAndNoOtherIsLeft) {
    const QString old = holding("old.pdf", "%PDF-old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit none{0, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &none);
    const std::array causes{printingOn(old), printingOn(at("new.pdf")),
                            causeOf([&] { writeNew(at("record.json"), "{}"); })};
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(causes, testing::Each(Why::NoRoom));
    EXPECT_EQ(contents(old), "%PDF-old");
    EXPECT_EQ(names(), QStringList{"old.pdf"});
}

TEST_F(Files, OnlyAnEmptyFileOrOneOfTheSameKindIsReplaced) {
    const std::vector<std::pair<std::string, std::optional<Kind>>> samples{
        {"Name: Rush\n3 Jab\n", Kind::Deck},
        {"\uFEFF\"Nom : a;b\";\nQuantité;Carte\n2;Ogre\n", Kind::Deck},
        {"Count,Card\n2,Ogre\n", Kind::Deck},
        {R"({"format":1,"game":"ring","cards":[]})", Kind::CardSet},
        {"id,name.en,kind,cost\nogre,Ogre,troop,3\n", Kind::CardSet},
        {R"({"game":"ring","cardSet":{"cards":[]},"moves":[]})", Kind::MatchRecord},
        {"RindRingNet\n..", Kind::Net},
        {"%PDF-1.4", Kind::Pdf},
        {"\x89PNG\r\n", Kind::Png},
        {"My thesis, on the kind and cost of a Jab.\nIt has two lines.", std::nullopt},
        {"Name: my shopping\n3 apples\nand some cheese\n", std::nullopt},
        {R"({"name":"a package"})", std::nullopt}};
    for (const Kind kind : {Kind::Deck, Kind::CardSet, Kind::MatchRecord, Kind::Net, Kind::Profile,
                            Kind::Pdf, Kind::Png}) {
        for (const auto& [bytes, own] : samples) {
            const QString path = holding("file", bytes);
            EXPECT_EQ(causeOf([&] { write(path, kind, "new"); }),
                      own == kind ? std::nullopt : std::optional(Why::OtherKind))
                << bytes << " by " << static_cast<int>(kind);
            EXPECT_EQ(contents(path), own == kind ? "new" : bytes);
            QFile::remove(path);
        }
    }
    EXPECT_EQ(printingOn(holding("empty", "")), std::nullopt);
}

TEST_F(Files, APipeAFolderAndAMissingFolderAreRefused) {
    ASSERT_EQ(mkfifo(QFile::encodeName(at("pipe")), 0600), 0);
    EXPECT_EQ(printingOn(at("pipe")), Why::Special);
    EXPECT_EQ(causeOf([&] { contents(at("pipe")); }), Why::Special);
    EXPECT_FALSE(QFileInfo(at("pipe")).isFile());
    EXPECT_EQ(printingOn(at(".")), Why::Folder);
    EXPECT_EQ(printingOn(at("none/a.pdf")), Why::Missing);
}

TEST_F(Files, ADatabaseInUseIsRefusedUnderEveryName) {
    QFile database(holding("rindring.sqlite", "%PDF-"));
    ASSERT_TRUE(database.open(QIODevice::ReadOnly));
    ASSERT_TRUE(database.link(at("soft.txt")));
    ASSERT_EQ(link(QFile::encodeName(database.fileName()), QFile::encodeName(at("hard.txt"))), 0);
    holding("rindring.sqlite-shm", "");
    holding("copy.sqlite", "");
    holding("copy.sqlite-wal", "");
    for (const char* name : {"rindring.sqlite", "rindring.sqlite-shm", "soft.txt", "hard.txt",
                             "copy.sqlite", "copy.sqlite-wal"}) {
        EXPECT_EQ(printingOn(at(name)), Why::Database) << name;
        EXPECT_EQ(causeOf([&] { contents(at(name)); }), Why::Database) << name;
    }
}

TEST_F(Files, ALinkAndAModeOutliveTheFile) {
    const QString file = holding("a.pdf", "%PDF-old");
    QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
    QFile::link(file, at("link.pdf"));
    EXPECT_EQ(printingOn(at("link.pdf")), std::nullopt);
    EXPECT_TRUE(QFileInfo(at("link.pdf")).isSymLink());
    EXPECT_EQ(contents(file), "%PDF-new");
    EXPECT_FALSE(QFile::permissions(file).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
}

TEST_F(Files, ANameThatIsNotUtf8IsReadButNeverMistakenForAnother) {
    const std::string latin1 = QFile::encodeName(at("caf")).toStdString() + "\xE9.txt";
    ASSERT_EQ(rename(QFile::encodeName(holding("deck.txt", "3 Jab")), latin1.c_str()), 0);
    EXPECT_EQ(readArgument(latin1, 100), "3 Jab");
    EXPECT_EQ(causeOf([&] { pathOf(latin1); }), Why::BadName);
    unlink(latin1.c_str());
}

} // namespace
} // namespace rr::files
