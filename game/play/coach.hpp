// The coach's tips, on final and to a newcomer aloft, and the rules that keep it from nagging.
#pragma once

#include <span>

#include "play/messages.hpp"

namespace play {

inline constexpr double tip_shown_s = 4;
inline constexpr double tip_repeats_after_s = 20;
inline constexpr int most_tellings = 2;  // Of one tip on final, between a take-off and a landing.
inline constexpr double quiet_between_hints_s = 6;

// Call a few times a second. Finds the runway that is being approached, and chooses the tip that the message
// line shows, if one is due. The first runway is the home one. `hints` allows the tips that teach the keys.
void coach(const flight::Airframe& airframe, std::span<const world::Runway> runways, bool hints,
           Progress& progress);

// What is kept over a landing or a restart: a hint is given only once.
Coaching remembered(const Coaching& coaching);

std::string words_of(Tip tip, const flight::Airframe& airframe, const Progress& progress,
                     const KeyNames& keys);

}  // namespace play
