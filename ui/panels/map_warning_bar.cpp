#include "map_warning_bar.h"

#include "icons.h"
#include "plain_text.h"
#include "theme.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace zonesmith {

MapWarningBar::MapWarningBar(Document& document, QWidget* parent)
    : QFrame(parent), map_(&document.mapBackdrop()), text_(plainLabel()), locate_(new QPushButton(tr("Locate…"))) {
    auto* sign = new QLabel;
    sign->setPixmap(icon("warning", themeColors().warning).pixmap(18));
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(icon("close"));
    dismiss->setAutoRaise(true);
    dismiss->setAccessibleName(tr("Hide the map's warnings"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(sign);
    row->addWidget(text_, 1);
    row->addWidget(locate_);
    row->addWidget(dismiss);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(locate_, &QPushButton::clicked, this, &MapWarningBar::locate);
    connect(map_, &MapBackdrop::changed, this, &MapWarningBar::refresh);
    refresh();
}

void MapWarningBar::refresh() {
    const std::vector<MapWarning>& warnings = map_->warnings();
    setVisible(!warnings.empty());
    if (warnings.empty()) {
        return;
    }
    const auto missing =
        std::ranges::find_if(warnings, [](const MapWarning& warning) { return !warning.missing.empty(); });
    const MapWarning& shown = missing == warnings.end() ? warnings.front() : *missing;
    missing_ = shown.missing;
    locate_->setVisible(!missing_.empty());
    const bool isAbsent = !missing_.empty() && !QFileInfo::exists(pathToQt(missing_));
    const QString first =
        isAbsent ? tr("The map needs %1, which is missing.").arg(pathToQt(missing_.filename())) : toQt(shown.message);
    text_->setText(warnings.size() == 1 ? first : tr("%1 (%L2 more)").arg(first, QString::number(warnings.size() - 1)));
    constexpr std::size_t mostListed = 20;
    QStringList all;
    for (const MapWarning& warning : std::span(warnings).first(std::min(warnings.size(), mostListed))) {
        all.append(toQt(warning.message));
    }
    setToolTip(plainToolTip(all.join('\n')));
}

void MapWarningBar::locate() {
    const std::filesystem::path missing = missing_;
    const QString found =
        QFileDialog::getOpenFileName(this, tr("Locate %1").arg(pathToQt(missing.filename())), pathToQt(missing));
    if (!found.isEmpty()) {
        map_->relocate(missing, pathFromQt(found));
    }
}

} // namespace zonesmith
