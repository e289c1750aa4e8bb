#include "map_change_bar.h"

#include "conversions.h"
#include "icons.h"
#include "long_work.h"
#include "map_backdrop.h"
#include "map_import.h"
#include "plain_text.h"
#include "theme.h"
#include "zonesmith/checks/problem_kinds.h"

#include <QApplication>
#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace zonesmith {

MapChangeBar::MapChangeBar(Document& document, Preferences& preferences, QWidget* parent)
    : QFrame(parent), document_(&document), preferences_(&preferences), text_(plainLabel()),
      always_(new QCheckBox(tr("Follow the map automatically"))) {
    auto* sign = new QLabel;
    sign->setPixmap(icon("map", themeColors().warning).pixmap(18));
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    always_->setToolTip(tr("Imports whenever the map is saved. It still asks before it removes anything."));
    auto* button = new QPushButton(tr("Import Again"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(sign);
    row->addWidget(text_, 1);
    row->addWidget(always_);
    row->addWidget(button);

    constexpr int retryMilliseconds = 100;
    following_.setInterval(retryMilliseconds);
    connect(&following_, &QTimer::timeout, this, &MapChangeBar::followIfFree);
    connect(button, &QPushButton::clicked, this, [this] {
        importAgain(*document_, this);
        parentWidget()->setFocus();
    });
    connect(always_, &QCheckBox::clicked, this, [this](bool on) {
        mayFollow_ = true;
        preferences_->set(options::followMap, on);
    });
    connect(&document.mapBackdrop(), &MapBackdrop::changedOnDisk, this, [this] { mayFollow_ = true; });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        mayFollow_ =
            mayFollow_ && !(change.settings.after && change.settings.before->map != change.settings.after->map);
    });
    connect(&preferences, &Preferences::changed, this, &MapChangeBar::refresh);
    connect(&document, &Document::problemsRelisted, this, &MapChangeBar::refresh);
    connect(&document.backgroundChecker(), &BackgroundChecker::caughtUp, this, &MapChangeBar::refresh);
    refresh();
}

void MapChangeBar::refresh() {
    const Problem* lag = nullptr;
    const FindingMap& findings = document_->problemList().findings();
    for (auto entry = findings.lower_bound({FindingKey::Of::Level}); entry != findings.end() && !lag; ++entry) {
        const std::vector<Problem>& problems = *entry->second;
        lag = !problems.empty() && problems.front().is(kinds::outOfDate) ? &problems.front() : nullptr;
    }
    const bool isLagging = lag && document_->level().settings.map;
    setVisible(isLagging);
    text_->setText(isLagging ? toQt(lag->message) : QString());
    always_->setChecked(preferences_->isOn(options::followMap));
    if (isLagging && mayFollow_ && always_->isChecked()) {
        following_.start();
    } else {
        following_.stop();
    }
}

void MapChangeBar::followIfFree() {
    // Dialogs, menus and drags hold slots of the level as it is.
    if (isLongWorkRunning() || QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
        QApplication::mouseButtons() != Qt::NoButton || !document_->previewed().empty()) {
        return;
    }
    following_.stop();
    mayFollow_ = false;
    importAgainIfHarmless(*document_);
}

} // namespace zonesmith
