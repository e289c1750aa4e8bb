#include "zonesmith/authoring/edits/dismissal_subject.h"

#include <array>
#include <utility>

namespace zonesmith {
namespace {

// Written by cmake/checks.cmake.
#include "dismissal_subjects.inc"

} // namespace

DismissalSubject dismissalSubjectOf(std::string_view code) {
    for (const auto& [declared, subject] : subjectsByCode) {
        if (declared == code) {
            return subject;
        }
    }
    return DismissalSubject::Other;
}

} // namespace zonesmith
