//! One frame of the game, from which any part of the screen can be painted.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use mazegen::draw::{Style, View};
use mazegen::{CellSet, Tunnels};

use super::art::row_of;
use super::board::{Capacity, Maze};
use super::game::Game;
use super::layout::Layout;
use super::sprite::Sprite;
use super::stamp::{Buffer, Color, Stamper};
use super::status::Status;

const PELLET_COLOR: Rgb888 = Rgb888::new(0xff, 0xd8, 0xb0);
const DOOR_COLOR: Rgb888 = Rgb888::new(0xff, 0x80, 0xe0);

/// A copy of all that shows, so that the game can move on while a frame is being sent.
pub struct Scene {
    pub maze: Maze,
    pub pellets: CellSet<Capacity>,
    pub sprites: [Sprite; 5],
    pub status: Status,
}

impl Scene {
    pub fn of(game: &Game, layout: &Layout) -> Self {
        Self {
            maze: game.board.ways(),
            pellets: game.board.pellets.clone(),
            sprites: Sprite::all_in(game, layout),
            status: layout.status.text_for(game),
        }
    }

    /// The view of the walls. It paints all that is off the board black.
    pub fn view<P: Color>(&self, layout: &Layout) -> View<P, Tunnels> {
        let style = Style::arcade().with_sizes(layout.art.side, layout.art.wall);
        View::new(&self.maze, style, layout.board)
    }

    /// Paints all the rest on a strip or a page of the walls.
    pub fn paint(&self, layout: &Layout, buffer: &mut impl Buffer) {
        let area = buffer.bounding_box();
        layout.status.paint(&self.status, &mut Stamper::new(buffer, area));
        // A sprite in the tunnel is cut off at the board's edge.
        let clip = area.intersection(&layout.board);
        if clip.is_zero_sized() {
            return;
        }
        let stamper = &mut Stamper::new(buffer, clip);
        let Layout { art, plan, .. } = layout;
        let door = layout.cell(plan.house.door()).translate(Point::new(0, -i32::from(art.wall)));
        stamper.stamp(door, DOOR_COLOR, &|y| row_of(art.door, y));
        let corners = plan.corners();
        for cell in layout.cells_in(clip).filter(|&cell| self.pellets.contains(cell)) {
            let pellet = if corners.contains(&cell) { art.power_pellet } else { art.pellet };
            stamper.stamp(layout.cell(cell), PELLET_COLOR, &|y| row_of(pellet, y));
        }
        for sprite in &self.sprites {
            for place in sprite.places(layout) {
                if stamper.touches(place) {
                    sprite.paint(place, art, stamper);
                }
            }
        }
    }
}
