#pragma once

#include "zonesmith/model/probe.h"
