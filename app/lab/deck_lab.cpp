#include "app/lab/deck_lab.h"

#include "app/base/fresh_seed.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "database/worker.h"

namespace rr::app {
namespace {

constexpr int kTestMatches = 2000;
/// Few enough to read each reason, and for the deck to stay the player's own.
constexpr int kCopiesSuggested = 8;

db::LabStore::Key keyOfTest(const CardSet& set, const CardCounts& cards) {
    return {db::LabStore::Kind::Test, set.hash(), lab::digestOf(cards)};
}

} // namespace

void DeckLab::begin() {
    for (ServiceUser* part :
         std::initializer_list<ServiceUser*>{&job_, conditions_, report_, advice_, comparison_})
        part->attach(services());
    connect(&settings(), &Settings::languageChanged, this, &DeckLab::changed);
    connect(report_, &LabReport::changed, this, &DeckLab::changed);
    connect(conditions_, &LabConditions::changed, this, &DeckLab::recallNotebooks);
    connect(advice_, &LabAdvice::outdated, this, [this] {
        if (task_ != Task::Test)
            job_.cancel();
    });
}

void DeckLab::setEditor(DeckEditor* editor) {
    if (std::exchange(editor_, editor) == editor || editor == nullptr)
        return;
    conditions_->follow(editor);
    advice_->follow(editor);
    comparison_->follow(editor);
    connect(editor, &DeckEditor::cardsChanged, this, [this] {
        if (editor_->cards() != deck_.cards)
            followDeck();
    });
    connect(editor, &DeckEditor::opened, this, [this] {
        report_->show({}, {});
        followDeck();
    });
    followDeck();
    emit editorChanged();
}

void DeckLab::followDeck() {
    deck_ = {Game::id(editor_->game()), {}, editor_->cards()};
    job_.cancel();
    emit changed();
    if (!editor_->legal())
        return;
    database().run(
        this,
        [key = keyOfTest(*editor_->cardSet(), deck_.cards)](db::Database& stored) {
            return lab::readTest(stored.lab().find(key));
        },
        [this, deck = deck_](const std::optional<LabReport::Test>& test) {
            if (test && deck == deck_ && !(job_.running() && task_ == Task::Test))
                report_->show(deck, *test);
        });
}

void DeckLab::recallNotebooks() {
    const std::string topic = conditions_->topic();
    if (std::exchange(notebooksTopic_, topic) == topic)
        return;
    notebooks_.clear();
    database().run(
        this,
        [topic](db::Database& stored) {
            return stored.lab().onTopic(db::LabStore::Kind::Notebook, topic);
        },
        [this, topic](std::vector<std::string> notebooks) {
            if (topic == notebooksTopic_)
                notebooks_ = std::move(notebooks);
        });
}

bool DeckLab::canComplete() const {
    return editor_ && lab::canBeCompleted(*editor_->cardSet(), editor_->cards());
}

void DeckLab::start(Task task,
                    const std::function<void(const lab::Setup&, const Job::Report&)>& work) {
    lab::Setup setup = conditions_->setup();
    setup.seed = freshSeed();
    task_ = task;
    job_.start([setup, work](const std::stop_token& stop, const Job::Report& report) mutable {
        setup.stop = stop;
        work(setup, report);
    });
    emit changed();
}

void DeckLab::test() {
    if (!editor_->legal())
        return;
    const LabReport::Test blank{conditions_->opponentNames(), conditions_->byPro()};
    report_->show(deck_, blank);
    start(Task::Test, [this, blank, deck = deck_, field = conditions_->field(),
                       isUsual = conditions_->usual()](const lab::Setup& setup,
                                                       const Job::Report& report) {
        LabReport::Test test = blank;
        lab::testDeck(setup, deck.cards, field, kTestMatches, [&](const lab::DeckReport& soFar) {
            test.found = soFar;
            report(1.0 * soFar.total.games / kTestMatches,
                   [this, deck, test] { report_->show(deck, test); });
        });
        report(1, [this, test, isUsual] { keepTest(test, isUsual); });
    });
}

void DeckLab::keepTest(const LabReport::Test& test, bool againstBuiltInDecks) {
    database().post([key = keyOfTest(*editor_->cardSet(), deck_.cards),
                     note = lab::storedText(test), deck = editor_->key().toLongLong()](
                        db::Database& stored) { stored.lab().put(key, note, deck); });
    // The library's scores must be fit to set side by side.
    if (!againstBuiltInDecks)
        return;
    const lab::Tally& total = test.found.total;
    editor_->library()->keepLabResult(deck_.cards,
                                      {.score = total.score(),
                                       .margin = (total.interval()[1] - total.interval()[0]) / 2,
                                       .games = total.games,
                                       .player = test.byPro ? "pro" : "greedy"});
}

void DeckLab::consult(Task task, Advisor advisor, lab::Brief brief,
                      const std::function<void(const lab::Improvement&)>& use) {
    const auto keepNotebook = [this](const std::string& subject, const std::string& notebook) {
        notebooks_.insert(notebooks_.begin(), notebook);
        notebooks_.resize(std::min<std::size_t>(notebooks_.size(), db::LabStore::kNotebooksKept));
        database().post(
            [key = db::LabStore::Key{db::LabStore::Kind::Notebook, notebooksTopic_, subject},
             notebook, deck = editor_->key().toLongLong()](db::Database& stored) {
                stored.lab().put(key, notebook, deck);
            });
    };
    start(task, [advisor, brief = std::move(brief), use, keepNotebook, notebooks = notebooks_](
                    const lab::Setup& setup, const Job::Report& report) mutable {
        brief.notebooks = lab::readNotebooks(notebooks);
        brief.onProgress = [&](double done) { report(done, {}); };
        const lab::Improvement found = advisor(setup, brief);
        report(1, [found, use, keepNotebook, notebook = lab::storedText(found.notebook)] {
            keepNotebook(lab::digestOf(found.cards), notebook);
            use(found);
        });
    });
}

void DeckLab::suggest() {
    if (!editor_->legal())
        return;
    consult(Task::Suggest, lab::improveDeck,
            {.deck = deck_.cards,
             .field = conditions_->field(),
             .allowance = allowances_.toSuggest,
             .mostSwaps = kCopiesSuggested,
             .locked = editor_->lockedCards(),
             .mayCut = true},
            [this](const lab::Improvement& found) { advice_->offer(found.swaps); });
}

void DeckLab::complete() {
    if (!canComplete())
        return;
    consult(Task::Complete, lab::completeDeck,
            {deck_.cards, conditions_->field(), allowances_.toComplete},
            [this](const lab::Improvement& found) { advice_->fillDeck(found.cards); });
}

void DeckLab::buildAround(const QString& card) {
    const CardData chosen = services().card(editor_->game(), card);
    if (!chosen.valid())
        return;
    Deck deck = editor_->deck();
    deck.name = tidyDeckName(tr("Around %1").arg(chosen.name()).toStdString());
    deck.cards = lab::seedOfDeck(*editor_->cardSet(), chosen.info());
    deck.awaitedSet = 0;
    deck.setId = editor_->library()->setInUse();
    editor_->adopt(deck);
    editor_->setLocked(card, true);
    complete();
}

void DeckLab::compareWith(const QString& key, int version) {
    comparison_->setUp(key, version);
    emit comparisonWanted();
}

QString DeckLab::task() const {
    switch (task_) {
    case Task::Test: return tr("Playing matches…");
    case Task::Suggest: return tr("Trying swaps…");
    case Task::Complete: break;
    }
    return tr("Choosing cards…");
}

} // namespace rr::app
