#pragma once

#include "control/compliance/Auditor.h"

#include <QComboBox>

namespace labgate::compliance {

/// Chooses where the auditor gets devices and their state from.
class OriginBox : public QComboBox
{
    Q_OBJECT

public:
    explicit OriginBox(Auditor &auditor);

    void present(const Rules &rules, bool targetIsLab);

private:
    Auditor &m_auditor;
    QList<Origin> m_origins;
};

} // namespace labgate::compliance
