#pragma once

#include "zonesmith/model/layer.h"
