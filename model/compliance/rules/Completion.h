#pragma once

#include "core/json/Json.h"

namespace labgate::compliance {

/// What is being typed at the cursor of an expression.
struct CompletionSite {
    enum class Kind {
        None,
        Name,   ///< A name by itself.
        Member, ///< After a dot.
        Key,    ///< In a string that is a subscript.
    };

    Kind kind = Kind::None;
    /// The expression before the dot or the bracket. A loop variable in it is replaced by the loop's first item.
    QString owner;
    QString typed;
};

CompletionSite completionSite(const QString &expression, qsizetype cursor);

/// A state tree maps expressions such as "device.config" to their values. These are the keys below one of its paths.
QStringList keysIn(const Json &tree, const QString &owner);

/// The expression that leads along a path of the tree. A line of a config is asked for with `in`, since its absence
/// should fail a test and not break it.
QString expressionFor(const Json &tree, const JsonArray &path);

/// With the secrets masked in keys and values.
Json maskedTree(const Json &value);

} // namespace labgate::compliance
