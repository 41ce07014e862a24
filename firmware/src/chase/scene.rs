//! One frame of the game, from which any part of the screen can be painted.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::{Style, View};
use mazegen::{Cell, CellSet, Tunnels};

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
            maze: game.board.maze.clone(),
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
        self.paint_pellets(layout, clip, stamper);
        for sprite in &self.sprites {
            for place in sprite.places(layout) {
                if stamper.touches(place) {
                    sprite.paint(place, art, stamper);
                }
            }
        }
    }

    #[inline(never)]
    fn paint_pellets(&self, layout: &Layout, clip: Rectangle, stamper: &mut Stamper<impl Buffer>) {
        let (Layout { art, plan, .. }, (columns, rows)) = (layout, layout.cells_in(clip));
        let paint = |stamper: &mut Stamper<_>, cell, bitmap| {
            if self.pellets.contains(cell) {
                stamper.stamp(layout.cell(cell), PELLET_COLOR, &|y| row_of(bitmap, y));
            }
        };
        for y in rows {
            // Most strips miss the pellets of a row, which saves a look at each cell.
            if stamper.crosses(layout.cell(Cell::new(0, y)).top_left.y, art.pellet) {
                columns.clone().for_each(|x| paint(stamper, Cell::new(x, y), art.pellet));
            }
            // A power pellet covers the small one.
            for corner in plan.corners().into_iter().filter(|corner| corner.y == y) {
                paint(stamper, corner, art.power_pellet);
            }
        }
    }
}
