#pragma once

#include "FieldEditor.h"

namespace labgate {

class Fold;

/// A mapping's fields as rows.
FieldEditor *makeRecordEditor(const Field &field, const YamlNode &written, const FormPlace &place);
FieldEditor *makeOneOfEditor(const Field &field, const YamlNode &written, const FormPlace &place);

/// The same rows below a title, made only once they are unfolded.
class SectionEditor : public FieldEditor
{
public:
    SectionEditor(const Field &field, const YamlNode &written, const FormPlace &place);

    YamlNode value() const override;
    bool isWide() const override { return true; }
    bool showsLabel() const override { return true; }
    Fold &fold() const { return *m_fold; }

private:
    YamlNode m_written;
    Fold *m_fold;
    FieldEditor *m_rows = nullptr;
};

/// A section that is open if it is required or holds something.
FieldEditor *makeSectionEditor(const Field &field, const YamlNode &written, const FormPlace &place);

/// An input with its label before it, as wide as the labels of a form's rows.
QWidget *labelledRow(const QString &label, QWidget *input);

} // namespace labgate
