#include "desktop/keyboard.hpp"

namespace desktop {

std::vector<loop::Action> actions_of(const loop::Keys& keys, SDL_Scancode position) {
  if (position == SDL_SCANCODE_ESCAPE) return {loop::Action::launcher};
  std::vector<loop::Action> bound;
  for (const loop::ActionFacts& facts : loop::actions) {
    const std::string& key = keys[loop::index_of(facts.action)];
    if (!key.empty() && SDL_strcasecmp(key.c_str(), SDL_GetScancodeName(position)) == 0) {
      bound.push_back(facts.action);
    }
  }
  return bound;
}

std::vector<loop::Action> actions_of(const loop::Keys& keys, const SDL_Keysym& press) {
  const bool is_modifier = press.scancode >= SDL_SCANCODE_LCTRL && press.scancode <= SDL_SCANCODE_RGUI;
  if (is_modifier || (press.mod & (KMOD_ALT | KMOD_GUI)) == 0) return actions_of(keys, press.scancode);
  if (press.scancode == SDL_SCANCODE_RETURN) return {loop::Action::full_screen};
  return {};
}

std::string label_of(SDL_Scancode position, SDL_Keycode meaning) {
  if (position == SDL_SCANCODE_UNKNOWN) return "no key";
  if (position == SDL_SCANCODE_ESCAPE) return "Esc";
  // AZERTY prints digits on its top row though it needs Shift for them, and keyboards for other scripts
  // print the Latin letters too.
  constexpr SDL_Keycode last_latin = 0x24F;
  const bool digit = position >= SDL_SCANCODE_1 && position <= SDL_SCANCODE_0;
  const bool as_on_us_keyboard = digit || meaning == SDLK_UNKNOWN || meaning > last_latin;
  return as_on_us_keyboard ? SDL_GetScancodeName(position) : SDL_GetKeyName(meaning);
}

loop::Keys labels_of(const loop::Keys& keys) {
  loop::Keys labels;
  for (std::size_t action = 0; action < keys.size(); ++action) {
    const SDL_Scancode position = SDL_GetScancodeFromName(keys[action].c_str());
    labels[action] = label_of(position, SDL_GetKeyFromScancode(position));
  }
  return labels;
}

}  // namespace desktop
