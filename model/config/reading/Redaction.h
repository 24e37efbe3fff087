#pragma once

#include <QString>

#include <optional>

/// Lines from which RANCID, Oxidized, Labgate or the device itself has taken a secret.
namespace labgate {

struct Redaction {
    QString before;
    /// Such as `<removed>`, `<secret hidden>` or `********`.
    QString marker;
    /// If there is nothing here, the marker may stand for the whole rest of the line.
    QString after;
};

/// The first one in the line.
std::optional<Redaction> redactionIn(const QString &line);

/// RANCID turns a line with a secret into a comment, but the device has that line. This makes it a line again, with its
/// marker. The lines of the text must end in LF, and keep their numbers.
QString withRedactedLinesRestored(const QString &text);

} // namespace labgate
