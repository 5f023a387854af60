#include "files/reader.h"
#include "files/writer.h"
#include "tests/support/checks.h"

#include <QDir>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rr::files {
namespace {

using Why = FileError::Cause;

class Files : public QObject {
    Q_OBJECT

    QString at(const QString& name) const { return folder_.filePath(name); }
    QString holding(const QString& name, std::string_view bytes) const {
        softVerify(writeNew(at(name), bytes), about(name, "exists"));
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

    QTemporaryDir folder_;

private slots:
    void cleanup() { folder_ = QTemporaryDir(); }

    void withNoRoomTheOldFileStaysWholeAndNoOtherIsLeft() {
        const QString old = holding("old.pdf", "%PDF-old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit none{0, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &none);
        const std::array causes{printingOn(old), printingOn(at("new.pdf")),
                                causeOf([&] { writeNew(at("record.json"), "{}"); })};
        setrlimit(RLIMIT_FSIZE, &usual);
        for (const auto& each : causes)
            QCOMPARE(each, Why::NoRoom);
        QCOMPARE(contents(old), "%PDF-old");
        QCOMPARE(names(), QStringList{"old.pdf"});
    }

    void onlyAnEmptyFileOrOneOfTheSameKindIsReplaced() {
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
        for (const Kind kind : {Kind::Deck, Kind::CardSet, Kind::MatchRecord, Kind::Net,
                                Kind::Profile, Kind::Pdf, Kind::Png}) {
            for (const auto& [bytes, own] : samples) {
                const QString path = holding("file", bytes);
                const FailureNote note(bytes, "by", static_cast<int>(kind));
                QCOMPARE(causeOf([&] { write(path, kind, "new"); }),
                         own == kind ? std::nullopt : std::optional(Why::OtherKind));
                QCOMPARE(contents(path), own == kind ? "new" : bytes);
                QFile::remove(path);
            }
        }
        QCOMPARE(printingOn(holding("empty", "")), std::nullopt);
    }

    void aPipeAFolderAndAMissingFolderAreRefused() {
        QCOMPARE(mkfifo(QFile::encodeName(at("pipe")), 0600), 0);
        QCOMPARE(printingOn(at("pipe")), Why::Special);
        QCOMPARE(causeOf([&] { contents(at("pipe")); }), Why::Special);
        QVERIFY(!QFileInfo(at("pipe")).isFile());
        QCOMPARE(printingOn(at(".")), Why::Folder);
        QCOMPARE(printingOn(at("none/a.pdf")), Why::Missing);
    }

    void aDatabaseInUseIsRefusedUnderEveryName() {
        QFile database(holding("rindring.sqlite", "%PDF-"));
        QVERIFY(database.open(QIODevice::ReadOnly));
        QVERIFY(database.link(at("soft.txt")));
        QCOMPARE(link(QFile::encodeName(database.fileName()), QFile::encodeName(at("hard.txt"))),
                 0);
        holding("rindring.sqlite-shm", "");
        holding("copy.sqlite", "");
        holding("copy.sqlite-wal", "");
        for (const char* name : {"rindring.sqlite", "rindring.sqlite-shm", "soft.txt", "hard.txt",
                                 "copy.sqlite", "copy.sqlite-wal"}) {
            const FailureNote note(name);
            QCOMPARE(printingOn(at(name)), Why::Database);
            QCOMPARE(causeOf([&] { contents(at(name)); }), Why::Database);
        }
    }

    void aNoteNamedLikeAJournalMakesNoDatabase() {
        holding("boxing", "3 Jab");
        holding("boxing-journal", "Won twice");
        QCOMPARE(contents(at("boxing")), "3 Jab");
        QCOMPARE(contents(at("boxing-journal")), "Won twice");
    }

    void aSafetyCopyIsNeverReplaced() {
        QVERIFY(QDir().mkpath(at("backups")));
        for (const char* name : {"backups/daily-2026-01-31.sqlite", "backups/schema-002.sqlite",
                                 "backups/restored-2026-01-31-120000.sqlite",
                                 "rindring-replaced-2026-01-31-120000.sqlite",
                                 "rindring-damaged-2026-01-31-120000.sqlite"}) {
            const QString copy = holding(name, "");
            QCOMPARE(causeOf([&] { write(copy, Kind::Profile, "new"); }),
                     std::optional(Why::SafetyCopy));
        }
    }

    void aLinkAndAModeOutliveTheFile() {
        const QString file = holding("a.pdf", "%PDF-old");
        QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
        QFile::link(file, at("link.pdf"));
        QCOMPARE(printingOn(at("link.pdf")), std::nullopt);
        QVERIFY(QFileInfo(at("link.pdf")).isSymLink());
        QCOMPARE(contents(file), "%PDF-new");
        QVERIFY(!QFile::permissions(file).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void aNameThatIsNotUtf8IsReadButNeverMistakenForAnother() {
        const std::string latin1 = QFile::encodeName(at("caf")).toStdString() + "\xE9.txt";
        QCOMPARE(rename(QFile::encodeName(holding("deck.txt", "3 Jab")), latin1.c_str()), 0);
        QCOMPARE(readArgument(latin1, 100), "3 Jab");
        QCOMPARE(causeOf([&] { pathOf(latin1); }), Why::BadName);
        unlink(latin1.c_str());
    }
};
RR_TEST_CLASS(Files);

} // namespace
} // namespace rr::files

#include "files_test.moc"
