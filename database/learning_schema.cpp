#include "database/schema.h"

namespace rr::db {

Migration learningTables() {
    return {};
}

} // namespace rr::db
