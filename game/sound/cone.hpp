// The speaker's paper cone, which is too small for the bass and too heavy for the treble.
#pragma once

#include <array>

namespace sound {

class Cone {
 public:
  explicit Cone(int sample_rate_hz);

  // What is heard for the next sample of the drive. With no drive it comes to rest at exactly zero.
  double move(double drive);

 private:
  // A third-order Butterworth filter, as a first-order section and a second-order one. They are built from
  // trapezoidal integrators, each of which gives the low and the high side at once.
  struct Filter {
    double gain = 0;
    std::array<double, 3> state{};

    double pass(double input, bool high);
  };

  Filter high_pass_;
  Filter low_pass_;
};

}  // namespace sound
