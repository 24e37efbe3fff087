#pragma once

#include "core/json/Json.h"
#include "results/Events.h"

#include <QUrl>

namespace labgate {
class Prompter;
}

namespace labgate::compliance {

struct NetBoxRequest {
    /// Where NetBox's pages are, with or without `/api`. HTTPS unless it says `http://`.
    QString address;
    /// NetBox's own device filters, as `site=oslo`.
    QStringList filters;
    /// If empty, it comes from the keychain or is asked for; one that is asked for goes into the keychain.
    QString token;
    /// Puts the given token into the keychain too, once NetBox has accepted it.
    bool remembersToken = false;
    /// A PEM file to trust in place of the system's certificates.
    QString trustedFile;
};

struct NetBoxImport {
    /// The text of a testbed file.
    QString testbed;
    int deviceCount = 0;
    QStringList notes;
};

/// Reads devices, interfaces, cables and addresses through the REST API. Contacts no other address than the given one.
Result<NetBoxImport> importNetBox(const NetBoxRequest &request, Prompter &prompter, const RunContext &context);

/// NetBox's records as a testbed.
NetBoxImport testbedFromNetBox(const JsonArray &devices, const JsonArray &interfaces, const JsonArray &addresses);

} // namespace labgate::compliance
