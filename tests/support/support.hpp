// What every suite includes. The files of a folder are compiled as one, so each keeps its helpers
// inside its BOOST_AUTO_TEST_SUITE, and that inside namespace rforest::test.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/api.hpp"
#include "support/checks.hpp"
#include "support/frame.hpp"
#include "support/generate.hpp"
#include "support/machine.hpp"
