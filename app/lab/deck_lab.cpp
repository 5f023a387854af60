#include "app/lab/deck_lab.h"

#include "app/base/fresh_seed.h"
#include "app/base/game.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/builder/deck_facts.h"
#include "app/lab/lab_setup.h"

namespace rr::app {
namespace {

using namespace std::chrono_literals;

constexpr int kTestMatches = 2000;
constexpr int kSwapsShown = 3;
constexpr lab::Allowance kToSuggest{30'000, 15s};
constexpr lab::Allowance kToComplete{6000, 6s};

} // namespace

DeckLab::DeckLab(QObject* parent) : QObject(parent) {
    connect(&job_, &LabJob::changed, this, &DeckLab::changed);
    connect(&Settings::instance(), &Settings::languageChanged, this, &DeckLab::refresh);
}

void DeckLab::setEditor(DeckEditor* editor) {
    if (std::exchange(editor_, editor) == editor || editor == nullptr)
        return;
    connect(editor, &DeckEditor::changed, this, &DeckLab::followDeck);
    connect(editor->library(), &DeckLibrary::rowsChanged, this, &DeckLab::changed);
    connect(editor, &DeckEditor::opened, this, [this] {
        job_.cancel();
        test_.reset();
        refresh();
    });
    followDeck();
}

void DeckLab::followDeck() {
    const Deck deck{Game::id(editor_->game()), {}, editor_->cards()};
    if (std::exchange(deck_, deck) == deck)
        return;
    job_.cancel();
    swaps_.clear();
    outcome_ = Outcome::None;
    refresh();
}

void DeckLab::edit(const CardCounts& cards) {
    deck_.cards = cards;
    std::erase_if(deck_.cards, [](const auto& entry) { return entry.second == 0; });
    editor_->setCards(cards);
    refresh();
}

QString DeckLab::player() {
    return Settings::instance().value("lab.player").toString() == "pro" ? "pro" : "greedy";
}

void DeckLab::setPlayer(const QString& player) {
    Settings::instance().setValue("lab.player", player);
    emit changed();
}

std::vector<db::SavedDeck> DeckLab::field() const {
    std::vector<db::SavedDeck> field;
    if (!editor_)
        return field;
    const auto addIfLegal = [&](const db::SavedDeck* deck) {
        if (deck != nullptr && DeckFacts(deck->deck).legal())
            field.push_back(*deck);
    };
    for (const QString& key : chosenOpponents_)
        addIfLegal(editor_->library()->find(key));
    if (field.empty()) {
        for (const db::SavedDeck& deck : editor_->library()->builtIn())
            addIfLegal(&deck);
    }
    return field;
}

QStringList DeckLab::against() const {
    QStringList keys;
    for (const db::SavedDeck& deck : field())
        keys << DeckLibrary::keyOf(deck);
    return keys;
}

void DeckLab::toggleOpponent(const QString& key) {
    QStringList keys = against();
    if (!keys.removeOne(key))
        keys << key;
    if (!keys.isEmpty())
        chosenOpponents_ = keys;
    emit changed();
}

bool DeckLab::canComplete() const {
    const std::vector<DeckFault> faults =
        deckFaults(*Services::instance().cardSet(deck_.game), deck_.cards);
    return faults.size() == 1 && faults.front().type == DeckFault::Type::TooFew;
}

void DeckLab::start(Task task, const lab::Allowance& allowance, const Work& work) {
    lab::Setup setup = labSetup(deck_.game, ai::parsePlayer(player().toStdString()));
    setup.seed = freshSeed();
    lab::Brief brief{deck_.cards, {}, allowance};
    for (const db::SavedDeck& opponent : field())
        brief.field.push_back(opponent.deck);
    task_ = task;
    job_.start(
        [setup, brief, work](const std::stop_token& stop, const LabJob::Report& report) mutable {
            setup.stop = stop;
            brief.onProgress = [&](double done) { report(done, {}); };
            work(setup, brief, report);
        });
    refresh();
}

void DeckLab::test() {
    if (!DeckFacts(deck_).legal())
        return;
    test_ = {deck_.cards, field(), player()};
    start(Task::Test, {kTestMatches},
          [this](const lab::Setup& setup, const lab::Brief& brief, const LabJob::Report& report) {
              lab::testDeck(setup, brief.deck, brief.field, kTestMatches,
                            [&](const lab::DeckReport& soFar) {
                                report(1.0 * soFar.total.games / kTestMatches, [this, soFar] {
                                    test_->report = soFar;
                                    refresh();
                                });
                            });
          });
}

void DeckLab::suggest() {
    if (!DeckFacts(deck_).legal())
        return;
    swaps_.clear();
    outcome_ = Outcome::None;
    start(Task::Suggest, kToSuggest,
          [this](const lab::Setup& setup, lab::Brief brief, const LabJob::Report& report) {
              brief.mostSwaps = kSwapsShown;
              report(1, [this, found = lab::improveDeck(setup, brief)] {
                  swaps_ = found.swaps;
                  outcome_ = swaps_.empty() ? Outcome::NothingBetter : Outcome::AllApplied;
                  refresh();
              });
          });
}

void DeckLab::applySwap(int row) {
    if (row < 0 || row >= std::ssize(swaps_))
        return;
    job_.cancel();
    CardCounts cards = deck_.cards;
    --cards[swaps_[row].out];
    ++cards[swaps_[row].in];
    swaps_.erase(swaps_.begin() + row);
    edit(cards);
}

void DeckLab::complete() {
    if (!canComplete())
        return;
    start(Task::Complete, kToComplete,
          [this](const lab::Setup& setup, const lab::Brief& brief, const LabJob::Report& report) {
              report(1, [this, cards = lab::completeDeck(setup, brief)] {
                  beforeCompleting_ = deck_;
                  outcome_ = Outcome::Completed;
                  edit(cards);
              });
          });
}

} // namespace rr::app
