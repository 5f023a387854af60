#include "database/set_import.h"

#include "engine/cards/set_edits.h"

namespace rr::db {
namespace {

bool isSameSetName(const std::string& one, const std::string& other) {
    return CustomSetStore::nameKey(one) == CustomSetStore::nameKey(other);
}

} // namespace

const CustomSet* earlierVersionOf(std::span<const CustomSet> library,
                                  const sets::SetHeading& heading, const std::string& name) {
    const QString identity = QString::fromStdString(heading.identity);
    const std::string& wanted = name.empty() && identity.isEmpty() ? heading.name : name;
    const auto fitOf = [&](const CustomSet& custom) {
        if (custom.key.isEmpty() || custom.set->game() != heading.game ||
            (!identity.isEmpty() && custom.key != identity && custom.source != identity))
            return 0;
        if (wanted.empty())
            return identity.isEmpty() ? 0 : custom.key == identity ? 2 : 1;
        if (isSameSetName(custom.set->name(), wanted))
            return 2;
        return isSameSetName(custom.wantedName, wanted) ? 1 : 0;
    };
    const auto best = std::ranges::max_element(library, {}, fitOf);
    return best != library.end() && fitOf(*best) > 0 ? &*best : nullptr;
}

bool bringsNewName(const CustomSet& earlier, const sets::SetHeading& heading) {
    return earlier.key == QString::fromStdString(heading.identity) &&
           std::ranges::none_of(earlier.names(), [&](const std::string& name) {
               return isSameSetName(name, heading.name);
           });
}

CustomSet asNewVersion(CustomSet earlier, const sets::SetReading& reading,
                       const std::string& name) {
    const std::string before = earlier.set->name();
    const bool renames = name.empty() && bringsNewName(earlier, reading.heading);
    earlier.set = sets::renamed(*reading.set, renames ? reading.heading.name : before);
    earlier.rememberName(before);
    earlier.rememberName(reading.heading.name);
    if (renames)
        earlier.wantedName = reading.heading.name;
    return earlier;
}

CustomSet asNewSet(std::span<const CustomSet> library, const sets::SetReading& reading,
                   const std::string& name, CardSetPtr origin) {
    const std::string free = CustomSetStore::freeName(name, [&](const std::string& candidate) {
        return std::ranges::any_of(library, [&](const CustomSet& custom) {
            return isSameSetName(custom.set->name(), candidate);
        });
    });
    CustomSet custom{QString::fromStdString(reading.heading.identity),
                     sets::renamed(*reading.set, free), std::move(origin)};
    if (custom.key.isEmpty() ||
        std::ranges::find(library, custom.key, &CustomSet::key) != library.end())
        custom.source = std::exchange(custom.key, CustomSetStore::newKey());
    custom.wantedName = name;
    custom.rememberName(reading.heading.name);
    custom.rememberName(name);
    return custom;
}

} // namespace rr::db
