#pragma once

#include "zonesmith/model/walk.h"
