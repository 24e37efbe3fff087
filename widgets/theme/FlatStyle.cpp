#include "FlatStyle.h"

#include "Icons.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace labgate::theme {
namespace {

constexpr int controlHeight = 28;

bool has(const QStyleOption *option, QStyle::State flags)
{
    return option->state.testFlags(flags);
}

bool hasKeyboardFocus(const QStyleOption *option)
{
    return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

/// It is framed like a line edit.
bool isTextBox(const QWidget *widget)
{
    return widget && widget->inherits("QPlainTextEdit");
}

bool isPrimary(const QStyleOption *option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) && has(option, QStyle::State_Enabled);
}

void drawBox(QPainter *painter, const QRectF &rect, const QColor &fill, const QColor &border, double radius = 5)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(border);
    painter->setBrush(fill);
    painter->drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

QColor borderColor(bool focused)
{
    return focused ? color(Tone::Accent) : mix(color(Tone::Line), color(Tone::Muted), 0.15);
}

/// The colour a little nearer to the text's while the control is hovered or pressed.
QColor reacting(const QStyleOption *option, const QColor &resting)
{
    const bool hovered = has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
    return mix(resting, color(Tone::Text), has(option, QStyle::State_Sunken) ? 0.14 : hovered ? 0.07 : 0);
}

void drawChevron(QPainter *painter, const QRect &rect, const QString &direction)
{
    QRect box(0, 0, 14, 14);
    box.moveCenter(rect.center());
    icon(direction, Tone::Muted).paint(painter, box);
}

void drawTickBox(const QStyleOption *option, QPainter *painter)
{
    const bool marked = !has(option, QStyle::State_Off);
    const QColor accent = has(option, QStyle::State_Enabled) ? option->palette.highlight().color() : color(Tone::Muted);
    drawBox(painter, option->rect, marked ? accent : option->palette.base().color(),
            marked ? accent : color(Tone::Muted), 3);
    if (!marked)
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(QRectF(option->rect).center());
    painter->setPen(QPen(Qt::white, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(has(option, QStyle::State_On) ? QPolygonF({{-3.2, 0.2}, {-1, 2.5}, {3.2, -2.5}})
                                                        : QPolygonF(QList<QPointF>{{-3, 0}, {3, 0}}));
    painter->restore();
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const QRect rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand: {
        const QColor fill =
            reacting(option, (isPrimary(option) ? option->palette.highlight() : option->palette.button()).color());
        const QColor primaryBorder = hasKeyboardFocus(option) ? color(Tone::Text) : fill;
        return drawBox(painter, rect, has(option, State_On) ? tint(Tone::Accent) : fill,
                       isPrimary(option) ? primaryBorder : borderColor(hasKeyboardFocus(option)));
    }
    case PE_PanelButtonTool: {
        const QColor fill = has(option, State_On) ? mix(option->palette.window().color(), color(Tone::Accent), 0.16)
                                                  : reacting(option, option->palette.window().color());
        return drawBox(painter, rect, fill, fill);
    }
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option); frame && frame->lineWidth > 0)
            drawBox(painter, rect, option->palette.base().color(), borderColor(has(option, State_HasFocus)));
        return;
    case PE_Frame:
        if (isTextBox(widget))
            return drawBox(painter, rect, option->palette.base().color(), borderColor(widget->hasFocus()));
        [[fallthrough]];
    case PE_FrameMenu:
    case PE_FrameGroupBox:
        return drawBox(painter, rect, Qt::transparent, borderColor(false), 0);
    case PE_FrameFocusRect:
        if (hasKeyboardFocus(option) && !(widget && widget->inherits("QPushButton")))
            drawBox(painter, rect, Qt::transparent, color(Tone::Accent), 3);
        return;
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem:
    case PE_PanelScrollAreaCorner:
        return;
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(rect.center().x(), rect.top() + 6, 1, rect.height() - 12, color(Tone::Line));
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return drawTickBox(option, painter);
    case PE_IndicatorArrowDown:
        return drawChevron(painter, rect, "down");
    case PE_IndicatorBranch:
        if (has(option, State_Children))
            drawChevron(painter, rect, has(option, State_Open) ? QString("down") : QString("right"));
        return;
    case PE_PanelItemViewRow:
    case PE_PanelItemViewItem:
        if (has(option, State_Selected))
            return painter->fillRect(rect, mix(option->palette.base().color(), color(Tone::Accent), 0.17));
        break;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const QRect rect = option->rect;
    const QRect bottomLine(rect.left(), rect.bottom(), rect.width(), 1);
    switch (element) {
    case CE_PushButtonLabel:
        if (isPrimary(option)) {
            QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton *>(option);
            label.palette.setColor(QPalette::ButtonText, Qt::white);
            return QProxyStyle::drawControl(element, &label, painter, widget);
        }
        break;
    case CE_ItemViewItem:
        // A selected row keeps its own colours, since they carry its status.
        if (const auto *item = qstyleoption_cast<const QStyleOptionViewItem *>(option)) {
            QStyleOptionViewItem row = *item;
            row.palette.setBrush(QPalette::HighlightedText, row.palette.text());
            return QProxyStyle::drawControl(element, &row, painter, widget);
        }
        break;
    case CE_TabBarTabShape:
        if (has(option, State_Selected))
            painter->fillRect(bottomLine.adjusted(6, -1, -6, 0), color(Tone::Accent));
        return;
    case CE_TabBarTabLabel:
        if (const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option)) {
            QStyleOptionTab label = *tab;
            if (!has(option, State_Selected) && !has(option, State_MouseOver))
                label.palette.setColor(QPalette::WindowText, color(Tone::Muted));
            return QProxyStyle::drawControl(element, &label, painter, widget);
        }
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, option->palette.base());
        return painter->fillRect(bottomLine, color(Tone::Line));
    case CE_ProgressBarGroove:
        return drawBox(painter, rect, color(Tone::Line), color(Tone::Line), 2.5);
    case CE_Splitter:
        return painter->fillRect(rect, color(Tone::Line));
    case CE_ToolBar:
    case CE_MenuBarEmptyArea:
        return painter->fillRect(rect, option->palette.window());
    case CE_MenuBarItem:
        if (const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option)) {
            painter->fillRect(rect, option->palette.window());
            if (has(option, State_Selected))
                drawBox(painter, rect, color(Tone::Line), color(Tone::Line));
            return QCommonStyle::drawControl(element, item, painter, widget); // NOLINT(bugprone-parent-virtual-call)
        }
        break;
    default:
        break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    if (const auto *combo = qstyleoption_cast<const QStyleOptionComboBox *>(option); combo && control == CC_ComboBox) {
        drawBox(painter, option->rect,
                combo->editable ? option->palette.base().color() : reacting(option, option->palette.button().color()),
                borderColor(combo->editable ? has(option, State_HasFocus) : hasKeyboardFocus(option)));
        return drawChevron(painter, subControlRect(control, option, SC_ComboBoxArrow, widget), "down");
    }
    if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option); bar && control == CC_ScrollBar) {
        const QWidget *area = widget && widget->parentWidget() ? widget->parentWidget()->parentWidget() : nullptr;
        const bool onWindow = !area || area->inherits("QScrollArea");
        const QColor track = (onWindow ? option->palette.window() : option->palette.base()).color();
        const QColor handle = mix(track, color(Tone::Muted), has(option, State_MouseOver) ? 0.8 : 0.42);
        painter->fillRect(option->rect, track);
        if (bar->maximum > bar->minimum)
            drawBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), handle,
                    handle, 2.5);
        return;
    }
    if (const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option)) {
        QStyleOptionToolButton button = *tool;
        button.features.setFlag(QStyleOptionToolButton::HasMenu, false); // Its arrow would overlap the icon.
        return QProxyStyle::drawComplexControl(control, &button, painter, widget);
    }
    QProxyStyle::drawComplexControl(control, option, painter, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return (plain + QSize(14, 0)).expandedTo({0, controlHeight});
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return (plain + QSize(6, 0)).expandedTo({0, controlHeight});
    case CT_ToolButton:
        return plain.expandedTo({controlHeight, controlHeight});
    case CT_TabBarTab:
        return {size.width(), std::max(plain.height(), controlHeight + 6)};
    case CT_ItemViewItem:
    case CT_HeaderSection:
        return plain.expandedTo({0, controlHeight - 4});
    default:
        return plain;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const QRect plain = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? plain.adjusted(3, 0, 0, 0) : plain;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect plain = QProxyStyle::subElementRect(element, option, widget);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? plain.adjusted(4, 0, -4, 0) : plain;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_DefaultFrameWidth:
        return isTextBox(widget) ? 3 : 1;
    case PM_SplitterWidth:
        return 1;
    case PM_ScrollBarExtent:
        return 12;
    case PM_ToolBarIconSize:
        return 18;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabOverlap:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *answer) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_ComboBox_AllowWheelScrolling: // Scrolling a form must not change its values.
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const
{
    switch (which) {
    case SP_LineEditClearButton:
    case SP_DialogCloseButton:
    case SP_TabCloseButton:
        return icon("close", Tone::Muted);
    case SP_MessageBoxWarning:
        return icon("warning", Tone::Error);
    case SP_MessageBoxCritical:
        return icon("warning", Tone::Failed);
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion:
        return icon("info", Tone::Accent);
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace labgate::theme
