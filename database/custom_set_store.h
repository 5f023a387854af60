#pragma once

#include "engine/sets/set_file.h"

#include <QDateTime>

namespace rr::ai {
class Net;
}

namespace rr::db {

class Connection;
class CardSetStore;

struct CustomSet {
    QString key; ///< Permanent, whatever the set is named.
    CardSetPtr set;
    CardSetPtr origin; ///< What it was copied from, as that was then.
    int version = 0;
    std::shared_ptr<const ai::Net> net{};
    std::string netHash{}; ///< Of the cards that the net was trained on.
    /// Those that it had before, or in the files that it came from.
    std::vector<std::string> formerNames{};

    /// Every name that a deck code for it may have been made with, its present one first.
    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all{set->name()};
        all.insert(all.end(), formerNames.begin(), formerNames.end());
        return all;
    }
};

struct SetVersion {
    int version = 0;
    QDateTime savedAt;
    CardSetPtr set;
};

/// The user's own card sets. Saving adds a version, and no version ever changes.
class CustomSetStore {
public:
    CustomSetStore(Connection& connection, CardSetStore& sets)
        : connection_(connection), sets_(sets) {}

    static QString newKey();
    /// The name, with a number if it is a game's own or if `isTaken` says so.
    static std::string freeName(const std::string& name,
                                const std::function<bool(const std::string&)>& isTaken);
    /// The form in which names are compared.
    static QString nameKey(const std::string& name);

    /// By name.
    std::vector<CustomSet> all();
    std::optional<CustomSet> named(const std::string& name);
    /// The latest first, at most so many.
    std::vector<SetVersion> versions(const QString& key, int most);

    /// Makes the set if its key is new, and adds a version unless nothing has changed. A name that
    /// another set has gets a number. Returns the set as it is now stored.
    CustomSet save(CustomSet custom);
    /// Only marks it: its matches and versions stay.
    void remove(const QString& key);
    /// A null net goes back to the shipped one.
    void keepNet(const QString& key, const ai::Net* net, const std::string& hash);

    sets::Pictures pictures();
    void keepPictures(const sets::Pictures& pictures);

private:
    std::vector<CustomSet> select(const QString& condition, const QVariantList& values);
    CardSetPtr parsed(const QVariant& definition);

    Connection& connection_;
    CardSetStore& sets_;
};

} // namespace rr::db
