#include "Connections.h"

#include <QCoreApplication>
#include <QPointer>

namespace labgate {

using State = DeviceTable::State;

Connections::Connections(std::shared_ptr<Prompter> prompter, QObject *parent)
    : QObject(parent), m_prompter(std::move(prompter))
{
}

Connections::~Connections()
{
    stop();
}

void Connections::setTestbed(const Testbed &testbed, bool isUsable)
{
    stop();
    m_table.setTestbed(testbed);
    // The devices may outlive this object, in a run that is under way.
    const auto onContact = [self = QPointer(this), generation = ++m_generation](const QString &device,
                                                                                const Result<> &outcome) {
        QMetaObject::invokeMethod(qApp, [=] {
            if (self && self->m_generation == generation)
                self->note(device, outcome);
        });
    };
    m_devices = isUsable ? std::make_shared<TestbedDevices>(testbed, m_prompter, TestbedOptions{.onContact = onContact})
                         : nullptr;
    setTesting(false);
}

void Connections::note(const QString &device, const Result<> &outcome)
{
    if (outcome)
        m_table.setState(device, State::Reached);
    else if (outcome.error().kind == ErrorKind::Cancelled)
        m_table.setState(device, State::Untried);
    else
        m_table.setState(device, State::Failed, outcome.error().message);
}

void Connections::setTesting(bool isTesting)
{
    m_isTesting = isTesting;
    emit testingChanged();
}

void Connections::test(const QStringList &names)
{
    if (!m_devices || m_isTesting)
        return;
    for (const QString &name : names)
        m_table.setState(name, State::Connecting);
    m_devices->forgetRejections();
    const auto thread = m_tests.emplace(m_tests.end());
    *thread = std::jthread(
        [this, thread, names, devices = m_devices, generation = m_generation](const std::stop_token &stop) {
            const std::vector<Result<>> outcomes = devices->connect(names, stop);
            QMetaObject::invokeMethod(this, [=, this] {
                m_tests.erase(thread);
                if (generation != m_generation)
                    return;
                for (qsizetype i = 0; i < names.size(); ++i)
                    note(names[i], outcomes[size_t(i)]);
                setTesting(false);
            });
        });
    setTesting(true);
}

void Connections::stop()
{
    for (std::jthread &test : m_tests)
        test.request_stop();
}

} // namespace labgate
