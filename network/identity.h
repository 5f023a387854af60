#pragma once

#include "engine/remote/ticket.h"

class QSslCertificate;

namespace rr::net {

/// A new self-signed certificate and a new pass.
remote::RefereeIdentity newIdentity(remote::Endpoint bound);
std::string fingerprintOf(const QSslCertificate& certificate);
/// How to reach that referee and open matches there. What `advertised` leaves out is taken from
/// where the referee listens.
remote::Invitation addressOf(const remote::RefereeIdentity& identity,
                             remote::Endpoint advertised = {});

} // namespace rr::net
