#include "Highlights.h"

#include <array>

namespace labgate {
namespace {

QHash<QString, GraphMark> marksOf(const QHash<QString, review::Highlight> &highlights)
{
    QHash<QString, GraphMark> marks;
    for (const auto &[place, highlight] : highlights.asKeyValueRange()) {
        const QString &label = highlight.label;
        marks[place] = std::array{GraphMark::lost(label), GraphMark::gained(label), GraphMark::rerouted(label),
                                  GraphMark{.label = "~ " + label}}[size_t(highlight.effect)];
        marks[place].details = highlight.details.mid(0, 8);
    }
    return marks;
}

} // namespace

GraphMarks graphMarksOf(const review::Highlights &highlights)
{
    return {marksOf(highlights.nodes), marksOf(highlights.links)};
}

} // namespace labgate
