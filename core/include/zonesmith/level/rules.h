#pragma once

#include "zonesmith/model/rules.h"
