#pragma once

#include "engine/cards/set_file.h"

#include <QDateTime>

namespace rr::ai {
class Net;
}

namespace rr::db {

class Connection;
class CardSetStore;

struct CustomSet {
    QString key; ///< Its identity: permanent, whatever it is named, and in its exports.
    CardSetPtr set;
    CardSetPtr origin; ///< What it was copied from, as that was then.
    int version = 0;
    std::shared_ptr<const ai::Net> net{};
    std::string netHash{}; ///< Of the cards that the net was trained on.
    /// Those that it had before, or in the files that it came from.
    std::vector<std::string> formerNames{};
    /// The name that it was imported under, which may have been too long, or taken.
    std::string wantedName{};
    /// The identity of the file that it came from, if another set here has that one.
    QString source{};

    /// What a deck remembers it by: its key or, as a built-in set has none, its edition's setIdOf.
    [[nodiscard]] QString id() const;
    /// Adds it to formerNames, unless it is empty or among names().
    void rememberName(const std::string& name);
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
    int cards = 0;
    std::string title{}; ///< The name that the user gave it, if any.
};

/// The user's own card sets, each with its versions.
class CustomSetStore {
public:
    CustomSetStore(Connection& connection, CardSetStore& sets)
        : connection_(connection), sets_(sets) {}

    static QString newKey();
    /// The name, with a number if it is a built-in set's or if `isTaken` says so.
    static std::string freeName(const std::string& name,
                                const std::function<bool(const std::string&)>& isTaken);
    /// The form in which names are compared.
    static QString nameKey(const std::string& name);

    /// By name.
    std::vector<CustomSet> all();
    std::optional<CustomSet> named(const std::string& name);
    /// The latest first, at most so many.
    std::vector<SetVersion> versions(const QString& key, int most);
    /// Null if there is no such version.
    CardSetPtr version(const QString& key, int number);
    /// The version then stays as it is: the next save makes another.
    void nameVersion(const QString& key, int number, const std::string& title);

    /// Makes the set if its key is new, and adds a version unless nothing has changed. A name that
    /// another set has gets a number. Returns the set as it is now stored.
    /// Saves with the same `sitting` rewrite one version, until a match is played with it.
    CustomSet save(CustomSet custom, const QString& sitting = {});
    /// Only marks it. Its matches stay.
    void remove(const QString& key);
    /// A null net goes back to the shipped one.
    void keepNet(const QString& key, const ai::Net* net, const std::string& hash);

    /// The balance report on those cards of the set, as it was kept; empty if there is none.
    /// A built-in set's key is empty.
    std::string report(const QString& key, const std::string& hash);
    void keepReport(const QString& key, const std::string& hash, const std::string& report);

    sets::Pictures pictures();
    /// Those that the set's cards use.
    sets::Pictures picturesOf(const CardSet& set);
    /// Gives a picture's bytes, or none, on any thread and for as long as the file is there.
    std::function<std::string(const std::string& art)> pictureReader();
    void keepPictures(const sets::Pictures& pictures);

private:
    std::vector<CustomSet> select(const QString& condition, const QVariantList& values);
    void saveHeading(CustomSet& custom);
    int saveVersion(const CustomSet& custom, const QString& sitting);

    Connection& connection_;
    CardSetStore& sets_;
};

} // namespace rr::db
