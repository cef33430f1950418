#include "loop/simulation.hpp"

#include <cmath>

#include "loop/tones.hpp"
#include "play/pilot.hpp"

namespace loop {
namespace {

// The flight ends at the crash, but the listener should still hear it.
void play_crash_out(const play::Sortie& sortie, const Simulation& simulation) {
  for (play::Progress wreck = sortie.progress(); wreck.since_crash_s() < crash_blast_s + 0.1; ++wreck.steps) {
    simulation.listener(tone_of(wreck, *sortie.airframe(), false), flight::step_s);
  }
}

}  // namespace

std::vector<play::Event> simulate(Game& game, const Simulation& simulation) {
  // The game keeps its observers and its pilot, so they must own what they use.
  const auto events = std::make_shared<std::vector<play::Event>>();
  game.observe([events](const play::Sortie& /*sortie*/, const std::optional<play::Event>& event) {
    if (event) events->push_back(*event);
  });
  const auto pilot = std::make_shared<play::Pilot>();
  if (simulation.autopilot) game.hand_over([pilot](play::Sortie& sortie) { return pilot->controls(sortie); });
  for (const Keystroke& stroke : simulation.keys) {
    // The script is in simulated time, where boost makes no difference.
    if (stroke.action == Action::boost) continue;
    stroke.down ? game.press(stroke.action, stroke.time_s) : game.release(stroke.action, stroke.time_s);
  }

  const auto ended = [&] {
    const play::Progress& progress = game.sortie().progress();
    if (progress.crashed()) return true;
    return game.challenge() ? progress.attempt.over()
                            : pilot->done() || !pilot->refusal(game.sortie()).empty();
  };
  const std::int64_t ticks = std::llround(simulation.seconds * flight::steps_per_second);
  for (std::int64_t tick = 1; tick <= ticks && !ended(); ++tick) {
    game.advance_to(static_cast<double>(tick) * flight::step_s);
    if (simulation.listener) simulation.listener(game.tone(), flight::step_s);
  }
  if (simulation.listener && game.sortie().progress().crashed()) play_crash_out(game.sortie(), simulation);
  if (const std::string reason = pilot->refusal(game.sortie()); simulation.on_refusal && !reason.empty())
    simulation.on_refusal(reason);
  return *events;
}

}  // namespace loop
