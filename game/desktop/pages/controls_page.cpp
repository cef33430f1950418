#include "desktop/pages/controls_page.hpp"

#include <fmt/core.h>

#include <utility>

#include "desktop/keyboard.hpp"
#include "desktop/pads.hpp"
#include "desktop/pages/widgets.hpp"

namespace desktop {
namespace {

constexpr int action_count = loop::action_count;
constexpr int columns = 3;
constexpr int rows = (action_count + columns - 1) / columns;

void set_keys(loop::Game& game, loop::Keys keys) {
  game.set_key_labels(labels_of(keys));
  game.settings().keys = std::move(keys);
}

// Another action on the same key.
std::optional<loop::Action> rival_of(const loop::Keys& keys, int index) {
  for (const loop::Action action : actions_of(keys, SDL_GetScancodeFromName(keys[index].c_str()))) {
    if (action != loop::actions[index].action) return action;
  }
  return {};
}

void show_pad(Sheet& sheet, Box box) {
  const auto line = [&](std::string_view name, std::string_view effect) {
    Box row = box.cut_top(28);
    Box cap = row.cut_left(62);
    key_cap(sheet, cap, name);
    sheet.write(row, effect, {Face::small, theme::soft});
  };
  line("LS", "nose and roll");
  line("LT RT", "rudder");
  for (const PadButton& button : pad_buttons) line(button.name, loop::facts_of(button.action).label);
  box.cut_top(10);
  sheet.paragraph(box, "Pads and flight sticks work as soon as they are plugged in.",
                  {Face::small, theme::muted});
}

}  // namespace

void ControlsPage::show(Visit& visit) {
  Sheet& sheet = visit.sheet;
  loop::Settings& settings = visit.game.settings();
  if (awaiting_key_) bind(visit);
  Box page = card_room(visit.box);
  show_pad(sheet, card(sheet, page.cut_right(256, 16), "Gamepad"));

  Box box = card(sheet, page, "Keyboard");
  Box foot = box.cut_bottom(34, 6);
  const Box status = box.cut_bottom(26);
  show_keys(visit, box);
  const std::string_view label = loop::actions[cursor_].label;
  if (awaiting_key_) {
    sheet.write(
        status,
        fmt::format("Press the key for “{}”. Backspace leaves it with none, and Esc as it was.", label),
        {Face::small, theme::sun});
  } else if (const auto rival = rival_of(settings.keys, cursor_)) {
    sheet.write(status, fmt::format("One key does both “{}” and “{}”.", label, loop::facts_of(*rival).label),
                {Face::small, theme::warning});
  } else {
    sheet.write(status, "Click an action, or press Enter, to give it another key.",
                {Face::small, theme::muted});
  }

  const auto labelled = [&](std::string_view name) {
    const std::string words = capitalised(loop::setting_named(name).label);
    sheet.write(foot.cut_left(sheet.width_of(words, Face::small), 10), words, {Face::small, theme::soft});
    return foot.cut_left(96, 24);
  };
  choice(sheet, labelled("invert-pitch"), settings.invert_pitch);
  choice(sheet, labelled("mouse-yoke"), settings.mouse_yoke);
  if (button(sheet, foot.cut_right(160), "Restore the keys")) set_keys(visit.game, loop::default_keys());
}

// The press is used up here, so that it does not also work the page.
void ControlsPage::bind(Visit& visit) {
  const PageInput input = std::exchange(visit.sheet.input(), {});
  if (input.key == SDL_SCANCODE_UNKNOWN && input.command != Command::back) return;
  awaiting_key_ = false;
  if (input.command == Command::back) return;
  loop::Keys keys = visit.game.settings().keys;
  keys[cursor_] = input.command == Command::erase ? "" : SDL_GetScancodeName(input.key);
  set_keys(visit.game, std::move(keys));
}

void ControlsPage::show_keys(Visit& visit, Box box) {
  Sheet& sheet = visit.sheet;
  const loop::Keys& keys = visit.game.settings().keys;
  const loop::Keys labels = labels_of(keys);
  const auto cell_of = [&](int index) {
    const int column = index / rows;
    return Box{box.left + box.width / columns * column - 8, box.top + box.height / rows * (index % rows),
               box.width / columns - 4, box.height / rows};
  };
  std::optional<int> hovered;
  bool clicked = false;
  for (int index = 0; index < action_count; ++index) {
    const Touch touch = sheet.touch(cell_of(index));
    if (touch.hovered) hovered = index;
    if (touch.clicked) cursor_ = index;
    clicked = clicked || touch.clicked;
  }
  awaiting_key_ = awaiting_key_ || clicked;
  const bool focused = sheet.focus(clicked);
  if (focused) steer(visit);

  for (int index = 0; index < action_count; ++index) {
    const bool current = focused && index == cursor_;
    if (current || index == hovered) sheet.fill(cell_of(index), theme::raised, theme::rounding);
    if (current) sheet.outline(cell_of(index), theme::sun);
    Box cell = cell_of(index).inset(8, 0);
    const bool asking = awaiting_key_ && index == cursor_;
    const std::string name = asking ? "?" : labels[index];
    Box cap = cell.cut_left(std::max(64.F, key_cap_width(sheet, name) + 8));
    const ImU32 plain = rival_of(keys, index) ? theme::clash : theme::hovered;
    key_cap(sheet, cap, name, asking ? theme::chosen : plain);
    sheet.write(cell, capitalised(loop::actions[index].label), {Face::small, theme::soft});
  }
}

// Down from the foot of a column, or up from its head, leaves the keys for the controls below.
void ControlsPage::steer(Visit& visit) {
  Sheet& sheet = visit.sheet;
  if (cursor_ % rows > 0 && sheet.take(Command::up)) --cursor_;
  if (cursor_ % rows < rows - 1 && cursor_ + 1 < action_count && sheet.take(Command::down)) ++cursor_;
  const int across = cursor_ + rows * sheet.take_step(Command::left, Command::right);
  if (across >= 0 && across < action_count) cursor_ = across;
  if (sheet.take(Command::accept)) awaiting_key_ = true;
}

}  // namespace desktop
