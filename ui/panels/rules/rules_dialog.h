#pragma once

#include "document.h"

#include <QDialog>

class QTabWidget;

namespace zonesmith {

/// Edits what a level asks of its checks. OK makes one undo step of it all.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(Document& document, QWidget* parent);
    /// The rules that all its levels share. OK saves the project.
    RulesDialog(ProjectSession& project, QWidget* parent);
    ~RulesDialog() override;

    void showDismissed();
    void showPlayer();
    void accept() override;

private:
    void build(const QString& note);
    [[nodiscard]] const Level& subject() const { return document_ ? document_->level() : layersOfGame_; }
    QWidget* makeSeverityPage();
    QWidget* makeMeasuresPage();
    QWidget* makePlayerPage();
    QWidget* makeLayerPage();
    QWidget* makeFurtherCoverBox(const LayerRule& rule);
    QWidget* makeDismissedPage();
    void changeLayerRule(const std::string& layer, const std::function<void(LayerRule&)>& change);

    Document* document_ = nullptr;
    ProjectSession* project_ = nullptr; ///< In place of the document.
    Level layersOfGame_;
    Rules draft_;
    QTabWidget* tabs_;
    QWidget* playerPage_ = nullptr;
};

/// Opens the rules that the level has its player from: its project's, or its own.
void editPlayer(Document& document, QWidget* parent);

} // namespace zonesmith
