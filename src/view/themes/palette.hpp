#pragma once

#include "view/themes/theme.hpp"
