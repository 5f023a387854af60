#include "app/base/glossary.h"
#include "tests/app/ui_test.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rr::app {
namespace {

QString sourceText(const QString& path) {
    QFile file(path);
    softVerify(file.open(QIODevice::ReadOnly), about(path));
    return QString::fromUtf8(file.readAll());
}

/// All that a player can read in a file, in lower case and with plain spaces. Ids are left out.
QString wordsOfFile(const QString& path) {
    static const QRegularExpression worded("\"(?:en|fr)\":\\s*\"((?:[^\"\\\\]|\\\\.)*)\"");
    static const QRegularExpression code("`[^`]*`");
    QString text = sourceText(path);
    if (path.endsWith(".json")) {
        QStringList strings;
        for (const auto& match : worded.globalMatch(text))
            strings << match.captured(1);
        text = strings.join(" | ");
    }
    return text.remove(code).replace("\\u00a0", " ").remove('*').simplified().toLower();
}

class GlossaryWords : public QObject {
    Q_OBJECT

private slots:
    void thatAreRetiredAppearNowhere() {
        const QString root = RINDRING_SOURCES;
        const QJsonObject retired =
            QJsonDocument::fromJson(
                sourceText(root + "/resources/cards/glossary.json").toUtf8())["retired"]
                .toObject();
        QVERIFY(retired.contains("death zone"));
        QStringList found;
        QString all;
        // The French catalogues hold every English string of the window too.
        for (const char* folder : {"/resources", "/docs/rules", "/packaging"}) {
            for (QDirIterator each(root + folder, {"*.ts", "*.json", "*.md", "*.xml", "*.desktop"},
                                   QDir::Files, QDirIterator::Subdirectories);
                 each.hasNext();) {
                const QString words = wordsOfFile(each.next());
                all += words;
                for (const QString& word : retired.keys()) {
                    if (words.contains(word))
                        found << each.fileName() + ": " + word + " → " + retired[word].toString();
                }
            }
        }
        QCOMPARE(found.join("; "), QString());
        for (const char* read : {"au gong", "into the pit", "précisions de règles"})
            QVERIFY2(all.contains(read), read);
    }

    void eachHaveAMeaningAndAnIcon() {
        for (const GameId game : kGames) {
            for (const QString& id : Glossary::ids(game)) {
                const GlossaryTerm entry = Glossary::entry(id);
                QVERIFY2(!entry.term.isEmpty() && !entry.meaning.isEmpty(), about(id));
                QVERIFY2(QFile::exists(":/art/parts/icon-" + entry.icon + ".svg"), about(id));
            }
            QVERIFY(Glossary::ids(game).contains("leader"));
            QCOMPARE(Glossary::ids(game).contains("winded"), game == GameId::Ring);
        }
        QVERIFY(Glossary::forms("lane").contains("lanes"));
    }
};
RR_TEST_CLASS(GlossaryWords);

} // namespace
} // namespace rr::app

#include "glossary_test.moc"
