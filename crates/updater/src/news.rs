//! Tells the student what has changed for them.

use crate::install::Installed;
use crate::plan::{Plan, Task};

const MOST_FILES_NAMED: usize = 20;

pub(crate) fn of(plan: &Plan, installed: &Installed) -> String {
    let ids = |wanted: Task| {
        Vec::from_iter(plan.tasks.iter().filter(|(_, it)| *it == wanted).map(|(id, _)| id.clone()))
    };
    let changed = plan.tasks.iter().filter_map(|(id, task)| match task {
        Task::Changed(starter) => Some(format!("{id:33}{starter}")),
        _ => None,
    });
    let mut news = list("New exercises", ids(Task::New));
    news += &list("You had not begun these, so they have their new starters", ids(Task::Refreshed));
    news += &list(
        "These tasks changed. Your answers are as they were, so read each new task",
        changed.collect(),
    );
    news += &list(
        "These passes need checking again, which `cargo course` does next time",
        installed.outdated.clone(),
    );
    let mut kept = Vec::from_iter(plan.to_back_up.iter().take(MOST_FILES_NAMED).cloned());
    let more = plan.to_back_up.len() - kept.len();
    kept.extend((more > 0).then(|| format!("and {more} more")));
    let heading = "These files were replaced or removed. Any change of yours to them is kept in";
    news + &list(&format!("{heading} {}", installed.backup), kept)
}

fn list(heading: &str, lines: Vec<String>) -> String {
    let lines: String = lines.iter().map(|line| format!("  {}\n", line.escape_debug())).collect();
    if lines.is_empty() { lines } else { format!("\n{heading}:\n{lines}") }
}
