//! A body that moves freely among the walls.
