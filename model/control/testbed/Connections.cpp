#include "Connections.h"

#include <QCoreApplication>
#include <QPointer>

namespace labgate {

Connections::Connections(std::shared_ptr<Prompter> prompter, QObject *parent)
    : QObject(parent), m_prompter(std::move(prompter))
{
}

void Connections::setTestbed(const Testbed &testbed, bool isUsable)
{
    stop();
    // The devices may outlive this object, in a run that is under way.
    const auto onContact = [self = QPointer(this), generation = ++m_generation](const QString &device,
                                                                                const Result<> &outcome) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
            if (self && self->m_generation == generation)
                emit self->contacted(device, outcome);
        });
    };
    m_devices = isUsable ? std::make_shared<TestbedDevices>(testbed, m_prompter, TestbedOptions{.onContact = onContact})
                         : nullptr;
    setTesting(false);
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
        emit connecting(name);
    m_devices->forgetRejections();
    m_workers.start(
        Lane::Reads, [names, devices = m_devices, stop = m_stop.get_token()] { return devices->connect(names, stop); },
        this,
        [this, names, generation = m_generation](const std::vector<Result<>> &outcomes) {
            if (generation != m_generation)
                return;
            for (qsizetype i = 0; i < names.size(); ++i)
                emit contacted(names[i], outcomes[size_t(i)]);
            setTesting(false);
        });
    setTesting(true);
}

} // namespace labgate
