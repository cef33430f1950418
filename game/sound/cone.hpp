// The speaker's paper cone, which cannot hold a level and is too heavy for the treble.
#pragma once

#include <array>

namespace sound {

class Cone {
 public:
  explicit Cone(int sample_rate_hz);

  // What is heard for the next sample of the drive. With no drive it comes to rest at exactly zero.
  double move(double drive);

 private:
  double bass_gain_;
  double treble_gain_;
  std::array<double, 4> integrators_{};
};

}  // namespace sound
