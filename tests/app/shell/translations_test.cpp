#include "tests/app/ui_test.h"

#include <QDir>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

#include <list>
#include <set>

namespace rr::app {
namespace {

struct Message {
    QString context;
    QString source;
    QString comment{};
    bool plural = false;
};

/// Every string of the sources as they are now, so that a stale .ts file hides nothing.
std::vector<Message> messagesInSources() {
    const QTemporaryDir scratch;
    QFile found(scratch.filePath("all.ts"));
    const QString root = RINDRING_SOURCES;
    const int status = QProcess::execute(RINDRING_LUPDATE,
                                         {"-silent", "-extensions", "cpp,h,qml", "-I", root,
                                          root + "/app", root + "/qml", "-ts", found.fileName()});
    if (status != 0 || !found.open(QIODevice::ReadOnly))
        throw std::runtime_error("lupdate failed");

    std::vector<Message> messages;
    QString context;
    for (QXmlStreamReader xml(&found); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message")
            messages.push_back({context, {}, {}, xml.attributes().value("numerus") == u"yes"});
        else if (xml.name() == u"source")
            messages.back().source = xml.readElementText();
        else if (xml.name() == u"comment")
            messages.back().comment = xml.readElementText();
    }
    return messages;
}

/// What the app has compiled in for one language.
class Catalogue {
public:
    explicit Catalogue(const QString& language) {
        for (const QString& name : QDir(":/i18n").entryList({"*_" + language + ".qm"}))
            QVERIFY2(files_.emplace_back().load(name, ":/i18n"), about(name));
    }

    [[nodiscard]] QString translate(const Message& message, int count) const {
        for (const QTranslator& file : files_) {
            QString text = file.translate(message.context.toUtf8(), message.source.toUtf8(),
                                          message.comment.toUtf8(), message.plural ? count : -1);
            if (!text.isEmpty())
                return text;
        }
        return {};
    }

private:
    std::list<QTranslator> files_;
};

std::set<QString> placeholders(const QString& text) {
    std::set<QString> found;
    for (const auto& match : QRegularExpression("%[1-9]").globalMatch(text))
        found.insert(match.captured());
    return found;
}

class Translations : public QObject {
    Q_OBJECT

private slots:
    void coverEveryStringInTheSources() {
        const Catalogue french("fr");
        const Catalogue english("en");
        const QRegularExpression badTypography("'| [:;?!»]|« ");
        const std::vector<Message> messages = messagesInSources();
        QCOMPARE_GT(messages.size(), 100U);

        for (const Message& message : messages) {
            const FailureNote note(message.context + ": " + message.source);
            for (const int count : {1, 2}) {
                const QString text = french.translate(message, count);
                QVERIFY2(!text.isEmpty(), "No French: run tools/translate");
                QCOMPARE(placeholders(text), placeholders(message.source));
                QVERIFY2(!text.contains(badTypography), about(text));
                QVERIFY(!(message.plural && english.translate(message, count).isEmpty()));
            }
        }
    }

    void anEnglishVerbAgreesWithItsCount() {
        const Catalogue english("en");
        const QRegularExpression subjectAndVerb(R"(^%n [a-z ]+\(s\) [a-z]+$)");
        int checked = 0;
        for (const Message& message : messagesInSources()) {
            if (message.source.contains(subjectAndVerb)) {
                QVERIFY2(english.translate(message, 1).endsWith('s'), about(message.source));
                ++checked;
            }
        }
        QCOMPARE_GE(checked, 2);
    }

    void noQmlShowsWordsThatBypassThem() {
        const QRegularExpression literal(
            R"re(\b(text|title|label|message|action|placeholderText|Accessible\.(name|description)):\s*"([^"]*\p{L}{3}[^"]*)")re");
        const QStringList sameInAnyLanguage{"Rind & Ring", "English", "Français"};
        int files = 0;
        for (QDirIterator each(RINDRING_SOURCES "/qml", {"*.qml"}, QDir::Files,
                               QDirIterator::Subdirectories);
             each.hasNext(); ++files) {
            QFile file(each.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QString source = file.readAll();
            for (const auto& match : literal.globalMatch(source)) {
                QVERIFY2(sameInAnyLanguage.contains(match.captured(3)) ||
                             match.captured(3).endsWith(".qml"),
                         about(file.fileName(), match.captured()));
            }
        }
        QCOMPARE_GT(files, 10);
    }
};
RR_TEST_CLASS(Translations);

} // namespace
} // namespace rr::app

#include "translations_test.moc"
