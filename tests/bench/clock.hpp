// The benchmark's clocks.
#pragma once

#include <ctime>

namespace bench {

// Work on one thread is timed by that thread's share of the processor, which other programs disturb less.
inline constexpr clockid_t cpu_clock = CLOCK_THREAD_CPUTIME_ID;
inline constexpr clockid_t wall_clock = CLOCK_MONOTONIC;

double milliseconds_of(const auto& work, clockid_t clock = cpu_clock) {
  timespec start{};
  timespec end{};
  clock_gettime(clock, &start);
  work();
  clock_gettime(clock, &end);
  return (end.tv_sec - start.tv_sec) * 1e3 + (end.tv_nsec - start.tv_nsec) * 1e-6;
}

}  // namespace bench
