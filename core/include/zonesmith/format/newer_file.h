#pragma once

#include "zonesmith/model/newer_file.h"
