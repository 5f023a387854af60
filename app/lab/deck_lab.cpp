#include "app/lab/deck_lab.h"

#include "app/base/fresh_seed.h"
#include "app/base/settings.h"
#include "app/lab/lab_setup.h"

namespace rr::app {
namespace {

constexpr int kTestMatches = 2000;
constexpr int kSwapsShown = 3;

} // namespace

void DeckLab::begin() {
    job_.attach(services());
    report_->attach(services());
    connect(&settings(), &Settings::languageChanged, this, &DeckLab::refresh);
}

void DeckLab::setEditor(DeckEditor* editor) {
    if (std::exchange(editor_, editor) == editor || editor == nullptr)
        return;
    connect(editor, &DeckEditor::cardsChanged, this, &DeckLab::followDeck);
    connect(editor->library(), &DeckLibrary::decksChanged, this, &DeckLab::againstChanged);
    connect(editor, &DeckEditor::opened, this, [this] {
        job_.cancel();
        report_->show({});
        emit changed();
    });
    followDeck();
    emit editorChanged();
    emit againstChanged();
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

bool DeckLab::byPro() const {
    return settings().value("lab.player").toString() == "pro";
}

void DeckLab::setByPro(bool byPro) {
    settings().setValue("lab.player", byPro ? "pro" : "greedy");
    emit byProChanged();
}

DeckFacts DeckLab::facts() const {
    return {deck_, services().cardSet(deck_.game)};
}

std::vector<db::SavedDeck> DeckLab::opponents() const {
    std::vector<db::SavedDeck> opponents;
    if (!editor_)
        return opponents;
    const DeckLibrary& library = *editor_->library();
    const auto addIfLegal = [&](const db::SavedDeck* deck) {
        if (deck != nullptr && library.isLegal(*deck))
            opponents.push_back(*deck);
    };
    for (const QString& key : chosenOpponents_)
        addIfLegal(library.find(key));
    if (opponents.empty()) {
        for (const db::SavedDeck& deck : library.builtIn())
            addIfLegal(&deck);
    }
    return opponents;
}

QStringList DeckLab::against() const {
    QStringList keys;
    for (const db::SavedDeck& deck : opponents())
        keys << DeckLibrary::keyOf(deck);
    return keys;
}

void DeckLab::toggleOpponent(const QString& key) {
    QStringList keys = against();
    if (!keys.removeOne(key))
        keys << key;
    if (!keys.isEmpty())
        chosenOpponents_ = keys;
    emit againstChanged();
}

bool DeckLab::canComplete() const {
    const std::vector<DeckFault> faults = deckFaults(*services().cardSet(deck_.game), deck_.cards);
    return faults.size() == 1 && faults.front().type == DeckFault::Type::TooFew;
}

void DeckLab::start(Task task, const lab::Allowance& allowance, const Work& work) {
    lab::Setup setup =
        labSetup(services(), deck_.game, ai::parsePlayer(byPro() ? "pro" : "greedy"));
    setup.seed = freshSeed();
    lab::Brief brief{deck_.cards, {}, allowance};
    for (const db::SavedDeck& opponent : opponents())
        brief.field.push_back(opponent.deck);
    task_ = task;
    job_.start(
        [setup, brief, work](const std::stop_token& stop, const Job::Report& report) mutable {
            setup.stop = stop;
            brief.onProgress = [&](double done) { report(done, {}); };
            work(setup, brief, report);
        });
    refresh();
}

void DeckLab::test() {
    if (!facts().legal())
        return;
    report_->show({deck_, opponents(), byPro()});
    start(Task::Test, {kTestMatches},
          [this](const lab::Setup& setup, const lab::Brief& brief, const Job::Report& report) {
              lab::testDeck(setup, brief.deck, brief.field, kTestMatches,
                            [&](const lab::DeckReport& soFar) {
                                report(1.0 * soFar.total.games / kTestMatches, [this, soFar] {
                                    LabReport::Test test = report_->test();
                                    test.found = soFar;
                                    report_->show(test);
                                });
                            });
          });
}

void DeckLab::suggest() {
    if (!facts().legal())
        return;
    swaps_.clear();
    outcome_ = Outcome::None;
    start(Task::Suggest, allowances_.toSuggest,
          [this](const lab::Setup& setup, lab::Brief brief, const Job::Report& report) {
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
    start(Task::Complete, allowances_.toComplete,
          [this](const lab::Setup& setup, const lab::Brief& brief, const Job::Report& report) {
              report(1, [this, cards = lab::completeDeck(setup, brief)] {
                  beforeCompleting_ = deck_.cards;
                  outcome_ = Outcome::Completed;
                  edit(cards);
              });
          });
}

QString DeckLab::task() const {
    switch (task_) {
    case Task::Test: return tr("Playing matches…");
    case Task::Suggest: return tr("Trying swaps…");
    case Task::Complete: break;
    }
    return tr("Choosing cards…");
}

QString DeckLab::advice() const {
    switch (outcome_) {
    case Outcome::NothingBetter:
        return tr("No swap that was tried is clearly better than your deck.");
    case Outcome::AllApplied: return tr("All done. Ask again to look further.");
    case Outcome::Completed: return tr("Added: %1").arg(facts().changesFrom(beforeCompleting_));
    case Outcome::None: break;
    }
    if (canComplete())
        return tr("The lab can fill the rest of the deck around your cards.");
    return facts().legal()
               ? tr("The lab can look for swaps. It shows only those that gain on fresh deals too.")
               : tr("The lab needs a legal deck.");
}

void DeckLab::refresh() {
    const CardSetPtr& set = services().cardSet(deck_.game);
    QList<LabSwap> rows;
    for (const lab::Swap& swap : swaps_) {
        rows << LabSwap{.key = QString::number(rows.size()),
                        .leaving = {set, swap.out},
                        .coming = {set, swap.in},
                        .gain = swap.gain.value,
                        .margin = swap.gain.margin()};
    }
    swapRows_->setRows(rows);
    emit changed();
}

} // namespace rr::app
