#pragma once

#include "document.h"
#include "door_findings.h"

// What the checks say of a route or a walk. Dismissing a finding, or switching its check off, never makes it hold.

namespace zonesmith {

struct CheckStatus {
    enum class State : std::uint8_t {
        Unknown,    ///< The checks are running or switched off, or nothing is expected.
        NotChecked, ///< The check was tried, and could not be decided.
        Undecided,  ///< Neither a way nor a proof was found.
        Holds,
        Fails,
    };

    State state = State::Unknown;
    QString text;
};

[[nodiscard]] CheckStatus statusOf(const Document& document, const Route& route);
[[nodiscard]] CheckStatus statusOf(const Document& document, const Walk& walk);

/// Whether the level may have problems that are not listed yet.
[[nodiscard]] bool isStillChecking(const Document& document);

/// Calls `refresh` whenever a status may have changed, or the checks have started or finished.
template <class Receiver> void followChecks(const Document& document, Receiver* receiver, void (Receiver::*refresh)()) {
    QObject::connect(&document, &Document::changed, receiver, refresh);
    QObject::connect(&document.backgroundChecker(), &BackgroundChecker::recheckStarted, receiver, refresh);
    QObject::connect(&document.backgroundChecker(), &BackgroundChecker::caughtUp, receiver, refresh);
    QObject::connect(&document.doorFindings(), &DoorFindings::statusChanged, receiver, refresh);
}

} // namespace zonesmith
