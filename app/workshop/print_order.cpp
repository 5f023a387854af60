#include "app/workshop/print_order.h"

#include "app/base/card_sets.h"
#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/base/user_files.h"
#include "app/print/print_job.h"
#include "app/workshop/set_decks.h"
#include "app/workshop/set_versions.h"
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

void PrintOrder::begin() {
    previewing_.attach(services());
    const bool usesLetter = QLocale::system().territory() == QLocale::UnitedStates ||
                            QLocale::system().territory() == QLocale::Canada;
    choices_ = {{"language", uiLanguage()}, {"paper", usesLetter ? "letter" : "a4"},
                {"twice", false},           {"backs", false},
                {"lowInk", false},          {"kit", true}};
    choices_.insert(settings().value("print").toMap());
    choices_["cards"] = 0;
    choices_["since"] = 0;
    connect(&settings(), &Settings::languageChanged, this, &PrintOrder::listFields);
}

void PrintOrder::listFields() {
    QList<ChoiceOption> cards;
    for (const Deck& deck : decks_)
        cards << ChoiceOption{static_cast<int>(cards.size()), tr("Deck: %1").arg(qt(deck.name))};
    cards << ChoiceOption{kOneOfEach, tr("The set, one of each")}
          << ChoiceOption{kAllCopies, tr("The set, every copy")};
    const auto row = [this](const QString& key, const QString& label,
                            const QList<ChoiceOption>& options = {}) {
        return FormRow{key, label, options.isEmpty() ? Form::Flag : Form::Choice, choices_[key],
                       options};
    };
    QList<ChoiceOption> earlier{{0, tr("No: print everything")}};
    for (const db::SetVersion& version : std::span(versions_).subspan(versions_.empty() ? 0 : 1))
        earlier << ChoiceOption{version.version, SetVersions::heading(version)};
    QList rows{row("cards", tr("Cards"), cards),
               row("since", tr("Only what changed since"), earlier),
               row("language", tr("Language"), {{"en", "English"}, {"fr", "Français"}}),
               row("paper", tr("Paper"), {{"a4", "A4"}, {"letter", tr("US Letter")}}),
               row("twice", tr("Cards for both players")),
               row("kit", editor_->game() == Game::Ring ? tr("Rules sheet, tracks and tokens")
                                                        : tr("Rules sheet, board and tokens")),
               row("backs", tr("Backs, for two-sided printing on the long edge")),
               row("lowInk", tr("Low ink: outlines only"))};
    if (earlier.size() == 1)
        rows.removeAt(1);
    fields_.setRows(rows);
}

void PrintOrder::reload() {
    cardSets().saveNow();
    if (std::exchange(key_, editor_->edited().key) != key_) {
        choices_["since"] = 0;
        since_ = nullptr;
    }
    listFields();
    database().run(
        this,
        [set = editor_->set(), key = key_,
         language = uiLanguage().toStdString()](db::Database& stored) {
            return std::pair(decksForSet(stored, *set, language),
                             stored.customSets().versions(key, SetVersions::kMostListed));
        },
        [this](const std::pair<std::vector<Deck>, std::vector<db::SetVersion>>& read) {
            std::tie(decks_, versions_) = read;
            if (choices_["cards"].toInt() >= std::ssize(decks_))
                choices_["cards"] = 0;
            refresh();
        });
}

void PrintOrder::choose(const QString& key, const QVariant& value) {
    choices_[key] = value;
    if (key == "since")
        return readEarlierVersion();
    if (key != "cards") {
        QVariantMap remembered = settings().value("print").toMap();
        remembered[key] = value;
        settings().setValue("print", remembered);
    }
    refresh();
}

void PrintOrder::readEarlierVersion() {
    // A new card is not in the standard deck, and is what the next playtest is about.
    if (choices_["since"].toInt() > 0 && !since_ && choices_["cards"].toInt() == 0)
        choices_["cards"] = kAllCopies;
    database().run(
        this,
        [key = key_, number = choices_["since"].toInt()](db::Database& stored) {
            return stored.customSets().version(key, number);
        },
        [this, key = key_](const CardSetPtr& earlier) {
            since_ = key == key_ ? earlier : nullptr;
            refresh();
        });
}

void PrintOrder::chooseDeck(const QString& name) {
    const auto found = std::ranges::find(decks_, name.toStdString(), &Deck::name);
    if (found != decks_.end())
        choose("cards", static_cast<int>(found - decks_.begin()));
}

void PrintOrder::turnTo(int page) {
    page_ = page;
    refresh();
}

QUrl PrintOrder::suggestedFile() const {
    return UserFiles::suggested(editor_->name() + ' ' + qt(job().deckName), "pdf");
}

void PrintOrder::saveAs(const QUrl& file) {
    cardSets().endSitting(); // So that the version on the cards stays what was printed.
    // It belongs to the services, so that it goes on if the workshop is left.
    Services* const owner = &services();
    start(
        [owner, file, job = job()](const std::stop_token& stop, const Report& report) mutable {
            job.stop = stop;
            job.onProgress = [&](int page, int pages) { report(1.0 * page / pages, {}); };
            report(1, [owner, file, pdf = paper::printedPdf(job)] {
                UserFiles::save(*owner, file, files::Kind::Pdf, pdf);
            });
        },
        owner);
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
    job.since = since_;
    if (!versions_.empty())
        job.version = paper::versionMark(versions_.front().version, versions_.front().title);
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
    printable_ =
        (wanted.since ? pageCount_ : cardCount_) > 0 && cardCount_ <= paper::kMaxPrintedCards;

    QStringList lost;
    for (const DeckEntry& entry : deckEntries(*wanted.set, wanted.deck)) {
        if (entry.card == nullptr)
            lost << qt(entry.id);
    }
    warning_.clear();
    if (wanted.since && pageCount_ == 0)
        warning_ = inUiLanguage(sentence(phrase("print.no-change")));
    else if (!printable_)
        warning_ = tr("A PDF holds from 1 to %L1 cards.").arg(paper::kMaxPrintedCards);
    else if (!lost.isEmpty())
        warning_ = tr("Left out, as this set lacks them: %1.").arg(lost.join(", "));
    else if (const QStringList lacking = paper::unprintable(wanted); !lacking.isEmpty())
        warning_ =
            tr("No font on this computer has these characters, so they will print as boxes: %1")
                .arg(lacking.join(' '));
    listFields();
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
