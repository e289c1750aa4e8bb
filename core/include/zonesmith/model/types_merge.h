#pragma once

#include "zonesmith/model/zone_type.h"

namespace zonesmith {

struct SharedTypes;

using TypeList = std::vector<ZoneType>;

enum class TypesSide : std::uint8_t { Mine, Theirs };

/// Both sides' changes to `base`, down to a field's single attributes and choices. A change follows the other side's
/// rename. Where the two contradict each other `winner` decides, so the clashes are where its two results differ.
[[nodiscard]] TypeList mergeTypes(const TypeList& base, const TypeList& mine, const TypeList& theirs, TypesSide winner);

/// A line for each thing in which the two differ, order aside. It calls them "here" and "in the file".
[[nodiscard]] std::vector<std::string> typeDifferences(const TypeList& mine, const TypeList& theirs);

/// As `saveSharedTypes`, but a clash throws FileError and leaves the file as it is.
void saveSharedTypesUnlessClash(const SharedTypes& shared, const std::vector<ZoneType>& original);

} // namespace zonesmith
