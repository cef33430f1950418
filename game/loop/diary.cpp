#include "loop/diary.hpp"

#include <ctime>
#include <utility>

namespace loop {
namespace {

constexpr double longest_unwritten_s = 60;

}  // namespace

void Diary::begin(const play::Sortie& sortie, play::Recording so_far) {
  flush();
  const play::Plan& plan = sortie.plan();
  entry_ = {.started_unix_s = std::time(nullptr),
            .aircraft = plan.aircraft.name,
            .airport = plan.airport.name,
            .challenge = plan.challenge ? plan.challenge->id : ""};
  written_ = entry_;
  write_due_s_ = longest_unwritten_s;
  name_ = play::unique_name(entry_.started_unix_s);
  start_recording(sortie, std::move(so_far));
}

void Diary::retry(const play::Sortie& sortie) {
  start_recording(sortie, {});
}

void Diary::start_recording(const play::Sortie& sortie, play::Recording so_far) {
  const play::Plan& plan = sortie.plan();
  if (so_far.snapshots.empty()) so_far.started_unix_s = std::time(nullptr);
  if (plan.challenge) so_far.time_of_day = plan.challenge->time;
  recorder_.emplace(std::move(so_far), sortie);
  ghost_ = plan.challenge ? archive_.best_run(plan) : std::nullopt;
  decided_ = sortie.progress().attempt.over();
}

void Diary::note(const play::Sortie& sortie, const std::optional<play::Event>& event) {
  const play::Progress& progress = sortie.progress();
  recorder_->note(sortie);
  if (progress.flying()) entry_.flown_s += flight::step_s;
  const bool landed = event && event->kind == flight::EventKind::touchdown;
  const bool crashed = event && event->kind == flight::EventKind::crash;
  const bool decided = progress.attempt.over() && !std::exchange(decided_, true);
  if (landed) entry_.landings.push_back(progress.landing->points);
  if (crashed) ++entry_.crashes;
  if (decided) note_verdict(sortie);
  if (landed || crashed || decided || entry_.flown_s >= write_due_s_) flush();
}

void Diary::note_verdict(const play::Sortie& sortie) {
  const tables::ChallengeRow& row = *sortie.plan().challenge;
  const play::Attempt& attempt = sortie.progress().attempt;
  const play::Medal medal = play::medal_of(row, attempt);
  if (medal == play::Medal::none) return;
  archive_.offer_run(recording(sortie));
  if (entry_.medal != play::Medal::none && !play::beats(row.goal, attempt.score, entry_.score)) return;
  entry_.medal = medal;
  entry_.score = attempt.score;
}

void Diary::flush() {
  write_due_s_ = entry_.flown_s + longest_unwritten_s;
  if (entry_ != written_ && archive_.write(name_, entry_)) written_ = entry_;
}

std::optional<base::Pose> Diary::ghost_at(double time_s) const {
  if (!ghost_ || time_s > ghost_->seconds()) return std::nullopt;
  return ghost_->at(time_s).state.pose;
}

}  // namespace loop
