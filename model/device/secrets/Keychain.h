#pragma once

#include "core/Result.h"

#include <stop_token>

/// The desktop's keychain. Calls block. Where there is none they fail; nothing is ever kept in a file instead.
namespace labgate::keychain {

Result<QString> read(const QString &key, const std::stop_token &stop);
Result<> write(const QString &key, const QString &secret, const std::stop_token &stop);

} // namespace labgate::keychain
