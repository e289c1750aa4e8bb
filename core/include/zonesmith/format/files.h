#pragma once

#include "zonesmith/base/files.h"
