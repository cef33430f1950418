#include "play/coach.hpp"

#include <fmt/core.h>

#include <cmath>

namespace play {
namespace {

using base::Vec2;

constexpr double final_s = 75;
constexpr double flare_s = 3.5;
constexpr double committed_m = 15;  // Below this, a correction would do more harm than the fault.

// Everything that could be said just now, the most urgent first.
std::vector<Tip> tips_for(const flight::Airframe& airframe, const world::Runway& runway,
                          const Progress& progress) {
  const flight::Readings& readings = progress.readings;
  const Vec2 place_m = progress.state.pose.position_m;
  const Vec2 course = progress.state.velocity_mps;
  const flight::Approach approach = approach_along(airframe, runway, course);
  const double to_go_m = approach.to_go_m(place_m);
  const double left_m = approach.left_m(place_m);
  const double closing_mps = glm::dot(course, approach.direction);
  const double sink_mps = approach.uphill * closing_mps - readings.vertical_mps;
  const bool lined_up =
      closing_mps > 0.85 * readings.ground_speed_mps && std::abs(left_m) < 60 + 0.2 * std::max(to_go_m, 0.0);
  const bool leaving = progress.state.levers.throttle > 0.9 && readings.vertical_mps > 0;
  if (!lined_up || leaving || to_go_m > final_s * airframe.speeds.approach_mps) return {};
  if (sink_mps > 0.8 && readings.height_m < std::min(flare_s * sink_mps, committed_m)) return {Tip::flare};

  const double above_m = readings.altitude_m - approach.point_at(to_go_m).z;
  const bool passing_over = above_m > 100 + 0.1 * to_go_m;
  if (to_go_m < 0 || readings.height_m < committed_m || passing_over) return {};
  const double slack_m = 6 + 0.015 * to_go_m;
  const double approach_speeds = readings.airspeed_mps / airframe.speeds.approach_mps;
  std::vector<Tip> tips;
  if (!progress.state.levers.gear_down && !approach.on_water) tips.push_back(Tip::gear);
  if (above_m < -slack_m) tips.push_back(Tip::low);
  if (above_m > slack_m) tips.push_back(Tip::high);
  if (approach_speeds > 1.2) tips.push_back(Tip::fast);
  if (std::abs(left_m) > approach.width_m + 0.03 * to_go_m)
    tips.push_back(left_m > 0 ? Tip::right : Tip::left);
  if (progress.state.levers.flap_notch < airframe.flap_notches &&
      readings.airspeed_mps < airframe.limits.flaps_mps) {
    tips.push_back(Tip::flaps);
  }
  return tips;
}

}  // namespace

void coach(const flight::Airframe& airframe, const world::Runway& runway, Progress& progress) {
  Coaching& coaching = progress.coaching;
  if (!progress.flying()) {
    coaching = {};
    return;
  }
  const double now_s = progress.state.time_s();
  const auto told_of = [&](Tip tip) -> Coaching::Told& {
    return coaching.told[static_cast<std::size_t>(tip)];
  };
  const std::vector<Tip> tips = tips_for(airframe, runway, progress);
  // A tip goes as soon as it has been followed.
  if (coaching.tip && std::ranges::count(tips, *coaching.tip) > 0 &&
      now_s < told_of(*coaching.tip).at_s + tip_shown_s) {
    return;
  }
  coaching.tip.reset();
  for (const Tip tip : tips) {
    Coaching::Told& told = told_of(tip);
    if (told.times == most_tellings || (told.times > 0 && now_s < told.at_s + tip_repeats_after_s)) continue;
    told = {told.times + 1, now_s};
    coaching.tip = tip;
    return;
  }
}

std::string words_of(Tip tip, const flight::Airframe& airframe, const Progress& progress,
                     const KeyNames& keys) {
  const bool powered = airframe.powered() && !progress.engine_failed;
  const bool can_close = powered && progress.state.levers.throttle > 0;
  switch (tip) {
    case Tip::flare:
      return fmt::format("flare: tap {}{}", keys.pitch_up, can_close ? ", power off" : "");
    case Tip::gear:
      return fmt::format("the gear is up, {} lowers it", keys.gear);
    case Tip::low:
      return powered ? fmt::format("too low, tap {} and add power with {}", keys.pitch_up, keys.throttle_up)
                     : "too low, glide straight for the runway";
    case Tip::high:
      return fmt::format("too high, tap {}", keys.pitch_down);
    case Tip::fast:
      return fmt::format("too fast, {} slows to {:.0f} knots",
                         can_close               ? keys.throttle_down
                         : airframe.row.airbrake ? keys.brake
                                                 : keys.pitch_up,
                         airframe.speeds.approach_mps / base::knot);
    case Tip::left:
      return fmt::format("the centre line is to the left, tap {}", keys.roll_left);
    case Tip::right:
      return fmt::format("the centre line is to the right, tap {}", keys.roll_right);
    case Tip::flaps:
      break;
  }
  return fmt::format("on final, {} lowers the flaps", keys.flaps_down);
}

}  // namespace play
