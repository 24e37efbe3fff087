#pragma once

#include <QCoreApplication>

namespace labgate {

/// The translation context of everything that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(labgate::Tr)
};

} // namespace labgate
