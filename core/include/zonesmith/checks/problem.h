#pragma once

#include "zonesmith/authoring/edits/dismissal_subject.h"
#include "zonesmith/model/change.h"

namespace zonesmith {

struct Problem;
namespace play {
struct Way;
}

/// Kinds are constants that the checks declare, so two problems of one kind hold the same pointer.
struct ProblemKind {
    std::string_view code; ///< Its name in files and output: "concave", "probe-failed" and so on.
    std::string_view title;
    Severity severity = Severity::Warning; ///< The usual one.
    bool isAdjustable = true; ///< Whether a level may set its severity, switch it off, or dismiss one finding.
    DismissalSubject subject = DismissalSubject::Other;
};

/// A one-click cure. Fixes are constants, so two problems that offer the same one hold the same pointer.
struct Fix {
    std::string_view label; ///< As a menu would say it: "Split into Convex Parts".
    /// Does nothing when an earlier fix in the same edit has removed what it would mend.
    void (*apply)(Edit& edit, const Problem& problem);
    /// For a fix that reads the whole level: the same for many problems, at the cost of one.
    void (*applyToAll)(Edit& edit, const std::vector<Problem>& problems) = nullptr;
};

/// A place to point at on the canvas.
struct Mark {
    enum class Kind : std::uint8_t { Reflex, Crossing, Spot, Line };

    Kind kind = Kind::Spot;
    Vec2 at;
    Vec2 to;              ///< The other end of a line.
    bool isLimit = false; ///< The line bounds what a body can reach, and is no part of its way.

    bool operator==(const Mark&) const = default;
};

/// What a problem's subject names, since a route, a walk and a layer may be called alike.
enum class SubjectKind : std::uint8_t { Other, Route, Walk, Layer };

struct Problem {
    const ProblemKind* kind = nullptr; ///< Null only in a blank, which no check reports.
    Severity severity = kind ? kind->severity : Severity::Error;
    std::string message; ///< One plain sentence, in a designer's words, that names what is at fault.
    std::vector<Slot> zones;
    std::vector<std::size_t> vertices; ///< Of the first zone.
    std::optional<Slot> probe;
    std::string subject; ///< What else tells it from others of its kind: a field's name, or a walk's or route's id.
    std::vector<Mark> marks;
    std::vector<const Fix*> fixes; ///< The best one first.
    SubjectKind subjectKind = SubjectKind::Other;
    std::shared_ptr<const play::Way> way = {}; ///< Of the player, where that shows it.
    std::optional<Box> proposal = {};          ///< The bounds that a fix would give the first zone.

    [[nodiscard]] bool is(const ProblemKind& other) const { return kind == &other; }
    /// For files and output.
    [[nodiscard]] std::string code() const { return std::string(kind->code); }
    /// Also gives it that kind's usual severity.
    void setKind(const ProblemKind& other) {
        kind = &other;
        severity = other.severity;
    }

    bool operator==(const Problem&) const = default;
};

} // namespace zonesmith
