//! `netplay` twice on this machine, through a relay that delays and drops.
#![allow(clippy::unwrap_used, reason = "this is all test code")]

use std::net::{SocketAddr, UdpSocket};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use rollback::{Court, Push};
use state_core::Dice;

const TICKS: u64 = 150;

fn socket() -> UdpSocket {
    UdpSocket::bind("127.0.0.1:0").unwrap()
}

/// It loses one message in five. The others take from 40 to 160 ms, and so change their order.
fn relay(from: UdpSocket, onward: UdpSocket, to: SocketAddr) {
    let (mut dice, mut bytes) = (Dice::new(0), [0; 4096]);
    loop {
        let Ok(length) = from.recv(&mut bytes) else { continue };
        if dice.roll(5) > 0 {
            let (message, onward) = (bytes[..length].to_vec(), onward.try_clone().unwrap());
            let delay = Duration::from_millis(40 + dice.roll(120) as u64);
            thread::spawn(move || {
                thread::sleep(delay);
                onward.send_to(&message, to)
            });
        }
    }
}

#[test]
fn both_end_as_the_game_with_no_network_does() {
    let relays = [socket(), socket()];
    let addresses = [socket(), socket()].map(|free| free.local_addr().unwrap());
    let machines = [0, 1].map(|player| {
        let [near, far] = [player, 1 - player].map(|it| relays[it].try_clone().unwrap());
        let (here, there) = (addresses[player].to_string(), near.local_addr().unwrap().to_string());
        thread::spawn(move || relay(near, far, addresses[1 - player]));
        let mut netplay = Command::new(env!("CARGO_BIN_EXE_netplay"));
        netplay.args([player.to_string(), here, there, format!("--robot={TICKS}")]);
        netplay.stdout(Stdio::piped()).spawn().unwrap()
    });

    let push = |tick, player| {
        [Push::Stay, Push::Up, Push::Down][Dice::new(2 * (tick / 3) + player).roll(3)]
    };
    let truth =
        (0..TICKS).fold(Court::START, |court, tick| court.step([push(tick, 0), push(tick, 1)]));
    for machine in machines {
        let printed = String::from_utf8(machine.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(printed.trim(), format!("{truth:?}"));
    }
}
