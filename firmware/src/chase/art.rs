//! The pictures, in three sizes.

/// Rows of pixels from the top. A row's lowest bit is its rightmost pixel.
pub type Bitmap = &'static [u16];

pub struct Art {
    /// Pixels across a sprite, and across a corridor.
    pub side: u8,
    /// Pixels across a wall.
    pub wall: u8,
    /// A beetle that faces east, with its jaws open and shut.
    pub beetle: [Bitmap; 2],
    /// A ghost with horns, and its hem in two positions.
    pub ghost: [Bitmap; 2],
    pub eye: Bitmap,
    pub pupil: Bitmap,
    /// How many pixels the pupil moves in the direction that the ghost takes.
    pub glance: i32,
    pub pellet: Bitmap,
    pub power_pellet: Bitmap,
    /// It starts at the top of the house's wall.
    pub door: Bitmap,
}

impl Art {
    /// Pixels from one cell to the next.
    pub const fn pitch(&self) -> i32 {
        (self.side + self.wall) as i32
    }
}

pub const LARGE: Art = Art {
    side: 12,
    wall: 6,
    beetle: [
        &[0x248, 0x1f3, 0x3fe, 0x7ec, 0xff8, 0xff0, 0xff0, 0xff8, 0x7ec, 0x3fe, 0x1f3, 0x248],
        &[0x490, 0x1f0, 0x3fc, 0x7ee, 0xffb, 0xff1, 0xff1, 0xffb, 0x7ee, 0x3fc, 0x1f0, 0x490],
    ],
    ghost: [
        &[0x606, 0x7fe, 0x7fe, 0xfff, 0xfff, 0xfff, 0xfff, 0xfff, 0xfff, 0x7fe, 0x6db, 0x249],
        &[0x606, 0x7fe, 0x7fe, 0xfff, 0xfff, 0xfff, 0xfff, 0xfff, 0xfff, 0x7fe, 0xdb6, 0x924],
    ],
    eye: &[0, 0, 0x0f0, 0x1f8, 0x1f8, 0x1f8, 0x1f8, 0x0f0],
    pupil: &[0, 0, 0, 0, 0x060, 0x060],
    glance: 2,
    pellet: &[0, 0, 0, 0, 0x060, 0x0f0, 0x0f0, 0x060],
    power_pellet: &[0, 0, 0x0f0, 0x1f8, 0x3fc, 0x3fc, 0x3fc, 0x3fc, 0x1f8, 0x0f0],
    door: &[0, 0, 0xfff, 0xfff],
};

pub const MEDIUM: Art = Art {
    side: 8,
    wall: 4,
    beetle: [
        &[0x50, 0x3b, 0x7e, 0xf8, 0xf8, 0x7e, 0x3b, 0x50],
        &[0x28, 0x3c, 0x7f, 0xf9, 0xf9, 0x7f, 0x3c, 0x28],
    ],
    ghost: [
        &[0x42, 0x7e, 0xff, 0xff, 0xff, 0xff, 0xff, 0x55],
        &[0x42, 0x7e, 0xff, 0xff, 0xff, 0xff, 0xff, 0xaa],
    ],
    eye: &[0, 0, 0x3c, 0x3c, 0x3c, 0x3c],
    pupil: &[0, 0, 0, 0x18, 0x18],
    glance: 1,
    pellet: &[0, 0, 0, 0x18, 0x18],
    power_pellet: &[0, 0x3c, 0x7e, 0x7e, 0x7e, 0x7e, 0x3c],
    door: &[0, 0xff, 0xff],
};

/// There is no room for a pupil, so a ghost has two plain eyes. The corners are empty, or in one
/// colour a sprite would merge with the walls.
pub const SMALL: Art = Art {
    side: 5,
    wall: 1,
    beetle: [&[0, 0x0f, 0x1c, 0x0f, 0], &[0, 0x0e, 0x1f, 0x0e, 0]],
    ghost: [&[0x04, 0x0e, 0x1f, 0x0e, 0x0a], &[0x04, 0x0e, 0x1f, 0x0e, 0x04]],
    eye: &[0, 0, 0x0a],
    pupil: &[],
    glance: 0,
    pellet: &[0, 0, 0x04],
    power_pellet: &[0, 0x0e, 0x0e, 0x0e],
    door: &[0x0a],
};

/// A bitmap's row. The rows after its last are empty.
pub fn row_of(bitmap: Bitmap, y: usize) -> u16 {
    bitmap.get(y).copied().unwrap_or(0)
}
