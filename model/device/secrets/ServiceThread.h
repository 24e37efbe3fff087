#pragma once

#include "core/system/Waiting.h"

class QObject;

namespace labgate {

/// Gets an object that owns whatever the work creates, and what to call when the work is done.
using ServiceWork = std::function<void(QObject *owner, const std::function<void()> &finish)>;

/// Starts the work on the one thread that has an event loop for the keychain and HTTP, and waits for it to finish.
/// The owner is deleted before this returns, also after a stop or the time-out, so handlers that are connected to it
/// may use the caller's variables. Needs a QCoreApplication.
Result<> runOnServiceThread(const ServiceWork &work, Milliseconds timeout, const std::stop_token &stop);

} // namespace labgate
