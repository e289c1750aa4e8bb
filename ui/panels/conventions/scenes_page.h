#pragma once

#include "zonesmith/project/links.h"

#include <QWidget>

class QListWidget;

namespace zonesmith {

/// Declares which destinations are scenes in the game's code. It offers the names that no level has.
class ScenesPage : public QWidget {
    Q_OBJECT

public:
    explicit ScenesPage(std::vector<std::string> scenes, QWidget* parent = nullptr);

    [[nodiscard]] const std::vector<std::string>& scenes() const { return scenes_; }
    /// Returns how many names are neither a level's nor declared.
    std::size_t offer(std::span<const Link> links);

Q_SIGNALS:
    void edited();

private:
    void declare(const std::string& name, bool isScene);

    std::vector<std::string> scenes_;
    QListWidget* list_;
};

} // namespace zonesmith
