#include "command_sets.h"
#include "fixing.h"
#include "zonesmith/checks/problem_kinds.h"

namespace zonesmith {

void addZoneCommands(Editor& editor) {
    const auto anyConcave = [&editor] {
        return std::ranges::any_of(editor.document().problems(),
                                   [](const Problem& problem) { return problem.is(kinds::concave); });
    };
    editor.commands.add(editor.commands.menu("zone"),
                        {"splitAllConcave", Editor::tr("Split All &Concave Zones"), "fix", {}, anyConcave},
                        [&editor] { fixAllConcave(editor.document()); });
}

} // namespace zonesmith
