#include "YamlPane.h"

#include "YamlEditor.h"
#include "widgets/theme/FindBar.h"
#include "widgets/theme/Layouts.h"

namespace labgate {

YamlPane::YamlPane(TextDocument &document, QWidget *parent) : YamlPane(new YamlEditor(document), parent) {}

YamlPane::YamlPane(YamlEditor *editor, QWidget *parent) : QWidget(parent), m_editor(editor)
{
    setObjectName("yamlPane");
    setFocusProxy(m_editor);
    theme::tightColumn(this, {{m_editor, 1}, new theme::FindBar(m_editor, theme::textFinder(m_editor))});
}

void YamlPane::goTo(int line, int column)
{
    m_editor->goTo(line, column);
}

} // namespace labgate
