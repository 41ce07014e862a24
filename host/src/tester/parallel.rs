//! Runs jobs side by side.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use crate::io::Result;

/// There are more than CPUs, because a program that animates mostly sleeps.
const WORKERS: usize = 20;

/// Gives the results to `take` in the order of the jobs. After an error no more jobs start, and
/// `take` still gets the results of those that were finished.
pub fn for_each<Job: Sync, Done: Send>(
    jobs: &[Job],
    work: impl Fn(&Job) -> Result<Done> + Sync,
    mut take: impl FnMut(Done),
) -> Result<()> {
    let (next, work) = (&AtomicUsize::new(0), &work);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, WORKERS.min(jobs.len())) {
            scope.spawn(move || {
                let mut index = next.fetch_add(1, Ordering::Relaxed);
                while let Some(job) = jobs.get(index) {
                    _ = sender.send((index, work(job)));
                    index = next.fetch_add(1, Ordering::Relaxed);
                }
            });
        }
        let (mut waiting, mut taken, mut status) = (BTreeMap::new(), 0, Ok(()));
        for (index, result) in results {
            match result {
                Ok(done) => _ = waiting.insert(index, done),
                Err(failure) => {
                    next.store(jobs.len(), Ordering::Relaxed);
                    status = status.and(Err(failure));
                }
            }
            while let Some(done) = waiting.remove(&taken) {
                take(done);
                taken += 1;
            }
        }
        waiting.into_values().for_each(take);
        status
    })
}
