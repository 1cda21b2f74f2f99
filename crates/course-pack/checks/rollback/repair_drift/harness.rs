//! Joins the student's file to its check.

use answer::Orchard;
use course_pack::checks::rollback::repair_drift::run;

pack_macros::harness!("rollback/repair-drift", |orders| {
    run(orders, Orchard::new, Orchard::tick, Orchard::picture)
});
