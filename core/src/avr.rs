//! Refuses the AVR builds that are known to give wrong mazes. No change to the source is a safe way
//! round these compiler bugs, because any multiplication or comparison of bytes can meet them.

// Rust shows an AVR's features only from 1.95 on, and every chip with room for a maze has this one.
#[cfg(not(target_feature = "addsubiw"))]
compile_error!(
    "on an AVR, compilers before Rust 1.95 give wrong mazes, and so does the nightly that avr-hal \
     pins. Set `channel = \"1.95\"` in rust-toolchain.toml, and build with RUSTC_BOOTSTRAP=1."
);

// LLVM saves the status register in `r0` to reach a far stack slot, even while `r0` holds a product.
#[cfg(target_feature = "mul")]
compile_error!(
    "on an AVR, the compiler's use of the `mul` instruction gives wrong mazes. Add \
     `\"-C\", \"target-feature=-mul\"` to `rustflags` in .cargo/config.toml. Then copy \
     firmware/avr/src/multiply.rs from mazegen's repository into your program as a module, and \
     add `#![feature(asm_experimental_arch)]` for it."
);
