//! Scenarios on real Kubernetes. `tests/run` starts the cluster; those named `real_*` need the real Karmada.

/// A test that a plain `cargo test` reports as ignored, with the reason.
macro_rules! scenarios {
    ($(fn $name:ident() $body:block)*) => {
        $(#[test]
        #[ignore = "needs the test cluster: use tests/run"]
        fn $name() $body)*
    };
}

mod access;
mod air_gap;
mod backup;
mod certificates;
mod faults;
mod health;
mod hosts;
mod install;
mod logins;
mod members;
mod moving;
mod operator;
mod removal;
mod secrecy;
mod shapes;
mod support;
mod terminal;
mod upgrade;
