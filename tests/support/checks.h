#pragma once

#include <cmath>

#include <QTest>

#include <fmt/format.h>

#define CHECK_BETWEEN(actual, low, high)                                                        \
    do {                                                                                        \
        const double checked = (actual);                                                        \
        const double least = (low);                                                             \
        const double most = (high);                                                             \
        QVERIFY2(checked >= least && checked <= most,                                           \
                 fmt::format("{} is {}, not {} to {}", #actual, checked, least, most).c_str()); \
    } while (false)

#define CHECK_NEAR(actual, expected, tolerance) \
    CHECK_BETWEEN(actual, (expected) - (tolerance), (expected) + (tolerance))

/// For a count of independent arrivals: within four standard deviations of its mean.
#define CHECK_POISSON(actual, mean) CHECK_NEAR(actual, mean, 4 * std::sqrt(mean))
