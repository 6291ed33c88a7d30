//! Which engine runs: the caller's word, then `GLPICK_ENGINE`, and never a quiet substitute.

use glpick::{Engine, Error, Profile, Result, Selector};

use crate::support::contexts::open;
use crate::support::isolation::in_own_process;
use crate::support::unit_volume::{hit_at, select};

/// Checks what `Auto` becomes with GL and without it, and that a named engine stays as it is.
fn check_under(setting: &str, with_gl: Result<Engine>, without_gl: Result<Engine>) {
    in_own_process(&[("GLPICK_ENGINE", setting)], || {
        let context = open(Profile::Core);
        let gl = Some(context.gl());
        let engine_that_runs = |gl, engine| {
            let mut selector = Selector::new(gl, engine)?;
            let hits = select(&mut selector, |pass| hit_at(pass, 0.5))?;
            assert_eq!(hits.len(), 1);
            assert_eq!(hits.stats().readbacks > 0, selector.engine() == Engine::Gpu);
            Ok(selector.engine())
        };
        assert_eq!(engine_that_runs(gl, Engine::Auto), with_gl);
        assert_eq!(engine_that_runs(None, Engine::Auto), without_gl);
        assert_eq!(engine_that_runs(gl, Engine::Cpu), Ok(Engine::Cpu));
        assert_eq!(engine_that_runs(gl, Engine::Gpu), Ok(Engine::Gpu));
        assert_eq!(engine_that_runs(None, Engine::Gpu), Err(Error::EngineNeedsGl));
    });
}

#[test]
fn auto_takes_the_cpu_engine_with_gl_or_without() {
    check_under("auto", Ok(Engine::Cpu), Ok(Engine::Cpu));
}

#[test]
fn the_variable_can_ask_for_the_cpu_engine() {
    check_under("cpu", Ok(Engine::Cpu), Ok(Engine::Cpu));
}

#[test]
fn the_variable_can_ask_for_the_gpu_engine_which_is_an_error_with_no_gl() {
    check_under("gpu", Ok(Engine::Gpu), Err(Error::EngineNeedsGl));
}

#[test]
fn an_unknown_engine_in_the_variable_is_an_error() {
    let unknown = Err(Error::UnknownEngine("vulkan".into()));
    check_under("vulkan", unknown.clone(), unknown);
}
