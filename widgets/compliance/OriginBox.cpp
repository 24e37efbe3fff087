#include "OriginBox.h"

#include "compliance/inventory/Collecting.h"
#include "widgets/theme/Parts.h"

namespace labgate::compliance {

OriginBox::OriginBox(Auditor &auditor) : m_auditor(auditor)
{
    theme::named(this, "origin", tr("Where the state comes from"));
    setSizeAdjustPolicy(AdjustToContents);
    setPlaceholderText(tr("Choose…"));
    connect(this, &QComboBox::currentIndexChanged, this,
            [this](int row) { m_auditor.setOrigin(m_origins.value(row)); });
}

void OriginBox::present(const Rules &rules, bool targetIsLab)
{
    const QSignalBlocker quiet(this);
    clear();
    m_origins.clear();
    const auto offer = [this](const QString &text, const Origin &origin) {
        addItem(text);
        m_origins << origin;
    };
    offer(targetIsLab ? tr("The lab") : tr("The testbed"), {});
    if (QFile::exists(savedStateFolder(rules.projectFolder) + "/devices.json"))
        offer(tr("The saved poll"), {Origin::Kind::SavedPoll});
    for (const Rule &source : rules[Section::DataSources])
        offer(source.name, Origin::of(source, rules));
    // A source that is gone must not turn a run to the live devices unnoticed, so nothing is chosen in its place.
    setCurrentIndex(int(m_origins.indexOf(m_auditor.origin())));
    setToolTip(currentIndex() >= 0 ? QString() : tr("What was chosen is no longer there."));
}

} // namespace labgate::compliance
