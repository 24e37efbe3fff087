#pragma once

#include "EntryForm.h"

#include <QScrollArea>

class QBoxLayout;

namespace labgate {

/// The forms of one device, with its connections and own credentials; or of the testbed's credentials.
class EntryPage : public QScrollArea
{
    Q_OBJECT

public:
    explicit EntryPage(TestbedFile &file, QWidget *parent = nullptr);

    /// `{"devices", name}` for a device, an empty path for the testbed itself, and nothing for a blank page.
    void setOwner(const std::optional<YamlPath> &owner);
    void commit();
    void focusName();

signals:
    void deviceRenaming(const QString &name);
    void failed(const QString &message);

private:
    QList<YamlPath> wantedForms() const;
    void followFile();
    void rebuild();
    void addTable(QBoxLayout &column, EntryForm::Kind kind);
    EntryForm *addForm(EntryForm::Kind kind, const YamlPath &path);
    void apply(const QString &description, const YamlEdit &edit);

    TestbedFile &m_file;
    std::optional<YamlPath> m_owner;
    QList<EntryForm *> m_forms;
};

} // namespace labgate
