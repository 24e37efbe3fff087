#pragma once

#include <QtGlobal>

namespace labgate::limits {

constexpr qint64 megabyte = qint64(1024) * 1024;
constexpr qint64 fileBytes = 32 * megabyte;
constexpr qint64 outputBytes = 256 * megabyte;
constexpr int nesting = 100;
constexpr qint64 yamlNodes = 5'000'000;
constexpr int labNodes = 1000;

} // namespace labgate::limits
