//! The processes of one run, on Linux. The program leads a session, which its children stay in
//! even if they start a process group of their own.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getsid};

/// A Unix session, by the process id of its leader.
pub(crate) struct Session(pub u32);

impl Session {
    /// The resident bytes of the session: the current sum over its processes, or the peak of any
    /// one of them if that is greater.
    pub(crate) fn resident_bytes(&self) -> u64 {
        let (mut sum, mut peak) = (0, 0);
        for status in
            self.members().filter_map(|pid| fs::read_to_string(format!("/proc/{pid}/status")).ok())
        {
            let kibibytes = |field| {
                status.lines().find_map(|line| {
                    line.strip_prefix(field)?.trim_end_matches("kB").trim().parse::<u64>().ok()
                })
            };
            sum += kibibytes("VmRSS:").unwrap_or(0);
            peak = peak.max(kibibytes("VmHWM:").unwrap_or(0));
        }
        sum.max(peak) * 1024
    }

    /// Kills every process, and then any that those started meanwhile.
    pub(crate) fn kill(&self) {
        let mut killed = Vec::new();
        while let Some(pid) = self.members().find(|pid| !killed.contains(pid)) {
            // It may have ended by itself.
            _ = kill(pid, Signal::SIGKILL);
            killed.push(pid);
        }
    }

    fn members(&self) -> impl Iterator<Item = Pid> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let pids =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).map(Pid::from_raw);
        pids.filter(|&pid| getsid(Some(pid)) == Ok(Pid::from_raw(self.0 as i32)))
    }
}
