#include "sound/cone.hpp"

#include <algorithm>
#include <cmath>

#include "base/units.hpp"

namespace sound {
namespace {

// The corners that DOSBox Staging gives its model of the same speaker.
constexpr double lowest_hz = 120;
constexpr double highest_hz = 4300;

// Far below hearing, and far above the denormal numbers that a dying tail would slow the processor with.
constexpr double at_rest = 1e-9;

double integrator_gain(double corner_hz, int sample_rate_hz) {
  return std::tan(base::pi * std::min(corner_hz / sample_rate_hz, 0.45));
}

double integrate(double& state, double step) {
  const double output = state + step;
  state = output + step;
  return output;
}

}  // namespace

Cone::Cone(int sample_rate_hz)
    : high_pass_{.gain = integrator_gain(lowest_hz, sample_rate_hz)},
      low_pass_{.gain = integrator_gain(highest_hz, sample_rate_hz)} {}

double Cone::move(double drive) {
  return low_pass_.pass(high_pass_.pass(drive, true), false);
}

double Cone::Filter::pass(double input, bool high) {
  if (input == 0 && std::ranges::all_of(state, [](double value) { return std::abs(value) < at_rest; })) {
    state = {};
    return 0;
  }
  const double first_low = integrate(state[0], (input - state[0]) * gain / (1 + gain));
  const double first = high ? input - first_low : first_low;
  const double second_high = (first - (1 + gain) * state[1] - state[2]) / (1 + gain + gain * gain);
  const double band = integrate(state[1], gain * second_high);
  const double second_low = integrate(state[2], gain * band);
  return high ? second_high : second_low;
}

}  // namespace sound
