// The keyboard, pads, sound device and texture, against SDL's own virtual and software devices.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstring>
#include <filesystem>
#include <map>
#include <sstream>

#include "desktop/audio.hpp"
#include "desktop/keyboard.hpp"
#include "desktop/pads.hpp"
#include "desktop/screen_texture.hpp"

namespace desktop {
namespace {

using loop::Action;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

TEST(Keyboard, TheManualListsExactlyTheBindings) {
  const std::string manual = read_file(SOURCE_FOLDER "/docs/playing.md");
  const std::size_t start = manual.find("| Key | Does | Action |");
  ASSERT_NE(start, std::string::npos);
  std::string table = manual.substr(start, manual.find("\n\n", start) - start);
  std::erase_if(table, [](char letter) { return letter == ' ' || letter == '`'; });
  std::multimap<std::string, std::string> listed;
  const auto lines = split(table, '\n');
  for (const std::string& line : std::span(lines).subspan(2)) {
    const auto cells = split(line, '|');
    const auto keys = split(cells.at(1), ',');
    const auto names = split(cells.at(3), ',');
    ASSERT_EQ(keys.size(), names.size()) << line;
    for (std::size_t i = 0; i < keys.size(); ++i) listed.emplace(names[i], keys[i]);
  }
  std::multimap<std::string, std::string> bound;
  for (const loop::ActionFacts& facts : loop::actions) bound.emplace(facts.name, facts.key);
  EXPECT_EQ(listed, bound);
}

TEST(Keyboard, EachDefaultKeyDoesItsOneAction) {
  for (const loop::ActionFacts& facts : loop::actions) {
    const SDL_Scancode position = SDL_GetScancodeFromName(std::string(facts.key).c_str());
    EXPECT_THAT(actions_of(loop::default_keys(), position), ElementsAre(facts.action)) << facts.name;
  }
}

TEST(Keyboard, LeavesChordsToTheDesktop) {
  const auto with = [](SDL_Scancode position, Uint16 modifiers) {
    return actions_of(loop::default_keys(), SDL_Keysym{position, 0, modifiers, 0});
  };
  EXPECT_THAT(with(SDL_SCANCODE_TAB, KMOD_LALT), IsEmpty());
  EXPECT_THAT(with(SDL_SCANCODE_F4, KMOD_LALT), IsEmpty());
  EXPECT_THAT(with(SDL_SCANCODE_RETURN, KMOD_LALT), ElementsAre(Action::full_screen));
  EXPECT_THAT(with(SDL_SCANCODE_F4, KMOD_LSHIFT | KMOD_NUM), ElementsAre(Action::view_size));
}

TEST(Keyboard, EscapeLeavesTheCockpitEvenIfNothingIsBound) {
  EXPECT_THAT(actions_of({}, SDL_SCANCODE_ESCAPE), ElementsAre(Action::launcher));
  EXPECT_THAT(actions_of({}, SDL_SCANCODE_UNKNOWN), IsEmpty());
}

TEST(Keyboard, NamesKeysAsTheLayoutPrintsThem) {
  EXPECT_EQ(label_of(SDL_SCANCODE_W, 'z'), "Z");
  EXPECT_EQ(label_of(SDL_SCANCODE_W, ','), ",");
  EXPECT_EQ(label_of(SDL_SCANCODE_2, U'é'), "2");
  EXPECT_EQ(label_of(SDL_SCANCODE_W, U'ц'), "W");
  EXPECT_EQ(label_of(SDL_SCANCODE_DOWN, SDLK_DOWN), "Down");
}

class PadsTest : public testing::Test {
 protected:
  PadsTest() { SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); }

  void plug_in(SDL_JoystickType type, int axes) {
    index = SDL_JoystickAttachVirtual(type, axes, SDL_CONTROLLER_BUTTON_MAX, 0);
    device = own(SDL_JoystickOpen(index), "open a virtual device");
    listen();
  }
  void move(int axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(device.get(), axis, value);
    listen();
  }
  void listen() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const PadInput input = pads.hear(event);
      if (input.axis) axes_at[*input.axis] = input.value;
      if (input.pressed) pressed.push_back(*input.pressed);
      unplugged += static_cast<int>(input.unplugged);
    }
  }

  Pads pads;
  int index = 0;
  Owned<SDL_Joystick> device;
  std::map<loop::Axis, double> axes_at;
  std::vector<Action> pressed;
  int unplugged = 0;
};

TEST_F(PadsTest, AGamepadFliesEachTimeItIsPluggedIn) {
  for (int time = 1; time <= 3; ++time) {
    plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX);
    move(SDL_CONTROLLER_AXIS_LEFTY, 32'767);
    EXPECT_EQ(axes_at.at(loop::Axis::pitch), 1);
    move(SDL_CONTROLLER_AXIS_LEFTY, 1000);
    EXPECT_EQ(axes_at.at(loop::Axis::pitch), 0);
    move(SDL_CONTROLLER_AXIS_LEFTX, -32'768);
    EXPECT_EQ(axes_at.at(loop::Axis::roll), -1);
    pressed.clear();
    SDL_JoystickSetVirtualButton(device.get(), SDL_CONTROLLER_BUTTON_BACK, SDL_PRESSED);
    listen();
    EXPECT_THAT(pressed, ElementsAre(Action::reset));
    SDL_JoystickDetachVirtual(index);
    listen();
    EXPECT_EQ(unplugged, time);
  }
}

TEST_F(PadsTest, AStickLeavesTheThrottleAloneUntilItsLeverMoves) {
  plug_in(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 4);
  move(0, 32'767);
  move(2, -32'768);
  EXPECT_EQ(axes_at.at(loop::Axis::roll), 1);
  EXPECT_EQ(axes_at.at(loop::Axis::rudder), -1);
  EXPECT_FALSE(axes_at.contains(loop::Axis::throttle));
  move(3, -32'768);
  EXPECT_EQ(axes_at.at(loop::Axis::throttle), 1);
  move(3, 32'767);
  EXPECT_EQ(axes_at.at(loop::Axis::throttle), 0);
}

TEST(Audio, IsSilentWithNoDevice) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "no-such-device", SDL_HINT_OVERRIDE);
  Audio audio;
  audio.play({440}, 1);
  EXPECT_FALSE(audio.has_device());
}

TEST(Audio, PlaysTheToneThroughTheMixer) {
  const auto path = std::filesystem::path(testing::TempDir()) / "clear-skies-mixer.raw";
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
  SDL_setenv("SDL_DISKAUDIOFILE", path.string().c_str(), 1);
  std::vector<float> quarter_second(12'000);
  const std::size_t bytes = quarter_second.size() * sizeof(float);
  {
    Audio audio;
    ASSERT_TRUE(audio.has_device());
    audio.play({440}, 1);
    const auto enough = file_size(path) + 2 * bytes;
    while (file_size(path) < enough) SDL_Delay(10);
  }
  const std::string recording = read_file(path.string());
  std::filesystem::remove(path);
  // The device is closed with a few silent buffers, so the very end is left out.
  std::memcpy(quarter_second.data(), recording.data() + recording.size() - bytes * 3 / 2, bytes);
  int cycles = 0;
  bool high = true;
  for (const float sample : quarter_second) {
    cycles += static_cast<int>(!high && sample > 0.3F);
    high = sample > 0.3F || (high && sample > -0.3F);
  }
  EXPECT_NEAR(cycles, 110, 1);
}

TEST(ScreenTexture, GivesEachModeItsTrueShape) {
  const auto box_of = [](display::Mode mode) {
    const display::ModeFacts& facts = facts_of(mode);
    const SDL_Rect box =
        fitted({facts.shown.width, facts.shown.height}, facts.pixel_aspect, {0, 0, 1920, 1080});
    return std::array{box.x, box.y, box.w, box.h};
  };
  for (const auto mode : {display::Mode::vga, display::Mode::cga, display::Mode::cga_text}) {
    EXPECT_THAT(box_of(mode), ElementsAre(240, 0, 1440, 1080));
  }
  EXPECT_THAT(box_of(display::Mode::hercules), ElementsAre(0, 74, 1920, 931));
}

TEST(ScreenTexture, CopiesOnlyChangedRowsAndBlendsOnlySeams) {
  const auto surface = own(SDL_CreateRGBSurfaceWithFormat(0, 72, 36, 32, SDL_PIXELFORMAT_RGB888), "draw");
  const auto renderer = own(SDL_CreateSoftwareRenderer(surface.get()), "draw");
  ScreenTexture texture(renderer.get());
  const auto shown_at = [&](int x, int y) {
    texture.draw({0, 0, surface->w, surface->h}, false);
    SDL_RenderFlush(renderer.get());
    return static_cast<const Uint32*>(surface->pixels)[y * surface->w + x] & 0xFFFFFFU;
  };
  display::Screen screen({display::Mode::native}, {16, 8});
  screen.show();
  EXPECT_TRUE(texture.update(screen));
  EXPECT_FALSE(texture.update(screen));

  screen.canvas().row(2)[2] = 0xFF0000;
  screen.canvas().row(6)[2] = 0x00FF00;
  screen.canvas().mark_changed(2, {2, 3});
  screen.show();
  EXPECT_TRUE(texture.update(screen));
  // Each pixel is four and a half wide.
  for (int x = 10; x <= 12; ++x) EXPECT_EQ(shown_at(x, 11), 0xFF0000U) << x;
  EXPECT_EQ(shown_at(7, 11), 0U);
  EXPECT_EQ(shown_at(14, 11), 0U);
  EXPECT_EQ(shown_at(11, 29), 0U);
}

}  // namespace
}  // namespace desktop
