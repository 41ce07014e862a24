//! No crate offers these two uses of `sigaction` safely. This is the command's only unsafe code.
#![expect(unsafe_code)]

use std::{mem, ptr};

fn default_action() -> libc::sigaction {
    // SAFETY: all zeros is a valid `sigaction`, and its handler is then `SIG_DFL`.
    unsafe { mem::zeroed() }
}

pub fn is_ignored(signal: i32) -> bool {
    let mut current = default_action();
    // SAFETY: without a new action, this only fills in `current`.
    unsafe { libc::sigaction(signal, ptr::null(), &mut current) };
    current.sa_sigaction == libc::SIG_IGN
}

/// Raises a signal with its handler set aside.
///
/// For SIGTSTP, signal-hook would raise SIGSTOP. But when there is no shell to continue the
/// program, the system discards only SIGTSTP, and SIGSTOP would freeze it for good.
pub fn raise_unhandled(signal: i32) {
    let mut handled = default_action();
    // SAFETY: the pointers are to live values, and the action that is put back is the one that
    // was there.
    unsafe {
        libc::sigaction(signal, &default_action(), &mut handled);
        libc::raise(signal);
        libc::sigaction(signal, &handled, ptr::null_mut());
    }
}
