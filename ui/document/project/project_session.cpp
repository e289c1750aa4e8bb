#include "project_session.h"

#include "conversions.h"
#include "document.h"
#include "door_findings.h"
#include "long_work.h"
#include "saved_file.h"

#include <QGuiApplication>

#include <algorithm>
#include <set>

namespace zonesmith {
namespace {

void inheritAnew(Document& document, const Project& project, const std::string& levelName) {
    const auto adapting = [&](Settings& settings) {
        if (settings.project) {
            inherit(settings, project, levelName);
        }
    };
    Settings adapted = document.level().settings;
    adapting(adapted);
    if (adapted != document.level().settings) {
        document.adaptHistory(adapting);
    }
}

} // namespace

ProjectSession::ProjectSession() {
    constexpr int tickMilliseconds = 300;
    constexpr int pauseMilliseconds = 200;
    ticking_.setInterval(tickMilliseconds);
    pause_.setInterval(pauseMilliseconds);
    pause_.setSingleShot(true);
    connect(&ticking_, &QTimer::timeout, this, &ProjectSession::tick);
    connect(&pause_, &QTimer::timeout, this, &ProjectSession::startIfFree);
    // Only folders that hold maps are watched, and the designer may be back from starting another.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && isOpen() && !isChecking()) {
            waiting_.mayHaveNewMaps = true;
            schedule();
        }
    });
}

ProjectSession::~ProjectSession() = default;

void ProjectSession::open(const QString& path) {
    const std::filesystem::path file = pathFromQt(QFileInfo(path).absoluteFilePath());
    const std::string stamp = stampOfFileOrFolder(file);
    auto project = std::make_shared<const Project>(readProjectFile(file));
    close();
    poller_.watch({{project->file, stamp}});
    const std::size_t count = project->levels.size();
    GameReport blank{.game = {.project = std::move(project)}};
    blank.game.levels.resize(count);
    blank.levels.resize(count);
    shown_ = checked_ = std::make_shared<const GameReport>(std::move(blank));
    waiting_ = {.isUnread = true};
    adoptTabs();
    ticking_.start();
    startIfFree();
    publish();
}

void ProjectSession::close() {
    if (!isOpen()) {
        return;
    }
    jobs_.abandon();
    ticking_.stop();
    poller_.watch({});
    shown_ = checked_ = nullptr;
    waiting_ = {};
    underWay_.reset();
    arrived_.reset();
    isStopped_ = false;
    fileTrouble_.clear();
    checkTrouble_.clear();
    adoptTabs();
    publish();
}

QString ProjectSession::path() const { return isOpen() ? pathToQt(project().file) : QString(); }

void ProjectSession::stop() {
    jobs_.abandon();
    arrived_.reset();
    if (underWay_) {
        waiting_.takeBack(*std::exchange(underWay_, {}));
    }
    isStopped_ = isChecking();
    Q_EMIT statusChanged();
}

void ProjectSession::resume() {
    isStopped_ = false;
    checkTrouble_.clear();
    startIfFree();
    Q_EMIT statusChanged();
}

bool ProjectSession::awaitReport() {
    if (!isOpen()) {
        return false;
    }
    takeChangedFiles(poller_.takeAll());
    resume();
    while (isChecking() && !isStopped_) {
        startIfFree();
        if (!runLongWork(tr("Checking the Game"), [this] {
                constexpr double steps = 1000;
                do {
                    reportProgress(static_cast<std::size_t>(share() * steps), static_cast<std::size_t>(steps));
                } while (!jobs_.becomesIdleWithin(std::chrono::milliseconds(20)));
            })) {
            return false;
        }
        jobs_.finish();
        takeUpdate();
    }
    if (isStopped_) {
        Q_EMIT notice(trouble());
    }
    return !isChecking();
}

FileStamps ProjectSession::currentFiles() const {
    Staleness stale = waiting_;
    stale.takeBack(underWay_.value_or(Staleness()));
    FileStamps files = stale.isUnread || stale.project ? FileStamps() : poller_.watched();
    std::erase_if(files, [&](const auto& entry) { return stale.files.contains(entry.first); });
    return files;
}

void ProjectSession::editProject(const std::function<void(Project&)>& editing) {
    Project edited = readProjectFile(project().file);
    const Project before = edited;
    editing(edited);
    if (edited != before) {
        // A project that could not be opened again is refused here.
        edited = readProject(formatProject(edited), edited.file);
        saveProject(edited);
    }
    takeProject(std::move(edited));
}

void ProjectSession::refuseUnless(bool isAsShown) const {
    if (!isAsShown) {
        throw FileError(project().file, "",
                        "these settings have changed on disk meanwhile. Cancel, and open them again");
    }
}

void ProjectSession::takeDiskChanges() {
    if (!isOpen()) {
        return;
    }
    std::set<std::filesystem::path> files = poller_.takeAll();
    files.insert(project().file);
    takeChangedFiles(files);
    for (const Tab& tab : std::vector(tabs_)) {
        SavedFile& file = tab.document->savedFile();
        try {
            if (tab.level && file.isChanged() && !file.hasEdits() && !file.reload()) {
                return;
            }
        } catch (const FileError& error) {
            Q_EMIT notice(toQt(error.what()));
        }
    }
}

void ProjectSession::watch(Document& document) {
    tabs_.push_back({.document = &document});
    connect(&document, &Document::changed, this, [this, &document] { takeEdit(document); });
    connect(&document, &Document::fileStateChanged, this, [this, &document] { takeMove(document); });
    connect(&document, &QObject::destroyed, this, [this, gone = &document] { letGo(gone); });
    document.setProject(this);
    takeMove(document);
}

std::optional<std::size_t> ProjectSession::levelOf(const Document& document) const {
    const auto tab = std::ranges::find(tabs_, &document, &Tab::document);
    return tab == tabs_.end() ? std::nullopt : tab->level;
}

Document* ProjectSession::documentOf(std::size_t level) const {
    const auto tab = std::ranges::find(tabs_, std::optional(level), &Tab::level);
    return tab == tabs_.end() ? nullptr : tab->document;
}

ProjectSession::Tab& ProjectSession::tabOf(const Document& document) {
    return *std::ranges::find(tabs_, &document, &Tab::document);
}

void ProjectSession::takeEdit(Document& document) {
    Tab& tab = tabOf(document);
    tab.snapshot.reset();
    if (tab.level) {
        const bool wasChecking = isChecking();
        waiting_.hasEditedTabs = true;
        pause_.start();
        if (!wasChecking) {
            Q_EMIT statusChanged();
        }
    }
}

void ProjectSession::takeMove(Document& document) {
    if (std::exchange(tabOf(document).path, document.path()) != document.path()) {
        adoptTabs();
        if (isOpen()) {
            schedule();
        }
    }
}

void ProjectSession::letGo(const Document* document) {
    const auto tab = std::ranges::find(tabs_, document, &Tab::document);
    if (tab->level) {
        // It says nothing yet, as the whole window may be going.
        waiting_.files.insert(project().levels[*tab->level].file);
        pause_.start();
    }
    tabs_.erase(tab);
}

void ProjectSession::takeChangedFiles(const std::set<std::filesystem::path>& files) {
    if (files.empty()) {
        return;
    }
    waiting_.files.insert(files.begin(), files.end());
    if (std::ranges::any_of(filesOfProject(project()), [&](const auto& file) { return files.contains(file); })) {
        try {
            takeProject(readProjectFile(project().file));
        } catch (const FileError& error) {
            fileTrouble_ = tr("The project can't be read, so it is shown as it last was. %1").arg(toQt(error.what()));
            Q_EMIT notice(fileTrouble_);
        }
    }
    startIfFree();
    Q_EMIT statusChanged();
}

void ProjectSession::takeProject(Project project) {
    const bool wasUnreadable = !std::exchange(fileTrouble_, {}).isEmpty();
    if (project == this->project()) {
        if (wasUnreadable) { // Levels that were opened meanwhile have inherited nothing.
            adoptTabs();
            schedule();
        }
        return;
    }
    for (Tab& tab : tabs_) {
        if (tab.level) {
            waiting_.files.insert(this->project().levels[*std::exchange(tab.level, {})].file);
        }
    }
    waiting_.project = std::make_shared<const Project>(std::move(project));
    shown_ = std::make_shared<const GameReport>(carriedOver(*checked_, waiting_.project));
    adoptTabs();
    schedule();
    publish();
}

void ProjectSession::adoptTabs() {
    for (Tab& tab : tabs_) {
        const std::optional<std::size_t> before = tab.level;
        tab.level = isOpen() && !tab.path.isEmpty() ? project().findLevelFile(pathFromQt(tab.path)) : std::nullopt;
        if (isOpen() && before != tab.level) {
            waiting_.hasEditedTabs = true;
            if (before) {
                waiting_.files.insert(project().levels[*before].file);
            }
        }
    }
    for (const Tab& tab : tabs_) {
        const std::optional<ProjectLink>& link = tab.document->level().settings.project;
        if (isOpen() && link && (tab.level || QFileInfo(pathToQt(link->file)) == QFileInfo(path()))) {
            inheritAnew(*tab.document, project(), tab.level ? game().nameOf(*tab.level) : std::string());
        }
        tab.document->doorFindings().setInProject(tab.level.has_value());
    }
}

void ProjectSession::tick() {
    if (!isLongWorkRunning()) {
        takeUpdate();
    }
    if (mayChangeLevels()) {
        takeChangedFiles(poller_.takeSettled());
    }
}

bool ProjectSession::mayChangeLevels() const {
    // Dialogs and drags hold settings as they are.
    return !isLongWorkRunning() && !QGuiApplication::modalWindow() &&
           std::ranges::all_of(tabs_, [](const Tab& tab) { return tab.document->previewed().empty(); });
}

void ProjectSession::schedule() {
    pause_.start();
    Q_EMIT statusChanged();
}

void ProjectSession::startIfFree() {
    if (!isOpen() || isStopped_ || underWay_ || waiting_.empty()) {
        return;
    }
    OpenLevels open;
    for (Tab& tab : tabs_) {
        if (tab.level) {
            if (!tab.snapshot) {
                tab.snapshot = std::make_shared<const Level>(tab.document->level());
            }
            open.emplace(*tab.level, tab.snapshot);
        }
    }
    underWay_ = std::exchange(waiting_, {});
    jobs_.start(
        [this, report = checked_, stale = *underWay_, open = std::move(open),
         stamps = poller_.watched()](const Progress&) -> JobRunner::Delivery {
            return [this, update = updateReport(*report, stale, open, stamps)] {
                arrived_ = update;
                if (!isLongWorkRunning()) {
                    takeUpdate();
                }
            };
        },
        [this](const std::exception_ptr& failure) {
            checkTrouble_ = tr("The game is no longer being checked: %1.").arg(toQt(causeOf(failure)));
            stop();
        });
}

void ProjectSession::takeUpdate() {
    if (!arrived_) {
        return;
    }
    ReportUpdate update = *std::exchange(arrived_, {});
    waiting_.isUnchecked = std::exchange(underWay_, {})->isUnread;
    checked_ = std::move(update.report);
    poller_.watch(std::move(update.stamps));
    shown_ = waiting_.project ? std::make_shared<const GameReport>(carriedOver(*checked_, waiting_.project)) : checked_;
    if (waiting_.isUnchecked || !pause_.isActive()) {
        startIfFree();
    }
    publish();
}

void ProjectSession::publish() {
    for (const Tab& tab : tabs_) {
        // The slots in a finding are those of the very level that was checked.
        if (tab.level && shown_ == checked_ && report().levels[*tab.level] &&
            game().levels[*tab.level].level == tab.snapshot) {
            tab.document->doorFindings().take(report(), *tab.level);
        }
    }
    Q_EMIT changed();
    Q_EMIT statusChanged();
}

} // namespace zonesmith
