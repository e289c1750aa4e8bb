#pragma once

#include <QWidget>

#include <functional>
#include <vector>

class QHBoxLayout;

namespace zonesmith {

class MessageList;

/// What shows while nothing is open: the ways to begin, recent files and the examples.
class StartPage : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QString detail;
        QString icon;
        std::function<void()> open;
    };

    explicit StartPage(QWidget* parent);

    void addWayToBegin(const Entry& way);
    void list(std::vector<Entry> recent, std::vector<Entry> examples);

private:
    MessageList* makeList(const QString& name, const QString& emptyText, const std::vector<Entry>& entries);

    std::vector<Entry> recent_;
    std::vector<Entry> examples_;
    QHBoxLayout* ways_;
    MessageList* recentList_;
    MessageList* exampleList_;
};

} // namespace zonesmith
