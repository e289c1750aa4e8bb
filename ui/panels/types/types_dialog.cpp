#include "types_dialog.h"

#include "file_dialogs.h"
#include "plain_text.h"
#include "project_session.h"
#include "rename_dialog.h"
#include "saved_file.h"
#include "types_link.h"
#include "zonesmith/authoring/edits/logic_edits.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/former_names.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace zonesmith {
namespace {

QPushButton* addPlainButton(QLayout& layout, const QString& text) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    layout.addWidget(button);
    return button;
}

/// Levels that are not open can follow a rename only by the names that it leaves behind.
ZoneType withFormerNames(const TypeDraft& draft) {
    ZoneType type = draft.type;
    noteFormerName(type, draft.sharedName);
    for (std::size_t index = 0; index < type.fields.size() && !draft.sharedName.empty(); ++index) {
        noteFormerName(type.fields[index], draft.oldFieldNames[index]);
    }
    return type;
}

/// The game has taken the renames, so the draft starts from the new names. A level's own type of one name has too.
void followRenamesInDraft(TypeDraft& draft, std::span<const Rename> renames) {
    const auto follow = [](auto& named, std::string& oldName, const Rename& rename) {
        if (oldName == rename.from) {
            oldName = rename.to;
            named.name = named.name == rename.from ? rename.to : named.name;
            noteFormerName(named, rename.from);
        }
    };
    for (const Rename& rename : renames) {
        if (rename.of == Rename::Of::Type) {
            follow(draft.type, draft.oldName, rename);
            follow(draft.type, draft.sharedName, rename);
        } else if (draft.oldName == rename.within || draft.sharedName == rename.within) {
            edits::followPropertiesInLogic(draft.type.logic, {{rename.from, rename.to}});
            for (std::size_t index = 0; index < draft.type.fields.size(); ++index) {
                follow(draft.type.fields[index], draft.oldFieldNames[index], rename);
            }
        }
    }
}

} // namespace

TypesDialog::TypesDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(&document), shared_(document.level().settings.sharedTypes), list_(new QListWidget),
      formArea_(new QScrollArea), file_(plainLabel()),
      message_(plainLabel(
          tr("Zones and markers follow a rename. The values of a deleted type or field stay as free properties."))) {
    setWindowTitle(tr("Zone Types"));
    formArea_->setWidgetResizable(true);
    message_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &TypesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* page = new QGridLayout(this);
    page->addLayout(makeListColumn(), 0, 0);
    page->addWidget(formArea_, 0, 1);
    page->addLayout(makeFileRow(), 1, 0, 1, 2);
    page->addWidget(message_, 2, 0, 1, 2);
    page->addWidget(buttons, 3, 0, 1, 2);
    page->setColumnStretch(1, 1);
    resize(820, 600);

    addDrafts(document.level().settings.types, false);
    if (shared_) {
        addDrafts(shared_->types, true);
    }
    showAll(0);
}

TypesDialog::~TypesDialog() { closeForm(); }

QLayout* TypesDialog::makeListColumn() {
    auto* column = new QVBoxLayout;
    list_->setAccessibleName(tr("Types"));
    list_->setMaximumWidth(200);
    column->addWidget(list_);
    connect(list_, &QListWidget::currentRowChanged, this, &TypesDialog::showForm);
    connect(addPlainButton(*column, tr("New &Type")), &QPushButton::clicked, this, [this] { addType({}); });
    auto* menu = new QMenu(this);
    for (const ZoneType& type : readyMadeTypes()) {
        menu->addAction(toQt(type.name), this, [this, &type] { addType(type); });
    }
    addPlainButton(*column, tr("Add &Ready-made"))->setMenu(menu);
    delete_ = addPlainButton(*column, tr("&Delete Type"));
    connect(delete_, &QPushButton::clicked, this, &TypesDialog::deleteType);
    return column;
}

QLayout* TypesDialog::makeFileRow() {
    auto* row = new QHBoxLayout;
    file_->setWordWrap(true);
    row->addWidget(file_, 1);
    const QString filter = tr("Zonesmith types (*.zonetypes);;All files (*)");
    const QDir folder = QFileInfo(document_->path()).dir();
    link_ = addPlainButton(*row, tr("L&ink…"));
    connect(link_, &QPushButton::clicked, this, [this, filter, folder] {
        link(QFileDialog::getOpenFileName(this, tr("Link Shared Types"), folder.path(), filter));
    });
    create_ = addPlainButton(*row, tr("Cr&eate…"));
    connect(create_, &QPushButton::clicked, this, [this, filter, folder] {
        link(askWhereToSave(this, tr("Create Shared Types"), folder.filePath("game.zonetypes"), filter, "zonetypes"));
    });
    unlink_ = addPlainButton(*row, tr("&Unlink"));
    unlink_->setToolTip(tr("The level keeps its own copy of each shared type"));
    connect(unlink_, &QPushButton::clicked, this, &TypesDialog::unlink);
    return row;
}

void TypesDialog::addDrafts(const std::vector<ZoneType>& types, bool shared) {
    for (const ZoneType& type : types) {
        // A shared type that one of the level's own hides has no zones to carry along.
        const bool hidden = std::ranges::count(drafts_, type.name, &TypeDraft::oldName) > 0;
        TypeDraft& draft = drafts_.emplace_back(TypeDraft{type, shared, hidden ? "" : type.name});
        draft.sharedName = shared ? type.name : "";
        std::ranges::transform(type.fields, std::back_inserter(draft.oldFieldNames), &Field::name);
    }
}

void TypesDialog::addType(const ZoneType& type) {
    closeForm();
    drafts_.push_back({type, shared_ && shared_->error.empty(), {}, std::vector<std::string>(type.fields.size())});
    showAll(list_->count());
    formArea_->widget()->setFocus();
}

void TypesDialog::deleteType() {
    closeForm();
    drafts_.erase(drafts_.begin() + list_->currentRow());
    showAll(list_->currentRow());
}

void TypesDialog::link(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    if (!QFileInfo::exists(path)) {
        takeFile({.file = pathFromQt(path)});
    } else if (const QString error = linkExisting(path); !error.isEmpty()) {
        message_->setText(error);
    }
}

QString TypesDialog::linkExisting(const QString& path) {
    SharedTypes chosen = document_->typesLink().read(pathFromQt(path));
    if (!chosen.error.empty()) {
        return toQt(chosen.error);
    }
    closeForm();
    // Types that stood in for an unreadable file give way to this one's.
    std::erase_if(drafts_, [&](const TypeDraft& draft) {
        const bool isSameFile = shared_ && shared_->file == chosen.file;
        return draft.shared && (isSameFile || std::ranges::count(chosen.types, draft.type.name, &ZoneType::name) > 0);
    });
    takeFile(std::move(chosen));
    return {};
}

void TypesDialog::takeFile(SharedTypes chosen) {
    closeForm();
    std::erase_if(drafts_, [&](const TypeDraft& own) { return std::ranges::count(chosen.types, own.type) > 0; });
    addDrafts(chosen.types, true);
    shared_ = std::move(chosen);
    showAll(list_->currentRow());
}

void TypesDialog::unlink() {
    closeForm();
    for (TypeDraft& draft : drafts_) {
        draft.shared = false;
    }
    shared_.reset();
    showAll(list_->currentRow());
}

void TypesDialog::closeForm() {
    // What is being typed reaches its draft as the focus leaves.
    if (QWidget* focused = focusWidget(); focused && formArea_->isAncestorOf(focused)) {
        focused->clearFocus();
    }
    delete formArea_->takeWidget();
}

void TypesDialog::showAll(int current) {
    const QSignalBlocker quiet(list_);
    list_->clear();
    list_->addItems(QStringList(std::ssize(drafts_), QString()));
    list_->setCurrentRow(std::min(std::max(current, 0), list_->count() - 1));
    showTitles();
    showForm();
    // A level of a project that links no types file gets the project's again when it is read.
    const ProjectSession* session = document_->project();
    const bool isOfProject = shared_ && session && session->levelOf(*document_) && session->project().types &&
                             session->project().types->file == shared_->file;
    const bool unreadable = shared_ && !shared_->error.empty();
    const QString linked = shared_ ? (isOfProject ? tr("The project's file: %1") : tr("Shared file: %1"))
                                         .arg(pathToQt(shared_->file.filename()))
                                   : tr("No shared file");
    file_->setText(unreadable ? toQt(shared_->error) : linked);
    link_->setEnabled(!shared_ || unreadable);
    create_->setEnabled(!shared_ || unreadable);
    unlink_->setEnabled(shared_ && !isOfProject);
    delete_->setEnabled(!drafts_.empty());
}

void TypesDialog::showTitles() {
    int row = 0;
    for (const TypeDraft& draft : drafts_) {
        const QString name = draft.type.name.empty() ? tr("Unnamed") : toQt(draft.type.name);
        list_->item(row)->setText(draft.shared ? tr("%1 (shared)").arg(name) : name);
        list_->item(row++)->setData(Qt::DecorationRole, draft.type.color.empty() ? QColor(Qt::transparent)
                                                                                 : QColor(toQt(draft.type.color)));
    }
}

void TypesDialog::showForm() {
    closeForm();
    if (list_->currentRow() < 0) {
        QLabel* hint = plainLabel(tr("A type gives its zones a colour and fields.\nAdd a new or a ready-made one."));
        hint->setAlignment(Qt::AlignCenter);
        formArea_->setWidget(hint);
        return;
    }
    auto* form = new TypeForm(*document_, drafts_[static_cast<std::size_t>(list_->currentRow())],
                              shared_ && shared_->error.empty());
    connect(form, &TypeForm::titleChanged, this, &TypesDialog::showTitles);
    formArea_->setWidget(form);
}

QString TypesDialog::faultOf(const TypeDraft& draft) const {
    const auto isNamesake = [&](const TypeDraft& other) {
        return other.shared == draft.shared && other.type.name == draft.type.name;
    };
    if (draft.type.name.empty() || std::ranges::count_if(drafts_, isNamesake) > 1) {
        return tr("Each type needs a name of its own.");
    }
    for (const Field& field : draft.type.fields) {
        if (field.name.empty() || std::ranges::count(draft.type.fields, field.name, &Field::name) > 1) {
            return tr("Each field needs a name of its own.");
        }
        if (!field.defaultValue.isNull() && !fits(field.defaultValue, field)) {
            return tr("The default of “%1” does not fit its kind or choices.").arg(toQt(field.name));
        }
    }
    return {};
}

bool TypesDialog::renameInAllLevels() {
    ProjectSession* session = document_->project();
    const std::optional<SharedTypes>& linked = document_->level().settings.sharedTypes;
    if (!session || !session->levelOf(*document_) || !session->project().types || !shared_ || !linked ||
        shared_->file != linked->file ||
        QFileInfo(pathToQt(linked->file)) != QFileInfo(pathToQt(session->project().types->file))) {
        return true;
    }
    std::vector<Rename> renames;
    QStringList titles;
    const auto add = [&](Rename rename) {
        if (!rename.from.empty() && rename.from != rename.to) {
            titles << tr("“%1” to “%2”").arg(toQt(rename.from), toQt(rename.to));
            renames.push_back(std::move(rename));
        }
    };
    for (const TypeDraft& draft : drafts_) {
        if (draft.shared && !draft.sharedName.empty()) {
            for (std::size_t index = 0; index < draft.type.fields.size(); ++index) {
                add({Rename::Of::Field, draft.sharedName, draft.oldFieldNames[index], draft.type.fields[index].name});
            }
            add({Rename::Of::Type, {}, draft.sharedName, draft.type.name});
        }
    }
    if (renames.empty()) {
        return true;
    }
    // A rename reads the disk anew, and this dialog would then put back the types that it started from.
    if (document_->savedFile().isChanged()) {
        message_->setText(tr("The level has changed on disk. Cancel, and open Types again."));
        return false;
    }
    if (!session->awaitReport() ||
        RenameDialog(*session, tr("Rename %1.").arg(QLocale().createSeparatedList(titles)), renames, false, this)
                .exec() != Accepted) {
        return false;
    }
    for (TypeDraft& draft : drafts_) {
        followRenamesInDraft(draft, renames);
    }
    return true;
}

void TypesDialog::accept() {
    showForm();
    for (const TypeDraft& draft : drafts_) {
        if (const QString fault = faultOf(draft); !fault.isEmpty()) {
            list_->setCurrentRow(static_cast<int>(&draft - drafts_.data()));
            message_->setText(fault);
            return;
        }
    }
    if (!renameInAllLevels()) {
        return;
    }
    TypeRevision revision{.sharedTypes = shared_};
    std::vector<ZoneType> sharedTypes;
    for (const TypeDraft& draft : drafts_) {
        (draft.shared ? sharedTypes : revision.types).push_back(draft.shared ? withFormerNames(draft) : draft.type);
        if (draft.oldName.empty()) {
            continue;
        }
        revision.typeNames[draft.oldName] = draft.type.name;
        for (std::size_t index = 0; index < draft.type.fields.size(); ++index) {
            if (const std::string& old = draft.oldFieldNames[index];
                !old.empty() && old != draft.type.fields[index].name) {
                revision.fieldNames[draft.oldName][old] = draft.type.fields[index].name;
            }
        }
    }
    if (revision.sharedTypes) {
        revision.sharedTypes->types = std::move(sharedTypes);
    }
    document_->edit(tr("Edit Types"), [&](Edit& edit) { edits::reviseTypes(edit, revision); });
    QDialog::accept();
}

} // namespace zonesmith
