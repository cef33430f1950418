#include "bench/survey.hpp"

#include <fmt/core.h>

#include <thread>

#include "bench/clock.hpp"
#include "flight/step.hpp"
#include "sound/speaker.hpp"
#include "world/probe.hpp"

namespace bench {
namespace {

constexpr display::Size window_px = cli::standard_sizes[1];

double median_frame_ms(cli::BenchFlight& flight, int frame_count) {
  flight.open_window(window_px);
  std::vector<double> times_ms(frame_count);
  for (double& time_ms : times_ms) {
    flight.advance();
    time_ms = milliseconds_of([&] { flight.draw(); });
  }
  return cli::median(times_ms);
}

// Frames keep their real pace, so that the scenery has as long to stream as it would have in the window.
double slowest_boosted_frame_ms(const loop::Game& game, cli::BenchFlight& flight, int frame_count) {
  while (!flight.draw().complete) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  flight.press(loop::Action::boost);
  double slowest_ms = 0;
  for (int frame = 0; frame < frame_count && game.moment().state.phase != flight::Phase::crashed; ++frame) {
    const auto due = std::chrono::steady_clock::now() + std::chrono::duration<double>(cli::standard_frame_s);
    slowest_ms = std::max(slowest_ms, milliseconds_of([&] {
                            flight.advance();
                            flight.draw();
                          }));
    std::this_thread::sleep_until(due);
  }
  return slowest_ms;
}

// The mean over a minute from where the view starts, hands off, through scenery that contact has not yet met.
double thousand_steps_ms(const view::Moment& start, double higher_m) {
  world::Probe probe(*start.world);
  flight::Environment environment{probe};
  flight::State state = start.state;
  state.pose.position_m.z += higher_m;
  int steps = 0;
  const double time_ms = milliseconds_of([&] {
    for (; steps * flight::step_s < 60 && state.phase == flight::Phase::flying; ++steps) {
      flight::step(*start.airframe, environment, {}, state);
    }
  });
  return time_ms * 1000 / steps;
}

double second_of_sound_ms() {
  constexpr int sample_rate_hz = 48'000;
  sound::Speaker speaker(sample_rate_hz);
  std::vector<float> samples(sample_rate_hz);
  return milliseconds_of([&] { speaker.play({440}, 1, samples); });
}

}  // namespace

std::vector<Figure> time_settings(const loop::Files& files, const cli::StandardView& view, int frame_count) {
  const loop::Settings usual{.mode = display::Mode::native};
  loop::Game game(files, usual);
  cli::BenchFlight flight(game, view, 1);
  std::vector<Figure> figures;
  const auto time = [&](std::string_view name, std::string_view value) {
    flight.start(view);
    figures.push_back({fmt::format("{} {}", name, value), median_frame_ms(flight, frame_count)});
  };

  for (const loop::Setting& setting : loop::all_settings()) {
    if (!setting.action) continue;
    for (const std::string_view choice : setting.field.column.choices) {
      setting.field.set(game.settings(), std::string(choice));
      time(setting.field.column.name, choice);
    }
    game.settings() = usual;
  }
  for (const std::string_view camera : names_of(view::CameraKind{})) {
    game.set_camera(*base::named<view::CameraKind>(camera));
    time("camera", camera);
  }
  return figures;
}

std::vector<Figure> time_waits(const loop::Files& files, std::span<const cli::StandardView> views,
                               int frame_count) {
  std::vector<Figure> figures;
  for (const cli::StandardView& view : views) {
    if (!view.lat) continue;  // Only flights in the air cross any scenery.
    loop::Game game(files, {.mode = display::Mode::native});
    std::optional<cli::BenchFlight> flight;
    const auto fly = [&] {
      flight.emplace(game, view, 1, view::Streaming::background).open_window(window_px);
    };
    figures.push_back(
        {fmt::format("{}: Fly to the first frame", view.name), milliseconds_of(fly, wall_clock)});
    figures.push_back(
        {fmt::format("{}: 1,000 steps of flight", view.name), thousand_steps_ms(game.moment(), 0)});
    figures.push_back(
        {fmt::format("{}: the same, 500 m higher", view.name), thousand_steps_ms(game.moment(), 500)});
    figures.push_back({fmt::format("{}: slowest boosted frame", view.name),
                       slowest_boosted_frame_ms(game, *flight, 5 * frame_count)});

    double slowest_ms = 0;
    for (std::size_t change = 0; change < display::mode_facts.size(); ++change) {
      game.settings().mode = base::stepped(game.settings().mode, 1);
      slowest_ms = std::max(slowest_ms, milliseconds_of([&] { flight->draw(); }));
    }
    figures.push_back({fmt::format("{}: slowest change of mode", view.name), slowest_ms});
  }
  figures.push_back({"one second of sound", second_of_sound_ms()});
  return figures;
}

}  // namespace bench
