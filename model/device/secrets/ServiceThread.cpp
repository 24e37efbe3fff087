#include "ServiceThread.h"

#include "core/Tr.h"

#include <QThread>

#include <condition_variable>
#include <mutex>

namespace labgate {
namespace {

struct Service {
    QThread thread;
    QObject inside;

    Service()
    {
        inside.moveToThread(&thread);
        thread.start();
    }
};

QObject &service()
{
    // It is never destroyed; its thread ends with the application, while Qt can still take down what ran there.
    static Service *const running = [] {
        qAddPostRoutine([] {
            service().thread()->quit();
            service().thread()->wait();
        });
        return new Service;
    }();
    return running->inside;
}

} // namespace

Result<> runOnServiceThread(const ServiceWork &work, Milliseconds timeout, const std::stop_token &stop)
{
    std::mutex mutex;
    std::condition_variable_any changed;
    bool isFinished = false;
    std::unique_ptr<QObject> owner;
    const auto finish = [&] {
        const std::scoped_lock lock(mutex);
        isFinished = true;
        changed.notify_one();
    };
    QMetaObject::invokeMethod(&service(), [&] {
        owner = std::make_unique<QObject>();
        work(owner.get(), finish);
    });
    std::unique_lock lock(mutex);
    const bool inTime = changed.wait_for(lock, stop, timeout, [&] { return isFinished; });
    lock.unlock();
    QMetaObject::invokeMethod(&service(), [&] { owner.reset(); }, Qt::BlockingQueuedConnection);
    if (inTime)
        return {};
    return stop.stop_requested() ? cancelled() : Error{Tr::tr("No answer within %1.").arg(formatDuration(timeout))};
}

} // namespace labgate
