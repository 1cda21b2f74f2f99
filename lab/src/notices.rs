//! A notice goes once the player has played on for a while.

use std::time::Duration;

use bevy::prelude::*;
use session::Run;

use crate::board::Shown;
use crate::screen::{Notice, Screen};
use crate::workbench::Workbench;

const LIFETIME: Duration = Duration::from_secs(8);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, grow_old);
}

fn grow_old(
    (time, shown): (Res<Time<Real>>, Single<&Shown>),
    (mut screen, mut workbench): (ResMut<Screen>, ResMut<Workbench>),
    mut notice: Local<(Option<Notice>, Duration)>,
) {
    if notice.0 != screen.notice {
        *notice = (screen.notice.clone(), Duration::ZERO);
    }
    if shown.report.run != Run::Running {
        return;
    }
    notice.1 += time.delta();
    screen.notice.take_if(|_| notice.1 > LIFETIME);
    workbench.played_since_the_news += time.delta();
}

pub(crate) fn is_news_old(workbench: &Workbench) -> bool {
    workbench.played_since_the_news > LIFETIME
}
