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
    ~RulesDialog() override;

    void showDismissed();
    void accept() override;

private:
    QWidget* makeSeverityPage();
    QWidget* makeMeasuresPage();
    QWidget* makeLayerPage();
    QWidget* makeFurtherCoverBox(const LayerRule& rule);
    QWidget* makeDismissedPage();
    void changeLayerRule(const std::string& layer, const std::function<void(LayerRule&)>& change);

    Document* document_;
    Rules draft_;
    std::vector<std::string> coverIds_; ///< By row of the "Must cover" lists.
    QTabWidget* tabs_;
};

} // namespace zonesmith
