#include "app/workshop/print_order.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/base/user_files.h"
#include "app/print/print_job.h"
#include "database/worker.h"

#include <QBuffer>

namespace rr::app {
namespace {

constexpr int kOneOfEach = -1;
constexpr int kAllCopies = -2;
constexpr int kPreviewHeight = 1200;

QUrl dataUrlOf(const QImage& picture) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    picture.save(&file, "JPEG", 92);
    return {"data:image/jpeg;base64," + QString::fromLatin1(file.data().toBase64())};
}

} // namespace

PrintOrder::PrintOrder(QObject* parent) : LabJob(parent) {
    const bool usesLetter = QLocale::system().territory() == QLocale::UnitedStates ||
                            QLocale::system().territory() == QLocale::Canada;
    choices_ = {{"language", uiLanguage()}, {"paper", usesLetter ? "letter" : "a4"},
                {"twice", false},           {"backs", false},
                {"lowInk", false},          {"kit", true}};
    choices_.insert(Settings::instance().value("print").toMap());
    choices_["cards"] = 0;
    connect(&Settings::instance(), &Settings::languageChanged, this, &PrintOrder::ordered);
}

QVariantList PrintOrder::cardOptions() const {
    QVariantList options;
    for (const Deck& deck : decks_)
        options << QVariantMap{{"value", static_cast<int>(options.size())},
                               {"text", tr("Deck: %1").arg(qt(deck.name))}};
    return options << QVariantMap{{"value", kOneOfEach}, {"text", tr("The set, one of each")}}
                   << QVariantMap{{"value", kAllCopies}, {"text", tr("The set, every copy")}};
}

void PrintOrder::reload(const QString& deckName) {
    Services::instance().database().run(
        this,
        [game = editor_->set()->game()](db::Database& stored) { return stored.decks().list(game); },
        [this, deckName](const std::vector<db::SavedDeck>& saved) {
            decks_.clear();
            for (BuiltInDeck& builtIn : builtInDecks(*editor_->set())) {
                builtIn.deck.name = builtIn.title.in(uiLanguage().toStdString());
                decks_.push_back(builtIn.deck);
            }
            for (const db::SavedDeck& one : saved)
                decks_.push_back(one.deck);
            const auto named = std::ranges::find(decks_, deckName.toStdString(), &Deck::name);
            if (named != decks_.end())
                choices_["cards"] = static_cast<int>(named - decks_.begin());
            else if (choices_["cards"].toInt() >= std::ssize(decks_))
                choices_["cards"] = 0;
            refresh();
        });
}

void PrintOrder::choose(const QString& key, const QVariant& value) {
    choices_[key] = value;
    if (key != "cards") {
        QVariantMap remembered = Settings::instance().value("print").toMap();
        remembered[key] = value;
        Settings::instance().setValue("print", remembered);
    }
    refresh();
}

void PrintOrder::turnTo(int page) {
    page_ = page;
    refresh();
}

QUrl PrintOrder::suggestedFile() const {
    return UserFiles::suggested(editor_->name() + ' ' + qt(job().deckName), "pdf");
}

void PrintOrder::saveAs(const QUrl& file) {
    start([file, job = job()](const std::stop_token& stop, const Report& report) mutable {
        job.stop = stop;
        job.onProgress = [&](int page, int pages) { report(1.0 * page / pages, {}); };
        report(1, [file, pdf = paper::printedPdf(job)] {
            UserFiles::save(Services::instance(), file, files::Kind::Pdf, pdf);
        });
    });
}

paper::PrintJob PrintOrder::job() const {
    paper::PrintJob job;
    job.set = editor_->set();
    if (const int cards = choices_["cards"].toInt(); cards >= 0 && cards < std::ssize(decks_)) {
        job.deck = decks_[cards].cards;
        job.deckName = decks_[cards].name;
    } else {
        job.cards = cards == kAllCopies ? paper::Cards::AllCopies : paper::Cards::OneOfEach;
    }
    job.forTwo = choices_["twice"].toBool();
    job.language = choices_["language"].toString().toStdString();
    job.letter = choices_["paper"] == "letter";
    job.backs = choices_["backs"].toBool();
    job.lowInk = choices_["lowInk"].toBool();
    job.kit = choices_["kit"].toBool();
    return job;
}

void PrintOrder::refresh() {
    const paper::PrintJob wanted = job();
    cardCount_ = paper::cardCount(wanted);
    pageCount_ = paper::pageCount(wanted);
    page_ = std::clamp(page_, 0, std::max(0, pageCount_ - 1));
    printable_ = cardCount_ > 0 && cardCount_ <= paper::kMaxPrintedCards;

    QStringList lost;
    for (const DeckEntry& entry : deckEntries(*wanted.set, wanted.deck)) {
        if (entry.card == nullptr)
            lost << qt(entry.id);
    }
    warning_.clear();
    if (!printable_)
        warning_ = tr("A PDF holds from 1 to %L1 cards.").arg(paper::kMaxPrintedCards);
    else if (!lost.isEmpty())
        warning_ = tr("Left out, as this set lacks them: %1.").arg(lost.join(", "));
    else if (const QStringList lacking = paper::unprintable(wanted); !lacking.isEmpty())
        warning_ =
            tr("No font on this computer has these characters, so they will print as boxes: %1")
                .arg(lacking.join(' '));
    emit ordered();

    previewing_.start([this, wanted, page = page_, printable = printable_](const std::stop_token&,
                                                                           const Report& report) {
        const QUrl url =
            printable ? dataUrlOf(paper::pagePicture(wanted, page, kPreviewHeight)) : QUrl();
        report(1, [this, url] {
            preview_ = url;
            emit previewed();
        });
    });
}

} // namespace rr::app
