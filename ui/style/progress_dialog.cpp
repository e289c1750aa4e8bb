#include "progress_dialog.h"

#include "plain_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>

#include <atomic>
#include <chrono>
#include <future>

namespace zonesmith {
namespace {

struct SharedProgress {
    std::atomic<double> share = 0;
    std::atomic<bool> cancelled = false;
};

/// Unlike QProgressDialog, it stays modal after Cancel until the work has really stopped.
class WaitingDialog : public QDialog {
public:
    WaitingDialog(QWidget* parent, const QString& title, SharedProgress& progress, const std::future<void>& job)
        : QDialog(parent), progress_(&progress), buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel, this)) {
        setWindowTitle(title);
        setMinimumWidth(380);
        auto* bar = new QProgressBar(this);
        bar->setAccessibleName(title);
        bar->setRange(0, 0);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(plainLabel(title, this));
        layout->addWidget(bar);
        layout->addWidget(buttons_);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this, [this, bar, &job] {
            // Until the first report, the bar only shows that the work is alive.
            if (const double share = progress_->share; share > 0) {
                bar->setRange(0, 100);
                bar->setValue(qRound(share * 100));
            }
            if (job.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
                accept();
            }
        });
        poll->start(std::chrono::milliseconds(30));
    }

    void reject() override {
        progress_->cancelled = true;
        buttons_->setEnabled(false);
    }

private:
    SharedProgress* progress_;
    QDialogButtonBox* buttons_;
};

} // namespace

bool runWithProgress(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work,
                     std::chrono::milliseconds patience) {
    SharedProgress shared;
    const Progress progress([&shared](double share) {
        shared.share.store(share, std::memory_order_relaxed);
        return !shared.cancelled;
    });
    std::future<void> job = std::async(std::launch::async, [&] {
        const ProgressScope scope(progress);
        work(progress);
    });
    if (job.wait_for(patience) != std::future_status::ready) {
        WaitingDialog(parent, title, shared, job).exec();
    }
    try {
        job.get();
    } catch (const Cancelled&) {
        return false;
    } catch (const std::bad_alloc&) {
        showError(parent, QDialog::tr("There is not enough memory to finish this. The level is as it was."), title);
        return false;
    }
    return true;
}

} // namespace zonesmith
