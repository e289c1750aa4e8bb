#pragma once

#include "zonesmith/model/game_file.h"
