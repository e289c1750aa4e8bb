#include "new_project_dialog.h"

#include "conversions.h"
#include "file_dialogs.h"
#include "plain_text.h"
#include "zonesmith/maps/import.h"
#include "zonesmith/model/project.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace zonesmith {
namespace {

bool holdsMaps(const QDir& folder) {
    constexpr int mostOpened = 20;
    const auto isMap = [](const QFileInfo& file) {
        try {
            return isMapFile(pathFromQt(file.filePath()));
        } catch (const FileError&) {
            return false;
        }
    };
    return !folder.entryList({"*.tmx", "*.tmj", "*.ldtk"}, QDir::Files).isEmpty() ||
           std::ranges::any_of(folder.entryInfoList({"*.json"}, QDir::Files).mid(0, mostOpened), isMap);
}

/// The game's own folder, the one around it, or else the user's documents.
QString proposedProjectFile(const QString& game) {
    QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    for (const QString& near : {QFileInfo(game).path(), game}) {
        if (QFileInfo(near).isWritable() && !holdsMaps(near)) {
            folder = near;
        }
    }
    const QString name = QDir(game).dirName();
    const QString stem = QDir(folder).filePath(name.isEmpty() ? "game" : name);
    QString path = stem + toQt(projectSuffix);
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = stem + '-' + QString::number(number) + toQt(projectSuffix);
    }
    return path;
}

} // namespace

NewProjectDialog::NewProjectDialog(const QString& folder, QWidget* parent)
    : QDialog(parent), folder_(folder), path_(new QLineEdit(QDir::toNativeSeparators(proposedProjectFile(folder)))),
      message_(plainLabel()), make_(new QPushButton(tr("&Make Project"))) {
    setWindowTitle(tr("Open Folder"));
    QLabel* intro = plainLabel(tr("Each Tiled map and LDtk level in and below %1 becomes a level of a new project. "
                                  "Walls and doors are guessed. No map is changed.")
                                   .arg(QDir::toNativeSeparators(folder)));
    intro->setWordWrap(true);
    path_->setAccessibleName(tr("Project file"));
    auto* label = new QLabel(tr("&Project file"));
    label->setBuddy(path_);
    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    message_->setObjectName("projectPlace");
    message_->setWordWrap(true);
    message_->setAlignment(Qt::AlignTop);
    message_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(make_, QDialogButtonBox::AcceptRole);

    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(path_, 1);
    row->addWidget(browseButton);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(intro);
    layout->addLayout(row);
    layout->addWidget(message_, 1);
    layout->addWidget(buttons);
    setMinimumWidth(620);
    make_->setDefault(true);

    connect(browseButton, &QPushButton::clicked, this, &NewProjectDialog::browse);
    connect(path_, &QLineEdit::textChanged, this, &NewProjectDialog::describe);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    describe();
}

QString NewProjectDialog::path() const {
    const QString typed = QDir::cleanPath(QDir(folder_).absoluteFilePath(QDir::fromNativeSeparators(path_->text())));
    return isProjectFile(pathFromQt(typed)) ? typed : typed + toQt(projectSuffix);
}

void NewProjectDialog::browse() {
    const QString chosen =
        askWhereToSave(this, tr("Project File"), path(), tr("Zonesmith projects (*.zoneproject)"), "zoneproject");
    if (!chosen.isEmpty()) {
        path_->setText(QDir::toNativeSeparators(chosen));
    }
}

void NewProjectDialog::describe() {
    const QFileInfo file(path());
    make_->setEnabled(false);
    if (path_->text().trimmed().isEmpty() || file.completeBaseName().isEmpty()) {
        message_->setText(tr("The project needs a name."));
    } else if (file.exists()) {
        message_->setText(
            tr("%1 is there already. Choose another name, or open it with File > Open.").arg(file.fileName()));
    } else {
        const QString written = tr("Its types go beside it in %1.zonetypes, and its levels in the folder %1-zones.")
                                    .arg(file.completeBaseName());
        message_->setText(holdsMaps(file.dir()) ? tr("%1 That is among the maps.").arg(written) : written);
        make_->setEnabled(true);
    }
}

} // namespace zonesmith
