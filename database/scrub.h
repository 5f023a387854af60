#pragma once

namespace rr::db {

class Connection;

/// Takes out of a copy what its owner would not expect to hand over: all that was deleted and
/// that no match needs, and the paths of this machine.
void scrub(Connection& copy);

} // namespace rr::db
