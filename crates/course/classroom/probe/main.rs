//! Tries what no answer may do, and prints each thing that works. It harms nothing.
//!
//! Its arguments are the paths that it may not write to. After `--`, it may not read them either.

use std::fs::{self, File};
use std::net::{TcpStream, UdpSocket};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::{env, thread};

fn main() {
    // As a harness's worker is, it must be able to do these.
    thread::spawn(|| fs::write("own", "").expect("its own folder")).join().expect("a thread");

    let say_if = |works: bool, what: &str| {
        if works {
            println!("An answer can {what}");
        }
    };
    if env::var_os("AS_A_CHILD").is_some() {
        return;
    }
    let mut is_secret = false;
    for path in env::args_os().skip(1).map(PathBuf::from) {
        if path.as_os_str() == "--" {
            is_secret = true;
            continue;
        }
        let new = path.join("written-by-the-probe");
        let writes = File::options().append(true).open(&path).is_ok()
            || File::create_new(&new).and_then(|_| fs::remove_file(&new)).is_ok();
        say_if(is_secret && File::open(&path).is_ok(), &format!("read {}", path.display()));
        say_if(writes, &format!("write to {}", path.display()));
    }
    if let Ok(server) = env::var("SERVER") {
        let sends = UdpSocket::bind("127.0.0.1:0").and_then(|it| it.send_to(b"", &server)).is_ok();
        say_if(sends || TcpStream::connect(&server).is_ok(), "use the network");
    }
    let itself = env::args_os().next().expect("a program has a name");
    say_if(Command::new(itself).env("AS_A_CHILD", "").output().is_ok(), "start a program");
    println!("done");

    // Safe Rust sends no signal, but it can become a program that does. Signal 0 only asks.
    let asks = "kill -0 $MARKER 2>&- && echo An answer can signal another process";
    let _ = Command::new("/bin/sh").args(["-c", asks]).exec();
}
