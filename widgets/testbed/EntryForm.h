#pragma once

#include "control/testbed/TestbedFile.h"
#include "widgets/forms/Form.h"

namespace labgate {

namespace theme {
class Banner;
}

/// The form of one named entry of a testbed. An edit goes into the file when the user leaves its input.
class EntryForm : public QWidget
{
    Q_OBJECT

public:
    enum class Kind { Device, Connection, Credential };

    EntryForm(TestbedFile &file, Kind kind, YamlPath path, QWidget *parent = nullptr);

    const YamlPath &path() const { return m_path; }
    void commit();
    /// Shows what the file now holds, if that is not what the form put there.
    void followFile();

signals:
    /// Comes before the file changes.
    void renaming(const QString &name);

private:
    /// What the form edits: the name, and those written keys that it may show.
    YamlNode shown() const;
    std::vector<Field> fieldsFor(const YamlNode &draft) const;
    void validate(const YamlNode &draft, Diagnostics &problems) const;
    QStringList suggest(const QString &key) const;
    QStringList plainSecrets() const;
    Result<> write(const JsonObject &values);
    void showNotice(const QString &refusal);

    TestbedFile &m_file;
    Kind m_kind;
    YamlPath m_path;
    Form *m_form;
    theme::Banner *m_refusal;
    theme::Banner *m_exposure;
    JsonObject m_agreed;
    QStringList m_hidden;
    QStringList m_agreedErrors;
    bool m_isWriting = false;
};

} // namespace labgate
