#include <zonesmith/zonesmith.h>

#include <stdio.h>

int main(void) {
    /* doc-begin */
    char error[256];
    zs_zones* zones = zs_load_file("town.json", error, sizeof error);
    if (zones == NULL) {
        fprintf(stderr, "%s\n", error);
        return 1;
    }
    uint32_t zone;
    if (zs_query(zones, 50, 50, &zone, 1) > 0) {
        printf("in %s\n", zs_zone_name(zones, zone));
    }
    /* doc-end */

    /* doc-begin */
    zs_tracker* tracker = zs_tracker_new(zones);
    uint32_t player = zs_tracker_add(tracker, 8, 0, NULL);
    for (int x = 0; x <= 100; x += 50) { /* One move a tick. */
        size_t count = zs_tracker_move(tracker, player, x, 50);
        const zs_event* events = zs_tracker_events(tracker);
        for (size_t i = 0; i < count; ++i) {
            printf("%s %s\n", events[i].kind == ZS_ENTER ? "enter" : "exit", zs_zone_name(zones, events[i].zone));
        }
    }
    zs_tracker_free(tracker);
    zs_free(zones);
    /* doc-end */
    return 0;
}
