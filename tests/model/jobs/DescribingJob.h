#pragma once

#include <QByteArray>

namespace labgate::test {

/// A change that is quick, and that routing does not notice.
inline QByteArray describing(const QByteArray &apply, const QByteArray &more = {})
{
    return "archetype: change\n"
           "gather: {command: show interface json, objects: 'map_values({description})'}\n"
           "collection: interfaces\n"
           "eligible: .description != null and .description != \"x\"\n"
           "confirm: .after.description == \"x\"\n"
           "restored: .after.description == .before.description\n"
           "knobs: {timeout: 0}\n"
           "apply: " +
           apply + '\n' + more +
           (more.contains("undo:") ? ""
                                   : "undo: {config: \"interface {id}\\n description {before.description:text}\"}\n");
}

inline const QByteArray setX = "{config: \"interface {id}\\n description x\"}";

} // namespace labgate::test
