#include "app/lab/compared_deck.h"

#include "app/base/dates.h"
#include "app/base/qt_text.h"
#include "database/worker.h"

namespace rr::app {

void ComparedDeck::choose(const QString& key, int version) {
    key_ = key == editor_->key() ? QString() : key;
    version_ = version;
    versions_.clear();
    emit changed();
    database().run(
        this,
        [id = this->key().toLongLong()](db::Database& stored) {
            return stored.decks().versions(id);
        },
        [this, asked = key_](std::vector<db::SavedDeck> versions) {
            if (asked != key_)
                return;
            versions_ = std::move(versions);
            emit changed();
        });
}

QString ComparedDeck::key() const {
    return key_.isEmpty() && editor_ ? editor_->key() : key_;
}

Deck ComparedDeck::latest() const {
    if (!editor_)
        return {};
    const db::SavedDeck* saved = editor_->library()->find(key_);
    if (saved == nullptr)
        return editor_->deck();
    Deck deck = saved->deck;
    deck.name = DeckLibrary::titleOf(*saved).toStdString();
    return deck;
}

Deck ComparedDeck::deck() const {
    Deck deck = latest();
    if (version_ != 0) {
        const auto found = std::ranges::find(versions_, version_, &db::SavedDeck::version);
        deck.cards = found != versions_.end() ? found->deck.cards : CardCounts();
    }
    return deck;
}

QString ComparedDeck::name() const {
    return qt(latest().name);
}

void ComparedDeck::setVersion(int version) {
    if (std::exchange(version_, version) != version)
        emit changed();
}

QString ComparedDeck::nameOfVersion(qint64 version) const {
    const auto found = std::ranges::find(versions_, version, &db::SavedDeck::version);
    if (found == versions_.end())
        return tr("As it is now");
    return found->versionName.empty() ? tr("Version %1").arg(versions_.end() - found)
                                      : qt(found->versionName);
}

QList<ChoiceOption> ComparedDeck::versions() const {
    QList<ChoiceOption> options{{.value = 0, .text = nameOfVersion(0)}};
    const CardCounts now = latest().cards;
    for (const db::SavedDeck& saved : versions_) {
        if (&saved == &versions_.front() && saved.deck.cards == now && saved.version != version_)
            continue;
        const QDate day = QDateTime::fromString(saved.savedAt, Qt::ISODate).toLocalTime().date();
        options << ChoiceOption{.value = static_cast<int>(saved.version),
                                .text = nameOfVersion(saved.version) + " · " + dateText(day)};
    }
    return options;
}

} // namespace rr::app
