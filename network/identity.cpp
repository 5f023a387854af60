#include "network/identity.h"

#include "engine/remote/secrets.h"
#include "network/reach.h"

#include <QHostAddress>
#include <QSslCertificate>
#include <openssl/pem.h>
#include <openssl/x509.h>

namespace rr::net {
namespace {

void requireDone(bool done) {
    if (!done)
        throw InputError(phrase("friends.no-tls"));
}

template <class Write>
std::string pemFrom(const Write& write) {
    const std::unique_ptr<BIO, decltype(&BIO_free)> memory(BIO_new(BIO_s_mem()), BIO_free);
    requireDone(memory && write(memory.get()) == 1);
    char* text = nullptr;
    const long size = BIO_get_mem_data(memory.get(), &text);
    return {text, static_cast<std::size_t>(size)};
}

} // namespace

/// Qt can use a certificate, but cannot make one.
remote::RefereeIdentity newIdentity(remote::Endpoint bound) {
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
        EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    const std::unique_ptr<X509, decltype(&X509_free)> owner(X509_new(), X509_free);
    requireDone(key && owner);
    X509* certificate = owner.get();
    X509_NAME* name = X509_get_subject_name(certificate);
    const auto* subject = reinterpret_cast<const unsigned char*>("rindring");
    // A guest goes by the fingerprint alone, so the dates only have to be well formed.
    requireDone(
        X509_set_version(certificate, X509_VERSION_3) == 1 &&
        ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
        ASN1_TIME_set_string_X509(X509_getm_notBefore(certificate), "20000101000000Z") == 1 &&
        ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), "99991231235959Z") == 1 &&
        X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, subject, -1, -1, 0) == 1 &&
        X509_set_issuer_name(certificate, name) == 1 &&
        X509_set_pubkey(certificate, key.get()) == 1 &&
        X509_sign(certificate, key.get(), EVP_sha256()) > 0);
    return {pemFrom([&](BIO* out) { return PEM_write_bio_X509(out, certificate); }),
            pemFrom([&](BIO* out) {
                return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr,
                                                nullptr);
            }),
            remote::newSecret(), std::move(bound)};
}

std::string fingerprintOf(const QSslCertificate& certificate) {
    return remote::digestOf(certificate.toDer().toStdString())
        .substr(0, remote::kFingerprintDigits);
}

remote::Invitation addressOf(const remote::RefereeIdentity& identity, remote::Endpoint advertised) {
    if (advertised.host.empty())
        advertised.host =
            isEveryAddress(identity.bound.host) ? ownAddresses().front() : identity.bound.host;
    if (advertised.port == 0)
        advertised.port = identity.bound.port;
    return {std::move(advertised),
            fingerprintOf(QSslCertificate(QByteArray::fromStdString(identity.certificate))),
            identity.pass};
}

} // namespace rr::net
