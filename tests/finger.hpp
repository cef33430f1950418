// Works a pair of opposed keys as a person does: a press as long as the error seems to call for, then a wait
// to see what came of it.
#pragma once

#include <algorithm>
#include <cmath>

class Finger {
 public:
  // Call once a frame. `seconds` is the press that is called for, and its sign picks the key. The answer is
  // the key that is down: 1, -1 or 0.
  double tap(double seconds, double frame_s) {
    pressing_s_ -= frame_s;
    waiting_s_ -= frame_s;
    if (waiting_s_ <= 0 && std::abs(seconds) > std::max(0.05, 0.5 * frame_s)) {
      key_ = std::copysign(1.0, seconds);
      pressing_s_ = std::min(std::abs(seconds), 0.4);
      waiting_s_ = pressing_s_ + 0.4;
    }
    return pressing_s_ > 0.5 * frame_s ? key_ : 0;
  }

 private:
  double key_ = 0;
  double pressing_s_ = 0;
  double waiting_s_ = 0;
};
