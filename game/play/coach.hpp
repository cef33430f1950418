// The coach's tips on final, and the rule that keeps it from nagging.
#pragma once

#include "play/messages.hpp"

namespace play {

inline constexpr double tip_shown_s = 4;
inline constexpr double tip_repeats_after_s = 20;
inline constexpr int most_tellings = 2;  // Of one tip, between a take-off and a landing.

// Call a few times a second. Chooses the tip that the message line shows, if one is due.
void coach(const flight::Airframe& airframe, const world::Runway& runway, Progress& progress);

std::string words_of(Tip tip, const flight::Airframe& airframe, const Progress& progress,
                     const KeyNames& keys);

}  // namespace play
