//! How long answers took.

use std::time::Duration;

/// The times of many answers. With none, every figure is 0.
#[derive(Default)]
pub struct Latencies(Vec<Duration>);

impl Latencies {
    pub fn record(&mut self, time: Duration) {
        self.0.push(time);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn median_ms(&self) -> f64 {
        self.percentile_ms(50)
    }

    pub fn p99_ms(&self) -> f64 {
        self.percentile_ms(99)
    }

    pub fn slowest_ms(&self) -> f64 {
        self.percentile_ms(100)
    }

    fn percentile_ms(&self, percent: usize) -> f64 {
        let mut times = self.0.clone();
        times.sort();

        let last = times.len().saturating_sub(1);
        let time = times.get(last * percent / 100).copied().unwrap_or_default();

        time.as_secs_f64() * 1000.0
    }
}
