#pragma once

#include "zonesmith/project/game.h"

#include <QWidget>

#include <functional>

class QFormLayout;

namespace zonesmith {

/// All of one door convention. A row shows only when the others give it a meaning.
class ConventionForm : public QWidget {
    Q_OBJECT

public:
    /// What it offers to choose from is that of `game`.
    explicit ConventionForm(const Game& game, QWidget* parent = nullptr);

    void setConvention(const DoorConvention& convention);
    [[nodiscard]] const DoorConvention& convention() const { return convention_; }

Q_SIGNALS:
    void edited();

private:
    /// Each is what is shown, and what that stands for.
    using Choices = std::vector<std::pair<QString, std::string>>;
    using Condition = std::function<bool()>;

    void addObjectRows(const Game& game, const Choices& properties);
    void addLevelRows(const Choices& values);
    void addArrivalRows(const Choices& values);

    void beginColumn(const QString& title);
    void addRow(const QString& label, QWidget* field, const QString& tip, const Condition& applies,
                const std::function<void()>& showValue);
    void addText(const QString& label, const QString& tip, const QString& whenEmpty, const Choices& choices,
                 const std::function<std::string()>& get, const std::function<void(const std::string&)>& set,
                 const Condition& applies);
    void addText(const QString& label, const QString& tip, const QString& whenEmpty, const Choices& choices,
                 std::string& value, const Condition& applies = {});
    void addSwitch(const QString& text, const QString& tip, bool& value, const Condition& applies = {});
    template <class Enum>
    void addOptions(const QString& label, const QStringList& texts, Enum& value, const Condition& applies);
    void announce();

    DoorConvention convention_;
    QFormLayout* column_ = nullptr;
    std::vector<std::function<void()>> valueShowers_;
    std::vector<std::function<void()>> rowShowers_;
};

} // namespace zonesmith
