//! What a tick tells the caller.

/// What happened in one tick of [`Chase`](super::Chase), for sound or a high score. Several things
/// can happen at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Events {
    /// The player ate a pellet of either kind.
    pub pellet: bool,
    /// That pellet was a power pellet.
    pub power_pellet: bool,
    /// The player ate a ghost.
    pub ghost: bool,
    /// A ghost caught the player, who lost a life.
    pub death: bool,
    /// A new board is up. The first level of a game counts too.
    pub new_level: bool,
    /// The game has ended. Its score stays for four seconds.
    pub game_over: bool,
}

impl Events {
    /// The default, for a `const fn`.
    pub(super) const NONE: Self = Self {
        pellet: false,
        power_pellet: false,
        ghost: false,
        death: false,
        new_level: false,
        game_over: false,
    };
}
