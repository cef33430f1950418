#include "loop/game.hpp"

#include <fmt/core.h>

#include <cmath>
#include <glm/ext/quaternion_common.hpp>

#include "loop/key_help.hpp"
#include "loop/tones.hpp"
#include "tables/aircraft_table.hpp"
#include "tables/airport_table.hpp"

namespace loop {
namespace {

// Times that are a whole number of ticks, but for rounding, must always land on the same side.
constexpr double tick_tolerance = 1e-6;
// Boost gains one step a tick this often, and so is at its fastest within a second.
constexpr int ticks_a_boost_level = 6;

view::Moment moment_of(const play::Sortie& sortie) {
  const play::Progress& progress = sortie.progress();
  const play::Message message = sortie.message();
  return {.world = sortie.site().world(),
          .airframe = sortie.airframe(),
          .weather = play::weather_of(sortie.plan().wind),
          .state = progress.state,
          .readings = progress.readings,
          .time_s = progress.state.time_s(),
          .message = {tables::printable(message.text), message.warning},
          .track_m = sortie.track_m()};
}

int pace_of(int boost_ticks) {
  return std::min(1 + (boost_ticks + ticks_a_boost_level - 1) / ticks_a_boost_level, fastest_boost);
}

}  // namespace

Game::Game(Files files, Settings settings) : library_(std::move(files)), settings_(std::move(settings)) {
  set_key_labels(settings_.keys);
}

play::Plan Game::chosen_plan(play::Start start) {
  return {.aircraft = aircraft(), .airport = airport(), .start = start, .wind = wind_of(settings_)};
}

std::unique_ptr<play::Sortie> Game::sortie_of(const play::Plan& plan) {
  const Files& files = library_.files();
  return std::make_unique<play::Sortie>(plan, library_.airframe(plan.aircraft), library_.world(plan.airport),
                                        files.with_mods(files.assets), settings_.detail,
                                        key_names(labels_as_flown()));
}

bool Game::is_chosen(const play::Sortie& sortie, play::Start start) {
  const play::Plan& plan = sortie.plan();
  return plan.start == start && tables::same_cells(plan.aircraft, aircraft(), tables::aircraft_fields()) &&
         tables::same_cells(plan.airport, airport(), tables::airport_fields());
}

void Game::fly(const play::Placement& placement) {
  play::Plan plan = chosen_plan(settings_.start);
  plan.placement = placement;
  sortie_ = sortie_of(plan);
  last_pose_ = sortie_->progress().state.pose;
  last_time_s_ = 0;
  paused_ = false;
  for (const Observer& observer : observers_) observer(*sortie_, std::nullopt);
}

bool Game::can_resume() {
  return sortie_ && is_chosen(*sortie_, settings_.start);
}

bool Game::reload_tables() {
  const bool was_chosen = can_resume();
  if (!library_.reload()) return false;
  const tables::Problems& problems = library_.catalogue().problems;
  const auto error = std::ranges::find(problems, tables::Severity::error, &tables::Problem::severity);
  if (error == problems.end()) {
    say("tables reloaded");
  } else {
    say(fmt::format("{}, line {}, {}: {}", tables::text_of(tables::path_of(error->file).filename()),
                    error->line, error->column, error->message),
        6);
  }
  if (was_chosen && !can_resume()) {
    const bool was_paused = paused_;
    if (std::ranges::count(offer().starts, settings_.start) == 0) settings_.start = offer().preselected;
    fly();
    paused_ = was_paused;
  }
  return true;
}

view::Moment Game::preview(play::Start start) {
  if (std::ranges::count(offer().starts, start) == 0) start = offer().preselected;
  if (!preview_ || !is_chosen(*preview_, start)) preview_ = sortie_of(chosen_plan(start));
  return moment_of(*preview_);
}

Action Game::as_flown(Action action) const {
  if (settings_.invert_pitch && action == Action::pitch_up) return Action::pitch_down;
  if (settings_.invert_pitch && action == Action::pitch_down) return Action::pitch_up;
  return action;
}

Keys Game::labels_as_flown() const {
  Keys labels;
  for (const ActionFacts& facts : actions)
    labels[index_of(as_flown(facts.action))] = labels_[index_of(facts.action)];
  return labels;
}

void Game::set_key_labels(Keys labels) {
  labels_ = std::move(labels);
  labels_inverted_ = settings_.invert_pitch;
  help_ = help_lines(labels_as_flown());
  if (sortie_) sortie_->set_key_names(key_names(labels_as_flown()));
}

void Game::press(Action action, double time_s, bool backward) {
  inputs_.push_back({time_s, as_flown(action), true, backward});
}

void Game::release(Action action, double time_s) {
  inputs_.push_back({time_s, as_flown(action), false});
}

void Game::release_all() {
  inputs_.clear();
  hands_ = {};
}

void Game::advance_to(double time_s) {
  if (labels_inverted_ != settings_.invert_pitch) set_key_labels(labels_);
  const auto ticks_due = [this](double until_s) {
    return (until_s - origin_s_) * flight::steps_per_second - static_cast<double>(ticks_) + tick_tolerance;
  };
  origin_s_ += std::max(0.0, std::floor(ticks_due(time_s - longest_backlog_s))) * flight::step_s;
  while (ticks_due(time_s) >= 1) {
    for (; !inputs_.empty() && ticks_due(inputs_.front().time_s) < 1; inputs_.pop_front())
      act_on(inputs_.front());
    tick();
  }
  tick_share_ = std::max(0.0, ticks_due(time_s) - tick_tolerance);
}

void Game::act_on(const Input& input) {
  if (!input.down) hands_.release(input.action);
  if (!input.down || !hands_.press(input.action)) return;
  for (const Setting& setting : all_settings()) {
    if (setting.action != input.action) continue;
    say(fmt::format("{}: {}", setting.label, step_setting(setting, input.backward ? -1 : 1, settings_)));
  }
  switch (input.action) {
    case Action::pause:
      paused_ = !paused_;
      notice_until_tick_ = 0;
      break;
    case Action::reset:
      if (sortie_) sortie_->restart();
      break;
    case Action::mute:
      muted_ = !muted_;
      say(muted_ ? "engine sound off" : "engine sound on");
      break;
    case Action::camera:
      if (!map_) camera_ = base::stepped(camera_, input.backward ? -1 : 1);
      if (camera_ == view::CameraKind::map) camera_ = base::stepped(camera_, input.backward ? -1 : 1);
      map_ = false;
      say(fmt::format("camera: {}", base::name_of(camera_)));
      break;
    case Action::map:
      map_ = !map_;
      break;
    case Action::help:
      helping_ = !helping_;
      break;
    case Action::statistics:
      statistics_ = !statistics_;
      say(statistics_ ? "frame statistics on" : "frame statistics off");
      break;
    default:
      break;
  }
}

void Game::tick() {
  ++ticks_;
  if (sortie_) {
    sortie_->set_detail(settings_.detail);
    sortie_->set_wind(wind_of(settings_));
    step_flight();
  }
  hands_.end_tick();
}

void Game::step_flight() {
  const play::Progress& progress = sortie_->progress();
  const auto mark_pose = [&] {
    last_pose_ = progress.state.pose;
    last_time_s_ = progress.state.time_s();
  };
  mark_pose();
  boost_ticks_ = hands_.holding(Action::boost) && !paused_ ? boost_ticks_ + 1 : 0;
  if (paused_) return;

  const int jumps = sortie_->jumps();
  for (int step = 0; step < pace_of(boost_ticks_); ++step) {
    flight::Controls controls = hands_.take_controls();
    controls.assisted = settings_.assist;
    const std::optional<play::Event> event = sortie_->step(pilot_ ? pilot_(*sortie_) : controls);
    for (const Observer& observer : observers_) observer(*sortie_, event);
    // A stall or a crash ends the boost, until its key is pressed again.
    if (progress.crashed() || progress.readings.warnings.stalled) {
      hands_.release(Action::boost);
      boost_ticks_ = 0;
    }
  }
  if (sortie_->jumps() != jumps) mark_pose();
}

bool Game::resting() const {
  return (paused_ || !sortie_) && inputs_.empty() && hands_.idle() && ticks_ >= notice_until_tick_;
}

void Game::say(std::string_view text, double seconds) {
  notice_ = tables::printable(text);
  notice_until_tick_ = ticks_ + std::llround(seconds * flight::steps_per_second);
}

void Game::set_camera(view::CameraKind camera) {
  map_ = camera == view::CameraKind::map;
  if (!map_) camera_ = camera;
}

sound::Tone Game::tone() const {
  return sortie_ && !paused_ ? tone_of(sortie_->progress(), *sortie_->airframe(), muted_) : sound::Tone{};
}

view::Message Game::message() const {
  if (ticks_ < notice_until_tick_) return {notice_};
  if (paused_) return {fmt::format("paused, {} carries on", labels_[index_of(Action::pause)])};
  const play::Message message = sortie_->message();
  if (boost_ticks_ > 0 && !message.warning)
    return {fmt::format("boost, time runs x{}", pace_of(boost_ticks_))};
  return {tables::printable(message.text), message.warning};
}

view::Moment Game::moment() const {
  view::Moment moment = moment_of(*sortie_);
  base::Pose& pose = moment.state.pose;
  if (!paused_) {
    // Written as differences, so that an aeroplane at rest is drawn at exactly the same place.
    pose.position_m += (last_pose_.position_m - pose.position_m) * (1 - tick_share_);
    if (pose.attitude != last_pose_.attitude)
      pose.attitude = glm::slerp(last_pose_.attitude, pose.attitude, tick_share_);
    moment.time_s = std::lerp(last_time_s_, moment.time_s, tick_share_);
  }
  moment.message = message();
  moment.camera = map_ ? view::CameraKind::map : camera_;
  moment.glance = hands_.holding(Action::look_back)    ? view::Glance::back
                  : hands_.holding(Action::look_left)  ? view::Glance::left
                  : hands_.holding(Action::look_right) ? view::Glance::right
                                                       : view::Glance::ahead;
  if (helping_) moment.help = help_;
  return moment;
}

}  // namespace loop
