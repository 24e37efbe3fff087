#pragma once

#include <QByteArray>

#include <cstdint>

/// Each target defines it.
void fuzz(const QByteArray &input);

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's name, once in each program.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    return 0;
}

#define REQUIRE(condition) ((condition) ? void() : qFatal("%s:%d: %s", __FILE__, __LINE__, #condition))
