# What a game may include, under include/zonesmith. A header that is listed here stays in every later release.
set(installed_headers
    game.h zonesmith.h zonesmith_triggers.h
    base/api.h base/box.h base/box_index.h base/files.h base/json.h base/json_lines.h base/limits.h base/random_id.h
    base/stream.h base/text.h base/value.h base/vec2.h
    geometry/angle_sum.h geometry/containment.h geometry/convex_parts.h geometry/convexity.h geometry/exact.h
    geometry/body_shape.h geometry/half_plane.h geometry/overlap.h geometry/predicates.h geometry/shape.h
    geometry/outline_index.h geometry/sweep.h
    model/change.h model/collection.h model/conflict.h model/event_kind.h model/export.h model/fields.h
    model/game_file.h model/item_text.h model/layer.h model/level.h model/level_file.h model/level_index.h
    model/map_rules.h model/map_source.h model/newer_file.h model/probe.h model/references.h model/rules.h model/settings.h
    model/snapshot_file.h model/types_file.h model/vertex_ref.h model/walk.h model/zone.h model/zone_names.h
    model/door.h model/logic.h model/player.h model/terrain_kind.h model/zone_type.h
    runtime/convex_sides.h runtime/scatter.h runtime/step_events.h runtime/tracker.h runtime/vector_code.h
    runtime/zone_mask.h runtime/zone_set.h
    runtime/body_logic.h runtime/game_state.h runtime/level_contents.h runtime/measures.h runtime/triggers.h

    # The paths of 0.1, which forward.
    geometry/box.h geometry/vec2.h
    format/conflict_keys.h format/export.h format/files.h format/game_file.h format/item_text.h format/json.h
    format/json_lines.h format/level_file.h format/limits.h format/newer_file.h format/snapshot_file.h format/stream.h
    format/text.h format/types_file.h format/value.h
    level/change.h level/collection.h level/fields.h level/layer.h level/level.h level/level_index.h level/map_source.h
    level/probe.h level/references.h level/rules.h level/settings.h level/vertex_ref.h level/walk.h level/zone.h
    level/zone_names.h level/zone_type.h
    query/box_index.h query/convex_sides.h query/event_kind.h query/scatter.h query/step_events.h query/tracker.h
    query/vector_code.h query/zone_mask.h query/zone_set.h)
