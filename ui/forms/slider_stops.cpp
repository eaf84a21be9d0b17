#include "ui/forms/slider_stops.h"

#include <cmath>

namespace cachestorm::ui {
namespace {

std::vector<double> roundValuesAround(double usual) {
    std::vector<double> values;
    for (int exponent = -6; exponent < 12; ++exponent) {
        for (const int digits : {10, 12, 15, 20, 30, 40, 50, 60, 80}) {
            // Dividing gives the very number that typing it would.
            const double value = exponent < 0 ? digits / std::pow(10, -exponent) : digits * std::pow(10, exponent);
            if (value >= usual / 20 && value <= usual * 20) values.push_back(value);
        }
    }
    return values;
}

}  // namespace

std::vector<Value> sliderStops(const Parameter& parameter) {
    std::vector<Value> stops;
    if (!parameter.fallback || parameter.fixed) return stops;
    const auto offer = [&]<class T>(T value) {
        const bool inRange = value >= std::get<T>(parameter.min) && value <= std::get<T>(parameter.max);
        if (inRange && (stops.empty() || value > std::get<T>(stops.back()))) stops.emplace_back(value);
    };
    if (parameter.type == ValueType::Share) {
        for (const int percent : {0, 1, 2, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100}) offer(percent / 100.0);
    } else if (const auto* number = std::get_if<double>(&*parameter.fallback)) {
        for (const double value : roundValuesAround(*number)) offer(value);
    } else if (const auto* count = std::get_if<std::int64_t>(&*parameter.fallback)) {
        for (const double value : roundValuesAround(static_cast<double>(*count)))
            offer(std::int64_t{std::llround(value)});
    } else if (const auto* duration = std::get_if<Duration>(&*parameter.fallback)) {
        for (const double value : roundValuesAround(static_cast<double>(duration->count())))
            offer(Duration(std::llround(value)));
    }
    return stops;
}

}  // namespace cachestorm::ui
