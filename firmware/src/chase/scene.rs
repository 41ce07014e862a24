//! One frame of the game, from which any strip of the screen can be painted.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use mazegen::draw::{Style, View};
use mazegen::{CellSet, Maze};

use super::art::row_of;
use super::board::Capacity;
use super::game::Game;
use super::layout::Layout;
use super::sprite::Sprite;
use super::status::Status;
use super::strip::{Color, Strip};

const PELLET_COLOR: Rgb888 = Rgb888::new(0xff, 0xd8, 0xb0);
const DOOR_COLOR: Rgb888 = Rgb888::new(0xff, 0x80, 0xe0);

/// A copy of all that shows, so that the game can move on while a frame is being sent.
pub struct Scene {
    pub maze: Maze<Capacity>,
    pub pellets: CellSet<Capacity>,
    pub sprites: [Sprite; 5],
    pub status: Status,
}

impl Scene {
    pub fn of(game: &Game, layout: &Layout) -> Self {
        Self {
            maze: game.board.maze.clone(),
            pellets: game.board.pellets.clone(),
            sprites: Sprite::all_in(game, layout),
            status: layout.status.text_for(game),
        }
    }

    /// Paints every pixel of the strip, from the walls up to the sprites.
    pub fn paint(&self, layout: &Layout, strip: &mut Strip<'_, impl Color>) {
        self.paint_walls(layout, strip);
        layout.status.paint(&self.status, strip);
        // A sprite in the tunnel is cut off at the board's edge.
        strip.clip = strip.area.intersection(&layout.board);
        if strip.clip.is_zero_sized() {
            return;
        }
        let Layout { art, plan, .. } = layout;
        let door = layout.cell(plan.house.door()).translate(Point::new(0, -i32::from(art.wall)));
        strip.stamp(door, DOOR_COLOR, &|y| row_of(art.door, y));
        let corners = plan.corners();
        for cell in layout.cells_in(strip.clip).filter(|&cell| self.pellets.contains(cell)) {
            let pellet = if corners.contains(&cell) { art.power_pellet } else { art.pellet };
            strip.stamp(layout.cell(cell), PELLET_COLOR, &|y| row_of(pellet, y));
        }
        for sprite in &self.sprites {
            for place in sprite.places(layout) {
                if strip.touches(place) {
                    sprite.paint(place, art, strip);
                }
            }
        }
    }

    /// This also paints all that is off the board black.
    fn paint_walls<P: Color>(&self, layout: &Layout, strip: &mut Strip<'_, P>) {
        let style = Style::arcade().with_sizes(layout.art.side, layout.art.wall);
        let view = View::new(&self.maze, style, layout.board).with_tunnels(layout.plan.tunnels);
        let rows = strip.pixels.chunks_mut(strip.area.size.width as usize);
        for (y, row) in (strip.area.top_left.y..).zip(rows) {
            view.fill_row(&self.maze, Point::new(strip.area.top_left.x, y), row);
        }
    }
}
