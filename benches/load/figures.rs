//! Summing up measurements, and judging them.

use std::time::Duration;

/// Times in seconds. Something that never happened took for ever.
#[derive(Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn add(&mut self, time: Option<Duration>) {
        self.0.push(seconds(time));
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// How many never happened.
    pub fn missing(&self) -> usize {
        self.0.iter().filter(|time| time.is_infinite()).count()
    }

    /// The worst of each of so many `parts`, in the order that the times were added.
    pub fn worst_by_part(&self, parts: usize) -> impl Iterator<Item = f64> {
        let parts = self.0.chunks(self.0.len().div_ceil(parts).max(1));
        parts.map(|part| part.iter().copied().fold(0.0, f64::max))
    }

    /// With no times it is not a number, which meets no target.
    pub fn percentile(&self, percent: usize) -> f64 {
        if self.0.is_empty() {
            return f64::NAN;
        }
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() - 1) * percent / 100]
    }

    pub fn summary(&self) -> String {
        let [median, p95, worst] = [50, 95, 100].map(|percent| self.percentile(percent));
        format!("median {median:.2} s, p95 {p95:.2} s, worst {worst:.2} s")
    }
}

pub fn seconds(time: Option<Duration>) -> f64 {
    time.map_or(f64::INFINITY, |time| time.as_secs_f64())
}

/// Prints a figure beside its target, and says whether it meets it.
pub fn at_most(name: &str, figure: f64, target: f64) -> bool {
    judge(name, figure, &format!("at most {target}"), figure <= target)
}

/// The same, for a figure that should be high.
pub fn at_least(name: &str, figure: f64, target: f64) -> bool {
    judge(name, figure, &format!("at least {target}"), figure >= target)
}

fn judge(name: &str, figure: f64, target: &str, is_met: bool) -> bool {
    println!("  {name}: {figure:.2} ({target}) {}", if is_met { "ok" } else { "MISSED" });
    is_met
}
