#pragma once

#include "app/run/run_rows.h"
#include "engine/run/run.h"

#include <QCoreApplication>

namespace rr::app {

/// Puts a run into the app's language.
class RunWords {
    Q_DECLARE_TR_FUNCTIONS(RunWords)

public:
    explicit RunWords(const run::Run& run) : run_(run) {}

    [[nodiscard]] RunView view(const QString& key) const;
    [[nodiscard]] QList<CardData> cards(const CardIds& ids) const;

private:
    [[nodiscard]] CardData card(const std::string& id) const { return {run_.cardSet(), id}; }
    [[nodiscard]] QString stopArt(run::Boon::Kind kind) const;
    [[nodiscard]] RunBoon boon(const run::Boon& boon) const;
    [[nodiscard]] RunRival rival(const run::Rival& rival) const;
    [[nodiscard]] RunBundle bundle(const run::Bundle& bundle) const;
    [[nodiscard]] RunSpot fightSpot(int fight) const;
    [[nodiscard]] RunSpot haltSpot(int win) const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString note() const;
    [[nodiscard]] QString tierName() const;
    [[nodiscard]] QString tierRules() const;
    [[nodiscard]] bool hasJust(run::Choice::Verb verb) const;

    const run::Run& run_;
};

} // namespace rr::app
