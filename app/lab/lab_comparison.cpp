#include "app/lab/lab_comparison.h"

#include "app/base/fresh_seed.h"
#include "app/base/language.h"
#include "app/lab/lab_report.h"
#include "database/worker.h"

namespace rr::app {
namespace {

LabPair pairRow(const QString& key, const QString& name, const lab::PairedTally& tally) {
    return {key, name, tally.decks[0].score(), tally.decks[1].score(),
            leanOf(tally.difference.interval(), 0)};
}

} // namespace

LabComparison::LabComparison(LabConditions* conditions, QObject* parent)
    : RowList(LabPair{}, parent), conditions_(conditions) {}

void LabComparison::begin() {
    job_.attach(services());
    connect(&job_, &Job::runningChanged, this, &LabComparison::changed);
    for (ComparedDeck* side : sides_) {
        side->attach(services());
        connect(side, &ComparedDeck::changed, this, &LabComparison::followSides);
    }
}

void LabComparison::follow(DeckEditor* editor) {
    editor_ = editor;
    for (ComparedDeck* side : sides_)
        side->follow(editor);
    connect(conditions_, &LabConditions::changed, this, &LabComparison::followSides);
}

void LabComparison::setUp(const QString& key, int version) {
    first()->choose({});
    second()->choose(key, version);
    if (!key.isEmpty())
        return;
    const auto isRival = [this](const db::SavedDeck& deck) {
        return editor_ && deck.deck.cards != editor_->cards() && editor_->library()->isLegal(deck);
    };
    const std::vector<db::SavedDeck>& builtIn = editor_->library()->builtIn();
    if (const auto rival = std::ranges::find_if(builtIn, isRival); rival != builtIn.end())
        second()->choose(DeckLibrary::keyOf(*rival));
    database().run(
        this,
        [id = editor_->key().toLongLong()](db::Database& stored) {
            return stored.decks().versions(id);
        },
        [this, isRival](const std::vector<db::SavedDeck>& versions) {
            if (const auto older = std::ranges::find_if(versions, isRival); older != versions.end())
                second()->choose({}, static_cast<int>(older->version));
        });
}

void LabComparison::followSides() {
    const std::string topic = conditions_->topic();
    const std::string subject =
        lab::digestOf(first()->deck().cards) + lab::digestOf(second()->deck().cards);
    if (topic == topic_ && subject == subject_) {
        show(result_);
        return;
    }
    topic_ = topic;
    subject_ = subject;
    job_.cancel();
    show({});
    if (!ready())
        return;
    database().run(
        this,
        [topic, subject](db::Database& stored) {
            return lab::readComparison(
                stored.lab().find({db::LabStore::Kind::Comparison, topic, subject}));
        },
        [this, topic, subject](const std::optional<Result>& result) {
            if (result && topic == topic_ && subject == subject_ && !job_.running())
                show(*result);
        });
}

void LabComparison::start() {
    if (!ready())
        return;
    lab::Setup setup = conditions_->setup();
    setup.seed = freshSeed();
    const Result blank{conditions_->opponentNames(), conditions_->byPro()};
    const auto keep = [this](const Result& result) {
        database().post([key = db::LabStore::Key{db::LabStore::Kind::Comparison, topic_, subject_},
                         note = lab::storedText(result)](db::Database& stored) {
            stored.lab().put(key, note);
        });
    };
    show({});
    job_.start([this, setup, blank, keep, deals = deals_, field = conditions_->field(),
                decks = std::array{first()->deck().cards, second()->deck().cards}](
                   const std::stop_token& stop, const Job::Report& report) mutable {
        setup.stop = stop;
        Result result = blank;
        lab::compareDecks(setup, decks, field, deals, [&](const lab::Comparison& soFar) {
            result.found = soFar;
            report(1.0 * soFar.total.decks[0].games / deals, [this, result] { show(result); });
        });
        report(1, [keep, result] { keep(result); });
    });
}

QString LabComparison::obstacle() const {
    if (!editor_)
        return tr("Choose two decks.");
    for (const int side : {0, 1}) {
        if (!deckFaults(*editor_->cardSet(), sides_[side]->deck().cards).empty())
            return tr("“%1” is not legal yet.").arg(titleOf(side));
    }
    if (first()->deck().cards == second()->deck().cards)
        return tr("These two hold the very same cards. Choose another deck or version.");
    return {};
}

QString LabComparison::titleOf(int side) const {
    const ComparedDeck& deck = *sides_[side];
    return deck.version() == 0 ? deck.name() : tr("%1 (%2)").arg(deck.name(), deck.versionName());
}

LabPair LabComparison::total() const {
    return result_.found.total.decks[0].games == 0 ? LabPair{}
                                                   : pairRow("total", {}, result_.found.total);
}

QString LabComparison::verdict() const {
    if (!ready())
        return obstacle();
    if (job_.running())
        return tr("Playing the same deals with each deck…");
    if (total().key.isEmpty())
        return tr("Both decks get the same deals against the same opponents, so luck favours "
                  "neither.");
    std::vector<Text> opponents;
    opponents.reserve(count());
    for (int row = 0; row < count(); ++row)
        opponents.push_back(verbatim(rowAt<LabPair>(row).name.toStdString()));
    return inUiLanguage(lab::inPlainWords(
        result_.found, {verbatim(titleOf(0).toStdString()), verbatim(titleOf(1).toStdString())},
        opponents));
}

QString LabComparison::changes() const {
    if (!ready())
        return {};
    const Deck deck = first()->deck();
    return tr("What the first deck changes: %1")
        .arg(DeckFacts(deck, editor_->cardSet()).changesFrom(second()->deck().cards));
}

QString LabComparison::conditions() const {
    return total().key.isEmpty()
               ? QString()
               : LabConditions::inWords(first()->deck().game, result_.found.total.decks[0].games,
                                        result_.opponents, result_.byPro);
}

void LabComparison::show(const Result& result) {
    result_ = result;
    const GameId game = first()->deck().game;
    QList<LabPair> rows;
    for (std::size_t index = 0; index < result_.found.byOpponent.size(); ++index) {
        rows << pairRow(QString::number(index),
                        LabConditions::titleOf(game, result_.opponents[index]),
                        result_.found.byOpponent[index]);
    }
    setRows(rows);
    emit changed();
}

} // namespace rr::app
