//! The system calls that an answer may make.
//!
//! Landlock alone lets a program send UDP, change any file's permissions and outlive its parent, and
//! an older one lets it use TCP and signals too. None of those calls is listed here.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::error::Error;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Starting and ending.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    SYS_getpid, SYS_gettid, SYS_getrandom, SYS_uname,
    // Memory.
    SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise,
    // Files.
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_lseek, SYS_close, SYS_ftruncate,
    SYS_fsync, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_readlinkat, SYS_getdents64,
    SYS_getcwd, SYS_mkdirat, SYS_unlinkat, SYS_ppoll,
    // Threads, time and its own signals.
    SYS_futex, SYS_sched_yield, SYS_sched_getaffinity, SYS_clock_gettime, SYS_clock_nanosleep,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
];
#[cfg(target_arch = "x86_64")]
const OLDER: &[c_long] =
    &[SYS_arch_prctl, SYS_poll, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

pub(super) fn restrict() -> Result<(), Box<dyn Error>> {
    let bits = |mask: c_int| MaskedEq(mask.cast_unsigned().into());
    // Each is a call, one of its arguments, and a test that allows the call.
    let only_if = [
        // A thread, and no process.
        (SYS_clone, 0, bits(CLONE_THREAD), CLONE_THREAD),
        // As `abort` does.
        (SYS_tgkill, 0, Eq, std::process::id().cast_signed()),
        (SYS_prlimit64, 0, Eq, 0),
        (SYS_prctl, 0, Eq, PR_SET_NAME),
        (SYS_fcntl, 1, Eq, F_GETFD),
        // Before Linux 6.2, Landlock lets a file that is only opened to read be emptied.
        (SYS_openat, 2, bits(O_TRUNC), 0),
        (SYS_openat, 2, bits(O_ACCMODE), O_WRONLY),
        (SYS_openat, 2, bits(O_ACCMODE), O_RDWR),
    ];
    let mut rules = BTreeMap::from_iter(ALLOWED.iter().chain(OLDER).map(|&call| (call, vec![])));
    for (call, argument, test, value) in only_if {
        let value = value.cast_unsigned().into();
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
        rules.entry(call).or_default().push(SeccompRule::new(vec![condition])?);
    }
    // With this error, the C library tries the older call in the place of `clone3`.
    let refusal = SeccompAction::Errno(ENOSYS.cast_unsigned());
    let filter = SeccompFilter::new(rules, refusal, SeccompAction::Allow, ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
