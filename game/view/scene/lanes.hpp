// Four floats that are worked on at once, such as the corners of a face.
//
// These are the compiler's own vectors and not Highway's, because the work is always exactly four wide, which
// every processor has. There is nothing to choose at run time.
#pragma once

#include <cstdint>

namespace view {

inline constexpr int lanes = 4;
using Lanes = float __attribute__((vector_size(lanes * sizeof(float))));
using WholeLanes = std::int32_t __attribute__((vector_size(lanes * sizeof(float))));

inline Lanes in_every_lane(float value) {
  return Lanes{value, value, value, value};
}

inline Lanes least_of(Lanes a, Lanes b) {
  return a < b ? a : b;
}

inline Lanes greatest_of(Lanes a, Lanes b) {
  return a > b ? a : b;
}

// Reduces each of three vectors to one lane of the result. The last lane repeats the third.
template <typename Choose>
Lanes reduce_each(Lanes a, Lanes b, Lanes c, Choose choose) {
  const Lanes ab =
      choose(__builtin_shufflevector(a, b, 0, 1, 4, 5), __builtin_shufflevector(a, b, 2, 3, 6, 7));
  const Lanes cc = choose(c, __builtin_shufflevector(c, c, 2, 3, 0, 1));
  return choose(__builtin_shufflevector(ab, cc, 0, 2, 4, 4), __builtin_shufflevector(ab, cc, 1, 3, 5, 5));
}

}  // namespace view
