#pragma once

#include "zonesmith/model/fields.h"
