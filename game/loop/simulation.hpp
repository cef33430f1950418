// Runs the game loop with no window, no picture and no waiting.
#pragma once

#include "loop/game.hpp"
#include "loop/key_script.hpp"

namespace loop {

// No take-off that succeeds needs this long.
inline constexpr double longest_take_off_s = 180;

struct Simulation {
  KeyScript keys{};
  bool autopilot = false;  // Flies the challenge, or else a circuit, in place of the keys.
  double seconds = 0;      // The keys' clock, which runs on through a pause.
  std::function<void(sound::Tone, double seconds)> listener{};
};

// Flies the game's new flight until the time is up, it crashes, its challenge is decided, or the autopilot
// has landed and stopped or has given up.
std::vector<play::Event> simulate(Game& game, const Simulation& simulation);

// Whether the autopilot has tried to take off for so long that it never will.
bool autopilot_gave_up(const Game& game, const Simulation& simulation);

}  // namespace loop
