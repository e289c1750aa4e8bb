#pragma once

#include "zonesmith/model/snapshot_file.h"
