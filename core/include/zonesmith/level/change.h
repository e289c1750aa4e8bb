#pragma once

#include "zonesmith/model/change.h"
