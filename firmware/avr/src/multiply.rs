//! The multiplication that the compiler calls under `-C target-feature=-mul`.
//!
//! That flag avoids a bug of LLVM 22, which can overwrite `r0` between a `mul` and the use of its
//! result. libgcc has no `__mulqi3` or `__mulhi3` for chips with a multiplier, so they are here.
//!
//! It needs `#![feature(asm_experimental_arch)]`. Use it only on a chip with a multiplier, such as
//! an ATmega: the others do not have the bug, and cannot run these instructions.

// r25:r24 *= r23:r22. The low byte of the product depends only on the low bytes, so one routine
// serves for 8 bits and for 16. The flag makes the assembler refuse `mul`, so it is in hex.
core::arch::global_asm!(
    ".global __mulqi3, __mulhi3",
    "__mulqi3:",
    "__mulhi3:",
    ".word 0x9f96", // mul r25, r22
    "mov r25, r0",
    ".word 0x9f87", // mul r24, r23
    "add r25, r0",
    ".word 0x9f86", // mul r24, r22
    "mov r24, r0",
    "add r25, r1",
    "clr r1", // Compiled code expects zero here.
    "ret",
);
