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
    zs_free(zones);
    return failures != 0;
}
