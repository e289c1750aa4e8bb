#include "progress_dialog.h"

#include "job_runner.h"
#include "plain_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace zonesmith {
namespace {

/// Unlike QProgressDialog, it stays modal after Cancel until the work has really stopped.
class WaitingDialog : public QDialog {
public:
    WaitingDialog(QWidget* parent, const QString& title, JobRunner& runner)
        : QDialog(parent), runner_(&runner), buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel, this)) {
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
        connect(poll, &QTimer::timeout, this, [this, bar] {
            // Until the first report, the bar only shows that the work is alive.
            if (const double share = runner_->share(); share > 0) {
                bar->setRange(0, 100);
                bar->setValue(qRound(share * 100));
            }
            if (runner_->becomesIdleWithin({})) {
                accept();
            }
        });
        poll->start(std::chrono::milliseconds(30));
    }

    void reject() override {
        runner_->cancel();
        buttons_->setEnabled(false);
    }

private:
    JobRunner* runner_;
    QDialogButtonBox* buttons_;
};

} // namespace

bool runWithProgress(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work,
                     std::chrono::milliseconds patience) {
    bool isDone = false;
    std::exception_ptr failure;
    JobRunner runner;
    runner.start(
        [&](const Progress& progress) -> JobRunner::Delivery {
            work(progress);
            return [&] { isDone = true; };
        },
        [&](const std::exception_ptr& thrown) { failure = thrown; });
    if (!runner.becomesIdleWithin(patience)) {
        WaitingDialog(parent, title, runner).exec();
    }
    runner.finish();
    try {
        if (failure) {
            std::rethrow_exception(failure);
        }
    } catch (const std::bad_alloc&) {
        showError(parent, QDialog::tr("There is not enough memory to finish this. The level is as it was."), title);
    }
    return isDone;
}

} // namespace zonesmith
