//! The real systems, with no window and with time moved by hand.

mod controls;
mod files;
mod keeping;
mod links;
mod meaning;
mod microscope;
mod model;
mod music;
mod own_app;
mod resting;
mod rig;
mod settings;
mod sound;
mod switching;
mod time_bar;
mod touch;
mod views;
mod wiring;
mod workbench;
