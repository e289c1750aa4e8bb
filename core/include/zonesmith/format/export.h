#pragma once

#include "zonesmith/model/export.h"
