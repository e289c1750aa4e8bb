#include <zonesmith/zonesmith.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

static int failures = 0;

static void expect(int holds, const char* condition, int line) {
    if (!holds) {
        fprintf(stderr, "line %d: %s\n", line, condition);
        ++failures;
    }
}

#define EXPECT(condition) expect(condition, #condition, __LINE__)

static void numbersZonesInZoneOrder(const zs_zones* zones) {
    EXPECT(zs_zone_count(zones) == 3);
    EXPECT(strcmp(zs_zone_id(zones, 0), "well") == 0);
    EXPECT(strcmp(zs_zone_id(zones, 1), "door") == 0);
    EXPECT(zs_zone_id(zones, 3) == NULL);
    EXPECT(strstr(zs_warnings(zones), "\"flat\" is degenerate") != NULL);
}

static void countsPastCapacity(const zs_zones* zones) {
    uint32_t found[2] = {9, 9};
    EXPECT(zs_query(zones, 5, 3, NULL, 0) == 2);
    EXPECT(zs_query(zones, 5, 3, found, 1) == 2 && found[0] == 0 && found[1] == 9);
    EXPECT(zs_query(zones, 5, 3, found, 2) == 2 && found[1] == 1);
    EXPECT(zs_query(zones, NAN, 3, found, 2) == 0);
}

static void answersBatches(const zs_zones* zones) {
    const double xy[] = {0, 0, 50, 50, 5, 3};
    const uint32_t expectedStarts[] = {0, 1, 1, 3};
    uint32_t found[3] = {9, 9, 9};
    uint32_t starts[4];
    EXPECT(zs_query_batch(zones, xy, 3, found, 2, starts) == 3);
    EXPECT(memcmp(starts, expectedStarts, sizeof starts) == 0);
    EXPECT(found[0] == 1 && found[1] == 0 && found[2] == 9);
    EXPECT(zs_query_batch(zones, xy, 3, found, 3, starts) == 3 && found[2] == 1);
    starts[0] = 9;
    EXPECT(zs_query_batch(zones, NULL, 0, NULL, 0, starts) == 0 && starts[0] == 0);
}

static void explainsFailure(void) {
    char error[200];
    EXPECT(zs_load_file("absent.zones", error, sizeof error) == NULL && strstr(error, "absent.zones") != NULL);
    EXPECT(zs_load_file("absent.zones", error, 4) == NULL && strcmp(error, "abs") == 0);
    EXPECT(zs_load_file("a\xC3\xA9.zones", error, 3) == NULL && strcmp(error, "a") == 0);
    EXPECT(zs_load_file(NULL, NULL, 0) == NULL);
    EXPECT(zs_query(NULL, 0, 0, NULL, 0) == 0);
    zs_free(NULL);
}

static int same(const char* text, const char* expected) { return text != NULL && strcmp(text, expected) == 0; }

static void describesZones(const zs_zones* zones) {
    double bounds[4];
    EXPECT(zs_find_id(zones, "door") == 1 && zs_find_id(zones, "Way") == ZS_NONE);
    EXPECT(zs_find_name(zones, "Way", 0) == 0 && zs_find_name(zones, "Way", 1) == 1);
    EXPECT(zs_find_name(zones, "Way", 2) == ZS_NONE);
    EXPECT(same(zs_zone_name(zones, 0), "Way") && same(zs_zone_type(zones, 0), "water"));
    EXPECT(same(zs_zone_layer(zones, 1), "Doors") && zs_zone_priority(zones, 0) == 1);
    EXPECT(zs_zone_tag_count(zones, 0) == 2 && same(zs_zone_tag(zones, 0, 1), "deep") && !zs_zone_tag(zones, 0, 2));
    EXPECT(zs_zone_has_tag(zones, 0, "wet") && !zs_zone_has_tag(zones, 1, "wet") && !zs_zone_has_tag(zones, 0, NULL));
    EXPECT(zs_zone_bounds(zones, 1, bounds) && bounds[1] == 0 && bounds[2] == 8 && bounds[3] == 4);
    EXPECT(!zs_zone_bounds(zones, 1, NULL));
}

static void readsProperties(const zs_zones* zones) {
    const zs_value* depth = zs_zone_property(zones, 0, "depth");
    const zs_value* loot = zs_zone_property(zones, 0, "loot");
    const zs_value* key = zs_value_item(loot, 0);
    EXPECT(zs_zone_property_count(zones, 0) == 4 && same(zs_zone_property_name(zones, 0, 3), "depth"));
    EXPECT(!zs_zone_property_name(zones, 0, 4) && !zs_zone_property(zones, 0, NULL));
    EXPECT(zs_value_number(depth, 0) == 1.5 && zs_value_int(depth, -1) == -1 && same(zs_value_text(depth, "-"), "-"));
    EXPECT(zs_value_bool(zs_zone_property(zones, 0, "cold"), 0) == 1);
    EXPECT(zs_value_int(zs_zone_property(zones, 0, "seed"), 0) == 9007199254740993);
    EXPECT(zs_value_kind(loot) == ZS_ARRAY && zs_value_count(loot) == 2 && !zs_value_item_name(loot, 0));
    EXPECT(zs_value_kind(zs_value_item(loot, 1)) == ZS_NULL && zs_value_kind(zs_value_item(loot, 2)) == ZS_ABSENT);
    EXPECT(zs_value_kind(key) == ZS_OBJECT && zs_value_count(key) == 1 && same(zs_value_item_name(key, 0), "item"));
    EXPECT(same(zs_value_text(zs_value_member(key, "item"), NULL), "key"));
    EXPECT(zs_value_item(key, 0) == zs_value_member(key, "item"));
    EXPECT(zs_value_number(NULL, 7) == 7 && zs_value_bool(NULL, 1) && zs_value_count(NULL) == 0);
}

static void findsOverlapsAndRayHits(const zs_zones* zones) {
    const double spike[] = {20, 0, 20, 2, 8, 1};
    const uint32_t numbers[] = {1, 3};
    zs_mask* wet = zs_mask_of_tag(zones, "wet");
    zs_mask* doors = zs_mask_of_layer(zones, "Doors");
    zs_mask* listed = zs_mask_of_zones(zones, numbers, 1);
    uint32_t found = 9;
    zs_ray_hit hit;
    EXPECT(zs_query_circle(zones, 5, 9, 1, NULL, &found, 1) == 1 && found == 0);
    EXPECT(zs_query_circle(zones, 5, 9, 5, NULL, NULL, 7) == 2 && zs_query_circle(zones, 5, 9, 5, wet, NULL, 0) == 1);
    EXPECT(zs_query_box(zones, 4, 3, 9, 9, doors, &found, 1) == 1 && found == 1);
    EXPECT(zs_query_polygon(zones, spike, 3, listed, NULL, 0) == 1 && !zs_query_polygon(zones, spike, 3, wet, NULL, 0));
    EXPECT(!zs_query_polygon(zones, NULL, 3, NULL, NULL, 0) && !zs_query_box(zones, NAN, 0, 9, 9, NULL, NULL, 0));
    EXPECT(zs_cast_ray(zones, -4, 1, 4, 1, NULL, &hit) && hit.zone == 1 && hit.t == 0.5);
    EXPECT(hit.x == 0 && hit.y == 1 && hit.normal_x == -1 && hit.normal_y == 0);
    EXPECT(zs_cast_ray(zones, -4, 1, 4, 1, NULL, NULL) && !zs_cast_ray(zones, -4, 1, 4, 1, wet, &hit));
    EXPECT(!zs_mask_of_zones(zones, numbers, 2) && !zs_mask_of_tag(zones, NULL) && !zs_mask_of_layer(zones, NULL));
    zs_mask_free(wet);
    zs_mask_free(doors);
    zs_mask_free(listed);
}

static int fired(const zs_tracker* tracker, size_t index, uint32_t body, int32_t kind, double t) {
    const zs_event event = zs_tracker_events(tracker)[index];
    return event.body == body && event.zone == 1 && event.kind == kind && event.t == t;
}

static void tracksBodiesAndSwitches(zs_zones* zones) {
    zs_tracker* tracker = zs_tracker_new(zones);
    const uint32_t dot = zs_tracker_add(tracker, 0, 0, NULL);
    const uint32_t ball = zs_tracker_add(tracker, 1, 0, NULL);
    const uint32_t bodies[] = {dot, ball};
    const double from[] = {-2, 1, -2, 0.5};
    const double to[] = {2, 1, 2, 0.5};
    uint32_t found = 9;
    EXPECT(zs_tracker_move_all(tracker, bodies, from, 2) == 0 && same(zs_tracker_error(tracker), ""));
    EXPECT(zs_tracker_move_all(tracker, bodies, to, 2) == 2 && fired(tracker, 0, dot, ZS_ENTER, 0.5) &&
           fired(tracker, 1, ball, ZS_ENTER, 0.25));
    EXPECT(zs_tracker_zones(tracker, dot, &found, 1) == 1 && found == 1);
    EXPECT(zs_tracker_remove(tracker, ball) == 1 && fired(tracker, 0, ball, ZS_EXIT, 0));

    EXPECT(zs_set_enabled(zones, 1, 0) && !zs_is_enabled(zones, 1) && zs_query(zones, 1, 1, NULL, 0) == 0);
    EXPECT(zs_tracker_refresh(tracker) == 1 && fired(tracker, 0, dot, ZS_EXIT, 0));
    EXPECT(zs_set_enabled(zones, 1, 1) && zs_is_enabled(zones, 1));
    EXPECT(zs_tracker_move(tracker, dot, 2, 1) == 1 && fired(tracker, 0, dot, ZS_ENTER, 0));
    EXPECT(zs_tracker_teleport(tracker, dot, -2, 1) == 1 && fired(tracker, 0, dot, ZS_EXIT, 0));

    EXPECT(zs_tracker_move(tracker, ball, 1, 1) == 0 && same(zs_tracker_error(tracker), "There is no body 1."));
    EXPECT(!zs_tracker_remove(tracker, ZS_NONE) && !zs_tracker_teleport(tracker, 7, 0, 0));
    EXPECT(zs_tracker_zones(tracker, ZS_NONE, &found, 1) == 0);
    EXPECT(zs_tracker_add(tracker, -1, 0, NULL) == ZS_NONE && strstr(zs_tracker_error(tracker), "radius"));
    EXPECT(zs_tracker_move_all(tracker, bodies, NULL, 1) == 0 && strstr(zs_tracker_error(tracker), "position"));
    zs_tracker_free(tracker);
}

static void loadsFromMemory(void) {
    const char text[] = "\xEF\xBB\xBF{\"format\": \"zonesmith-level\", \"version\": 1, \"zones\": [{\"id\": \"dot\", "
                        "\"shape\": \"circle\", \"center\": [0, 0], \"radius\": 1}]}beyond";
    char error[200];
    zs_zones* zones = zs_load_memory(text, strlen(text) - strlen("beyond"), NULL, error, sizeof error);
    EXPECT(zs_query(zones, 1, 0, NULL, 0) == 1 && same(error, ""));
    zs_free(zones);
    EXPECT(!zs_load_memory(text, 40, "pack/town", error, sizeof error) && strstr(error, "pack/town: line 1"));
    EXPECT(!zs_load_memory(NULL, 40, NULL, error, sizeof error) && strstr(error, "memory: "));
}

static int isRefused(zs_zone_def def, const char* cause) {
    char error[200];
    return !zs_build(&def, 1, error, sizeof error) && strstr(error, "zones[0]") && strstr(error, cause);
}

static void buildsFromShapes(void) {
    const double xy[] = {0, 0, 9, 0, 9, 9, 0, 9, 3, 3, 6, 3, 3, 6};
    const double wild[] = {0, NAN};
    const size_t holes[] = {3, 5};
    const char* const tags[] = {"dry"};
    const zs_zone_def defs[] = {
        {.id = "yard", .xy = xy, .point_count = 7, .hole_sizes = holes, .hole_count = 1, .tags = tags, .tag_count = 1},
        {.id = "mat", .shape = ZS_RECT, .xy = xy + 2, .point_count = 2},
        {.id = "lamp",
         .priority = 2,
         .properties = "{\"lux\": 4}",
         .shape = ZS_CIRCLE,
         .xy = xy,
         .point_count = 1,
         .radius = 2},
    };
    zs_zones* zones = zs_build(defs, 3, NULL, 0);
    EXPECT(same(zs_zone_id(zones, 0), "lamp") && zs_value_int(zs_zone_property(zones, 0, "lux"), 0) == 4);
    EXPECT(zs_query(zones, 1, 1, NULL, 0) == 2 && zs_query(zones, 4, 4, NULL, 0) == 0);
    EXPECT(zs_zone_has_tag(zones, 1, "dry") && strstr(zs_warnings(zones), "\"mat\" is degenerate"));
    zs_free(zones);
    EXPECT(isRefused((zs_zone_def){.xy = xy, .point_count = 3}, "id"));
    EXPECT(isRefused((zs_zone_def){.id = "a", .point_count = 3}, "3 points"));
    EXPECT(isRefused((zs_zone_def){.id = "a", .shape = 7, .xy = xy, .point_count = 3}, "shape"));
    EXPECT(isRefused((zs_zone_def){.id = "a", .shape = ZS_CIRCLE, .xy = wild, .point_count = 1}, "1e9"));
    EXPECT(isRefused((zs_zone_def){.id = "a", .shape = ZS_RECT, .xy = xy + 4, .point_count = 2}, "least corner"));
    EXPECT(
        isRefused((zs_zone_def){.id = "a", .xy = xy, .point_count = 7, .hole_sizes = holes, .hole_count = 2}, "holes"));
    EXPECT(isRefused((zs_zone_def){.id = "a", .xy = xy, .point_count = 3, .properties = "[1]"}, "JSON object"));
}

static void knowsNothingOf(zs_zones* zones, uint32_t zone) {
    double bounds[4];
    EXPECT(!zs_zone_id(zones, zone) && !zs_zone_name(zones, zone) && !zs_zone_type(zones, zone));
    EXPECT(!zs_zone_layer(zones, zone) && !zs_zone_priority(zones, zone) && !zs_zone_bounds(zones, zone, bounds));
    EXPECT(!zs_zone_tag_count(zones, zone) && !zs_zone_tag(zones, zone, 0) && !zs_zone_has_tag(zones, zone, "wet"));
    EXPECT(!zs_zone_property_count(zones, zone) && !zs_zone_property_name(zones, zone, 0));
    EXPECT(!zs_zone_property(zones, zone, "cold") && !zs_set_enabled(zones, zone, 0) && !zs_is_enabled(zones, zone));
    EXPECT(zs_find_name(zones, "Way", zone) == ZS_NONE && zs_find_id(zones, NULL) == ZS_NONE);
}

static void takesNullForEmpty(const zs_zones* zones) {
    const double xy[] = {1, 1};
    uint32_t starts[2] = {9, 9};
    EXPECT(zs_query_batch(NULL, xy, 1, NULL, 0, starts) == 0 && starts[0] == 0 && starts[1] == 0);
    EXPECT(zs_query_batch(zones, xy, 1, NULL, 5, NULL) == 1 && zs_query_batch(zones, NULL, 1, NULL, 0, starts) == 0);
    EXPECT(!zs_query_circle(NULL, 0, 0, 1, NULL, NULL, 0) && !zs_query_box(NULL, 0, 0, 1, 1, NULL, NULL, 0));
    EXPECT(!zs_query_polygon(NULL, xy, 1, NULL, NULL, 0) && !zs_cast_ray(NULL, 0, 0, 1, 1, NULL, NULL));
    EXPECT(!zs_mask_of_tag(NULL, "wet") && !zs_mask_of_layer(NULL, "") && !zs_mask_of_zones(NULL, NULL, 0));
    EXPECT(!zs_tracker_new(NULL) && zs_tracker_add(NULL, 0, 0, NULL) == ZS_NONE && !zs_tracker_move(NULL, 0, 0, 0));
    EXPECT(!zs_tracker_events(NULL) && !zs_tracker_zones(NULL, 0, NULL, 0) && *zs_tracker_error(NULL));
    zs_tracker_free(NULL);
    zs_mask_free(NULL);
}

int main(int argc, char** argv) {
    char error[200] = "name a level";
    zs_zones* zones = argc == 2 ? zs_load_file(argv[1], error, sizeof error) : NULL;
    if (zones == NULL) {
        fprintf(stderr, "%s\n", error);
        return 1;
    }
    numbersZonesInZoneOrder(zones);
    countsPastCapacity(zones);
    answersBatches(zones);
    explainsFailure();
    describesZones(zones);
    readsProperties(zones);
    findsOverlapsAndRayHits(zones);
    tracksBodiesAndSwitches(zones);
    loadsFromMemory();
    buildsFromShapes();
    knowsNothingOf(zones, 3);
    knowsNothingOf(zones, ZS_NONE);
    knowsNothingOf(NULL, 0);
    takesNullForEmpty(zones);
    zs_free(zones);
    return failures != 0;
}
