#include "map_import.h"

#include "conversions.h"
#include "long_work.h"
#include "plain_text.h"
#include "zonesmith/base/progress.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace zonesmith {
namespace {

bool confirmImport(QWidget* parent, const ImportSummary& summary) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Document::tr("Import Map Again"));
    dialog.setMinimumWidth(520);
    auto* layout = new QVBoxLayout(&dialog);
    const auto say = [&](const QString& text) {
        QLabel* label = plainLabel(text);
        label->setWordWrap(true);
        layout->addWidget(label);
    };
    if (summary.removed > 0) {
        say(Document::tr("These have left the map, and will be removed. None holds an edit or reference of yours."));
        auto* list = new QListWidget;
        list->setAccessibleName(Document::tr("To be removed"));
        list->setUniformItemSizes(true);
        for (const std::string& label : summary.removals) {
            list->addItem(toQt(label));
        }
        layout->addWidget(list, 1);
    }

    ImportSummary rest = summary;
    rest.removals.clear();
    QStringList lines{Document::tr("In all: %1").arg(changesText(summary))};
    std::ranges::transform(rest.remarks(), std::back_inserter(lines), toQt);
    say(lines.join('\n'));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const QString accept = summary.removed > 0 ? Document::tr("Import and Remove") : Document::tr("Import");
    buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    layout->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted;
}

/// Throws std::runtime_error.
void importOwnMap(Document& document, const std::function<bool(const ImportSummary&)>& approve) {
    if (!document.level().settings.map) {
        return;
    }
    const MapSource source = *document.level().settings.map;
    try {
        const Map map = readMapAsLongWork(source);
        importInto(document, [&](Edit& edit) { return importMapAgain(edit, source, map); }, approve);
    } catch (const Cancelled&) {
        return;
    }
}

} // namespace

Map readMapAsLongWork(const MapSource& source) {
    Map map;
    if (!runLongWork(Document::tr("Reading %1").arg(pathToQt(source.file.filename())), [&] {
            map = readMap(source);
            stopIfCancelled();
        })) {
        throw Cancelled();
    }
    return map;
}

QString changesText(const ImportSummary& summary) {
    return Document::tr("%L1 added, %L2 updated, %L3 removed.")
        .arg(summary.added)
        .arg(summary.updated)
        .arg(summary.removed);
}

bool importInto(Document& document, const Importing& importing,
                const std::function<bool(const ImportSummary&)>& approve) {
    const QString action = Document::tr("Import Map");
    document.cancelPreview();
    Edit draft(document.level());
    ImportSummary summary;
    const bool isDrafted = runLongWork(action, [&] {
        summary = importing(draft);
        stopIfCancelled();
    });
    if (!isDrafted || !approve(summary)) {
        return false;
    }
    document.edit(action, [&](Edit& edit) { edit = std::move(draft); });
    document.select({});
    const QString name = pathToQt(document.level().settings.map->file.filename());
    QStringList said{Document::tr("Imported %1: %2").arg(name, changesText(summary))};
    std::ranges::transform(summary.changes, std::back_inserter(said), toQt);
    Q_EMIT document.notice(said.join(' '));
    return true;
}

void importAgain(Document& document, QWidget* parent) {
    try {
        importOwnMap(document, [&](const ImportSummary& summary) {
            return !summary.needsALook() || confirmImport(parent, summary);
        });
    } catch (const std::runtime_error& error) {
        showError(parent, Document::tr("The map can't be imported."), toQt(error.what()));
    }
}

void importAgainIfHarmless(Document& document) {
    try {
        importOwnMap(document, [](const ImportSummary& summary) { return !summary.needsALook(); });
    } catch (const std::runtime_error& error) {
        Q_EMIT document.notice(toQt(error.what()));
    }
}

} // namespace zonesmith
