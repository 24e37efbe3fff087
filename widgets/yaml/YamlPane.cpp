#include "YamlPane.h"

#include "YamlEditor.h"
#include "widgets/theme/TextFinder.h"

#include <QBoxLayout>

namespace labgate {

YamlPane::YamlPane(TextDocument &document, QWidget *parent) : QWidget(parent), m_editor(new YamlEditor(document))
{
    setObjectName("yamlPane");
    setFocusProxy(m_editor);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_editor, 1);
    layout->addWidget(new theme::FindBar(m_editor, theme::textFinder(m_editor)));
}

void YamlPane::goTo(int line, int column)
{
    m_editor->goTo(line, column);
}

} // namespace labgate
