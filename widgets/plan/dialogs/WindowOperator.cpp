#include "WindowOperator.h"

#include "ChangeDialogs.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "widgets/testbed/Asking.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QApplication>
#include <QLayout>
#include <QPushButton>

namespace labgate {

WindowOperator::WindowOperator(QWidget *place, std::function<void()> attract, std::function<bool()> isTargetReal)
    : m_place(place), m_attract(std::move(attract)), m_isTargetReal(std::move(isTargetReal))
{
}

template <typename Answer, typename Put>
std::optional<Answer> WindowOperator::ask(const std::stop_token &stop, const Put &put)
{
    std::stop_source either;
    const auto end = [&either] { either.request_stop(); };
    const std::stop_callback onStop(stop, end);
    const std::stop_callback onLeaving(m_leaving.get_token(), end);
    return askInWindow<Answer>(m_place, either.get_token(), put);
}

bool WindowOperator::approve(const Preview &preview, const std::stop_token &stop)
{
    const auto put = [preview, isReal = m_isTargetReal, attract = m_attract](QWidget *place,
                                                                             const std::function<void(bool)> &answer) {
        attract();
        auto *dialog = new PreviewDialog(preview, isReal(), place->window());
        QObject::connect(dialog, &QDialog::accepted, [answer] { answer(true); });
        dialog->open();
        return dialog;
    };
    return ask<bool>(stop, put).value_or(false);
}

std::optional<int> WindowOperator::choose(const QString &icon, const QString &text, const QStringList &answers,
                                          const std::stop_token &stop)
{
    const auto put = [=, attract = m_attract](QWidget *place, const std::function<void(int)> &answer) {
        attract();
        QApplication::alert(place->window());
        auto *banner = theme::named(new theme::Banner, "question");
        for (int position = 0; position < answers.size(); ++position) {
            auto *button = new QPushButton(answers[position]);
            banner->addButton(button);
            QObject::connect(button, &QPushButton::clicked, banner, [=] {
                banner->hide();
                banner->deleteLater();
                answer(position);
            });
        }
        place->layout()->addWidget(banner);
        place->show();
        banner->setMessage(theme::Tone::Error, theme::icon(icon, theme::Tone::Error), maskSecrets(text));
        QObject::connect(
            banner, &QObject::destroyed, place, [place] { place->setVisible(!place->layout()->isEmpty()); },
            Qt::QueuedConnection);
        return banner;
    };
    return ask<int>(stop, put);
}

bool WindowOperator::release(const QString &message, const std::stop_token &stop)
{
    const QString text = Tr::tr("The run is holding. %1").arg(message);
    return choose("hold", text, {Tr::tr("Go on"), Tr::tr("End the scenario")}, stop) == 0;
}

Operator::GateChoice WindowOperator::gateFailed(const QString &testId, const QStringList &differences,
                                                const std::stop_token &stop)
{
    using enum GateChoice;
    constexpr qsizetype mostLines = 4;
    constexpr qsizetype longest = 300;
    QStringList lines{Tr::tr("The gate %1 did not see its state in time.").arg(testId)};
    for (const QString &difference : differences.mid(0, mostLines))
        lines << maskSecrets(difference).left(longest);
    if (differences.size() > mostLines)
        lines << Tr::tr("… and %1 more").arg(differences.size() - mostLines);
    const auto answer =
        choose("gate", lines.join('\n'), {Tr::tr("Retry"), Tr::tr("Hold"), Tr::tr("Restore"), Tr::tr("Fail")}, stop);
    return answer ? std::array{Retry, Hold, Restore, Fail}.at(size_t(*answer)) : Fail;
}

} // namespace labgate
