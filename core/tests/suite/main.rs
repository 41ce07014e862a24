//! Tests of the public API, in one binary.

mod algorithm_list;
mod algorithms;
mod analysis;
mod arcade;
mod capacity;
mod chase;
mod cost_maps;
#[cfg(feature = "embedded-graphics")]
mod drawing;
#[cfg(feature = "embedded-graphics")]
mod drawing_parts;
#[cfg(feature = "embedded-graphics")]
mod drawing_properties;
mod dungeon_vectors;
mod dungeons;
mod editing;
mod endless;
mod game_vectors;
mod golden;
mod layer_check;
mod layers;
mod moving;
mod moving_reference;
mod moving_vectors;
mod oracle;
mod packed;
#[cfg(feature = "embedded-graphics")]
mod panel;
mod patterns;
mod plain_text;
mod properties;
#[cfg(feature = "embedded-graphics")]
mod reference_drawing;
#[cfg(feature = "embedded-graphics")]
mod roguelike;
mod roguelike_vectors;
mod routes;
mod rules;
mod saving;
mod searching;
mod settings;
mod sight;
mod stepping;
mod stocking;
mod support;
mod tunnels;
mod vectors;
