#include "ComplianceLook.h"

#include "core/Tr.h"

#include <QBoxLayout>

namespace labgate::compliance {

theme::Tone toneOf(Status status)
{
    return status == Status::Waived ? theme::Tone::Exploratory : theme::toneOf(outcomeOf(status));
}

QIcon iconOf(Status status, bool isStale)
{
    if (status == Status::Waived)
        return theme::icon("waiver", isStale ? theme::Tone::Muted : toneOf(status));
    return theme::outcomeIcon(outcomeOf(status), isStale ? theme::GlyphFill::Hollow : theme::GlyphFill::Solid);
}

QIcon iconOf(Section section)
{
    static const QStringList names{"comply", "search", "code", "tree", "console", "open", "waiver", "testbed"};
    return theme::icon(names[int(section)], theme::Tone::Muted);
}

QString singularOf(Section section)
{
    return QStringList{Tr::tr("Test"),    Tr::tr("Selector"),    Tr::tr("Name set"), Tr::tr("Serializer"),
                       Tr::tr("Command"), Tr::tr("Data source"), Tr::tr("Waiver"),   Tr::tr("Device facts")}
        .at(int(section));
}

QBoxLayout *addToolRow(QBoxLayout *column)
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(12, 6, 8, 6);
    row->setSpacing(8);
    column->addLayout(row);
    return row;
}

} // namespace labgate::compliance
