#include "desktop/app.hpp"

#include <fmt/core.h>

#include <chrono>
#include <thread>

#include "desktop/audio.hpp"
#include "desktop/keyboard.hpp"
#include "desktop/pads.hpp"
#include "desktop/pages/pages.hpp"
#include "desktop/screen_texture.hpp"
#include "desktop/screenshot.hpp"
#include "desktop/window.hpp"
#include "loop/mods.hpp"
#include "loop/viewer.hpp"
#include "tables/file.hpp"

namespace desktop {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using loop::Action;

// How often tables are looked at and settings saved, and so the longest that an idle game sleeps.
constexpr double chores_period_s = 0.5;

class App {
 public:
  App(loop::Game& game, loop::SettingsFile& settings_file, tables::Problems problems, const Paths& paths);

  void run(bool fly);

 private:
  double now_s() const { return Seconds(Clock::now() - opened_).count(); }
  // A tick ago, so that the next frame's ticks already include it.
  double input_time_s() const { return now_s() - flight::step_s; }
  bool idle() const;

  void hear(const SDL_Event& event);
  void hear_window(const SDL_WindowEvent& event);
  void hear_pad(const PadInput& input);
  void steer_by_mouse(int x, int y);
  void scrub(int x);
  void press(Action action, bool backward);
  void install(const char* dropped_file);
  void obey(const Wishes& wishes);

  void enter_cockpit();
  void enter_pages();
  void pause();
  void say(std::string_view text);

  void do_chores();
  void show_flight();
  void show_pages();
  loop::Frame draw(const Backdrop& backdrop);
  void clear(ImU32 colour) const;
  std::string title() const;

  loop::Game& game_;
  loop::SettingsFile& settings_file_;
  const Paths& paths_;
  Clock::time_point opened_ = Clock::now();
  Window window_;
  Audio audio_;
  Pads pads_;
  loop::Viewer viewer_;
  ScreenTexture picture_;
  Pages pages_;

  loop::Settings last_saved_;  // Or last tried, so that a failure is told once.
  double next_chores_s_ = 0;
  double next_picture_s_ = 0;
  bool in_cockpit_ = false;
  bool picture_complete_ = false;
  bool window_stale_ = true;
  bool quitting_ = false;
};

App::App(loop::Game& game, loop::SettingsFile& settings_file, tables::Problems problems, const Paths& paths)
    : game_(game),
      settings_file_(settings_file),
      paths_(paths),
      window_({game.settings().window_width, game.settings().window_height}, paths.assets / "icon.png"),
      viewer_(game, view::Streaming::background),
      picture_(window_.renderer()),
      pages_(window_, game, paths, std::move(problems)),
      last_saved_(game.settings()) {}

void App::run(bool fly) {
  game_.set_key_labels(labels_of(game_.settings().keys));
  fly ? enter_cockpit() : pause();
  if (!fly && game_.challenge()) pages_.open(Page::challenges, now_s());
  // In the cockpit it would hide the first instruction, so it waits for the pages.
  if (!audio_.has_device()) pages_.say("There is no sound device, so the game is silent.");
  while (!quitting_) {
    SDL_Event event;
    if (idle()) SDL_WaitEventTimeout(nullptr, static_cast<int>(chores_period_s * 1000));
    const Clock::time_point frame_start = Clock::now();
    while (!quitting_ && SDL_PollEvent(&event) != 0) hear(event);
    if (now_s() >= next_chores_s_) do_chores();

    window_.set_full_screen(game_.settings().full_screen);
    game_.advance_to(now_s());
    audio_.play(game_.tone(), static_cast<float>(game_.settings().volume));
    if (!window_.minimised()) in_cockpit_ ? show_flight() : show_pages();
    window_.set_title(title());

    // Vsync has usually taken this time already. It is a little short, so that it never misses a refresh.
    std::this_thread::sleep_until(frame_start + Seconds(0.97 * window_.refresh_period_s()));
  }
  pages_.commit_choices();
  do_chores();
}

bool App::idle() const {
  if (window_.minimised()) return true;
  return picture_complete_ && !window_stale_ && (in_cockpit_ ? game_.resting() : pages_.resting(now_s()));
}

void App::hear(const SDL_Event& event) {
  const bool was_in_cockpit = in_cockpit_;
  switch (event.type) {
    case SDL_QUIT:
      quitting_ = true;
      return;
    case SDL_WINDOWEVENT:
      hear_window(event.window);
      break;
    case SDL_KEYDOWN:
      if (event.key.repeat != 0 || pages_.awaiting_key()) break;
      for (const Action action : actions_of(game_.settings().keys, event.key.keysym)) {
        press(action, (event.key.keysym.mod & KMOD_SHIFT) != 0);
      }
      break;
    case SDL_KEYUP:
      for (const Action action : actions_of(game_.settings().keys, event.key.keysym.scancode)) {
        game_.release(action, input_time_s());
      }
      break;
    case SDL_MOUSEMOTION:
      steer_by_mouse(event.motion.x, event.motion.y);
      if ((event.motion.state & SDL_BUTTON_LMASK) != 0) scrub(event.motion.x);
      break;
    case SDL_MOUSEBUTTONDOWN:
      scrub(event.button.x);
      break;
    case SDL_KEYMAPCHANGED:
      game_.set_key_labels(labels_of(game_.settings().keys));
      break;
    case SDL_DROPFILE:
      install(Owned<char>(event.drop.file).get());
      break;
    case SDL_RENDER_DEVICE_RESET:
      picture_ = ScreenTexture(window_.renderer());
      pages_.forget_textures();
      window_stale_ = true;
      break;
    default:
      hear_pad(pads_.hear(event));
  }
  // An event belongs to the cockpit or to the pages: the press that leaves one does nothing in the other.
  if (!was_in_cockpit) obey(pages_.hear(event, now_s()));
}

void App::hear_window(const SDL_WindowEvent& event) {
  window_stale_ = true;
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED) pause();
  // The size of a full screen is no size to open with next time.
  if (event.event == SDL_WINDOWEVENT_RESIZED && !window_.fills_screen()) {
    game_.settings().window_width = window_.size().width;
    game_.settings().window_height = window_.size().height;
  }
}

void App::hear_pad(const PadInput& input) {
  if (!in_cockpit_) return;
  if (input.pressed) press(*input.pressed, false);
  if (input.released) game_.release(*input.released, input_time_s());
  if (input.axis) game_.set_axis(*input.axis, input.value);
  if (input.unplugged) pause();
}

// The middle of the window is neutral, and its nearest edge is full travel.
void App::steer_by_mouse(int x, int y) {
  if (!in_cockpit_ || !game_.settings().mouse_yoke) return;
  constexpr double dead_zone = 0.06;
  const display::Size size = window_.size();
  const double reach = std::max(1, std::min(size.width, size.height) / 2);
  game_.set_axis(loop::Axis::roll, stick_travel((x - size.width / 2.0) / reach, dead_zone));
  game_.set_axis(loop::Axis::pitch, stick_travel((y - size.height / 2.0) / reach, dead_zone));
}

void App::scrub(int x) {
  loop::Replay* replay = game_.replay();
  if (!in_cockpit_ || !replay) return;
  replay->seek(replay->recording().seconds() * x / std::max(window_.size().width - 1, 1));
  window_stale_ = true;
}

void App::press(Action action, bool backward) {
  const bool steps_setting = std::ranges::count(loop::all_settings(), action, &loop::Setting::action) > 0;
  if (action == Action::full_screen) {
    game_.settings().full_screen = !game_.settings().full_screen;
  } else if (action == Action::screenshot) {
    say(save_screenshot(viewer_.screen(), paths_.preferences));
  } else if (action == Action::launcher) {
    enter_pages();
  } else if (in_cockpit_ || (steps_setting && pages_.page() == Page::settings)) {
    game_.press(action, input_time_s(), backward);
  }
}

void App::install(const char* dropped_file) {
  try {
    const auto installed = loop::install_table(game_.library(), tables::path_of(dropped_file));
    say(fmt::format("installed as {}", tables::text_of(installed)));
  } catch (const std::runtime_error& refusal) {
    say(refusal.what());
  }
}

void App::obey(const Wishes& wishes) {
  quitting_ = quitting_ || wishes.quit;
  try {
    if (wishes.new_flight) game_.fly();
    if (wishes.challenge) game_.attempt(*wishes.challenge);
    if (wishes.recording) game_.watch(*wishes.recording);
    if (wishes.new_flight || wishes.resume || wishes.challenge || wishes.recording) enter_cockpit();
  } catch (const std::invalid_argument& refusal) {
    say(refusal.what());
  }
}

void App::enter_cockpit() {
  // The time that loading took passes while paused.
  pause();
  game_.set_paused(false);
  in_cockpit_ = true;
  window_stale_ = true;
  // An input method would keep the flying keys for itself.
  SDL_StopTextInput();
  SDL_ShowCursor(game_.settings().mouse_yoke ? SDL_ENABLE : SDL_DISABLE);
  if (game_.settings().mouse_yoke) window_.centre_pointer();
}

void App::enter_pages() {
  if (!in_cockpit_) return;
  pause();
  in_cockpit_ = false;
  game_.diary().flush();
  const bool from_logbook = game_.replay() && pages_.page() == Page::logbook;
  game_.stop_watching();
  pages_.open(from_logbook ? Page::logbook : game_.challenge() ? Page::challenges : Page::launcher, now_s());
  SDL_StartTextInput();
  SDL_ShowCursor(SDL_ENABLE);
}

// Whatever was pressed still counts, and then nothing is held: a release may never be heard.
void App::pause() {
  game_.set_paused(true);
  game_.advance_to(now_s() + flight::step_s);
  game_.release_all();
  game_.set_paused(true);
}

void App::say(std::string_view text) {
  in_cockpit_ ? game_.say(text, notice_s) : pages_.say(text);
}

void App::do_chores() {
  next_chores_s_ = now_s() + chores_period_s;
  if (game_.reload_tables()) pages_.tables_changed(now_s());
  if (game_.settings() == last_saved_) return;
  last_saved_ = game_.settings();
  tables::Problems problems;
  if (!settings_file_.save(last_saved_, problems) && !problems.empty()) {
    say(fmt::format("could not save the settings: {}", tables::describe(problems.front())));
  }
}

void App::show_flight() {
  if (now_s() < next_picture_s_ && !window_stale_ && !game_.paused()) return;
  const display::Size size = window_.size_px();
  const view::FrameStatistics drawn = viewer_.draw_flight(size).statistics;
  picture_complete_ = drawn.complete;
  next_picture_s_ = now_s() + loop::frame_time_s(game_.settings().pace, drawn.view);
  if (!picture_.update(viewer_.screen()) && !window_stale_) return;
  window_stale_ = false;
  clear(theme::colour(0));
  picture_.draw({0, 0, size.width, size.height}, game_.settings().scan_lines);
  SDL_RenderPresent(window_.renderer());
}

void App::show_pages() {
  if (idle()) return;
  window_stale_ = false;
  const Wishes wishes = pages_.update(now_s());
  const Backdrop& backdrop = wishes.backdrop;
  clear(theme::night);
  picture_complete_ = true;
  if (backdrop.subject != Subject::nothing) {
    const bool sample = backdrop.subject == Subject::sample;
    const loop::Frame frame = draw(backdrop);
    if (sample) pages_.note_cost(frame);
    picture_complete_ = frame.statistics.complete;
    picture_.update(viewer_.screen());
    picture_.draw(backdrop.area, sample && game_.settings().scan_lines);
  }
  pages_.draw();
  SDL_RenderPresent(window_.renderer());
  obey(wishes);
}

loop::Frame App::draw(const Backdrop& backdrop) {
  const display::Size size{backdrop.area.w, backdrop.area.h};
  if (backdrop.subject == Subject::sample) return viewer_.draw_sample(window_.size_px(), backdrop.time_s);
  if (backdrop.subject == Subject::challenge)
    return viewer_.draw_start(*backdrop.challenge, size, backdrop.time_s);
  return viewer_.draw_showcase(size, backdrop.angle_rad);
}

void App::clear(ImU32 colour) const {
  const auto part = [colour](int shift) { return static_cast<Uint8>(colour >> shift); };
  SDL_SetRenderDrawColor(window_.renderer(), part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT),
                         part(IM_COL32_B_SHIFT), 255);
  SDL_RenderClear(window_.renderer());
}

std::string App::title() const {
  if (!in_cockpit_) {
    return pages_.page() == Page::launcher ? "Clear Skies"
                                           : fmt::format("Clear Skies: {}", base::name_of(pages_.page()));
  }
  const play::Plan& plan = game_.sortie().plan();
  return tables::printable(fmt::format("Clear Skies: {} at {}{}", plan.aircraft.name, plan.airport.name,
                                       game_.replay()   ? " (replay)"
                                       : game_.paused() ? " (paused)"
                                                        : ""));
}

}  // namespace

void run_window(loop::Game& game, loop::SettingsFile& settings_file, tables::Problems problems,
                const Paths& paths, bool fly) {
  SDL_SetHint(SDL_HINT_APP_NAME, "Clear Skies");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  App(game, settings_file, std::move(problems), paths).run(fly);
}

}  // namespace desktop
