#pragma once

#include "zonesmith/model/event_kind.h"
