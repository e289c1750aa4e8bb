#pragma once

#include "zonesmith/model/settings.h"
