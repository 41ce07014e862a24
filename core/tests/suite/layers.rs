//! The source keeps to its layers.

#[test]
fn no_layer_uses_one_that_comes_after_it() {
    crate::layer_check::check();
}
