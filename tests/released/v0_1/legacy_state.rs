// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! The state that the legacy layer keeps.

use glpick::Result;
use glpick::glam::{DMat4, DVec3};
use glpick::legacy::{
    AttribMask, Capability, Context, Face, GlError, LightModelParameter, LightParameter,
    MaterialParameter, MatrixMode, RenderMode, ShadeModel, TexEnvMode, Value, project, unproject,
};

use super::{assert_at, moved};

#[test]
fn matrices_are_those_of_the_specification() -> Result<()> {
    type Case = (fn(&mut Context), [f64; 3]);
    // What each makes of the point (1, 0, −2).
    let cases: [Case; 10] = [
        (|gl| gl.translate(1.0, 2.0, 3.0), [2.0, 2.0, 1.0]),
        (|gl| gl.scale(2.0, 3.0, 4.0), [2.0, 0.0, -8.0]),
        (|gl| gl.rotate(90.0, 0.0, 0.0, 1.0), [0.0, 1.0, -2.0]),
        (|gl| gl.load_matrix(moved(0.0, 1.0, 0.0)), [1.0, 1.0, -2.0]),
        (|gl| gl.mult_matrix(moved(0.0, 1.0, 0.0).to_cols_array()), [1.0, 1.0, -2.0]),
        (|gl| gl.frustum(-1.0, 1.0, -1.0, 1.0, 1.0, 3.0), [0.5, 0.0, 0.5]),
        (|gl| gl.perspective(90.0, 2.0, 1.0, 3.0), [0.25, 0.0, 0.5]),
        (|gl| gl.ortho(0.0, 4.0, 0.0, 2.0, 1.0, 3.0), [-0.5, -1.0, 0.0]),
        (|gl| gl.ortho_2d(0.0, 4.0, 0.0, 2.0), [-0.5, -1.0, 2.0]),
        (|gl| gl.look_at([0.0, 0.0, 5.0], DVec3::ZERO, DVec3::Y), [1.0, 0.0, -7.0]),
    ];
    let mut gl = Context::new(None)?;
    for mode in [MatrixMode::Modelview, MatrixMode::Projection, MatrixMode::Texture] {
        gl.matrix_mode(mode);
        for (call, expected) in cases {
            gl.load_identity();
            call(&mut gl);
            assert_at(gl.get_matrix(mode).project_point3(DVec3::new(1.0, 0.0, -2.0)), expected);
        }
    }

    let (shift, viewport) = (moved(0.5, 0.0, 0.0), [0, 0, 100, 100]);
    assert_at(project([0.0; 3], shift, DMat4::IDENTITY, viewport).unwrap(), [75.0, 50.0, 0.5]);
    assert_at(unproject([75.0, 50.0, 0.5], shift, DMat4::IDENTITY, viewport).unwrap(), [0.0; 3]);
    Ok(())
}

#[test]
fn lighting_is_kept_pushed_and_popped() -> Result<()> {
    let mut gl = Context::new(None)?;
    let colour = [0.25, 0.5, 0.75, 1.0];
    gl.light(1, LightParameter::Diffuse, &colour);
    gl.light_model(LightModelParameter::Ambient, &colour);
    gl.material(Face::FrontAndBack, MaterialParameter::Emission, &colour);
    gl.color_material(Face::Back, MaterialParameter::Specular);
    gl.tex_env_mode(TexEnvMode::Decal);
    gl.point_size(3.0);
    assert_eq!(gl.get_light(1, LightParameter::Diffuse), Some(colour));
    assert_eq!(gl.get_material(Face::Back, MaterialParameter::Emission), Some(colour));
    assert_eq!(gl.get_tex_env_mode(), TexEnvMode::Decal);

    const POINT_SIZE: u32 = 0x0B11;
    const LIGHT_MODEL_AMBIENT: u32 = 0x0B53;
    const SHADE_MODEL: u32 = 0x0B54;
    let ambient: Value = gl.get(LIGHT_MODEL_AMBIENT).unwrap();
    assert_eq!(*ambient, colour.map(f64::from));
    assert!(gl.get(POINT_SIZE).unwrap().integers().eq([3i32]));

    gl.push_attrib(AttribMask::LIGHTING | AttribMask::ENABLE);
    gl.shade_model(ShadeModel::Flat);
    gl.enable(Capability::light(1));
    assert!(
        gl.is_enabled(Capability(0x4001)) && gl.get(SHADE_MODEL).unwrap().integers().eq([0x1D00])
    );
    gl.pop_attrib();
    assert!(
        !gl.is_enabled(Capability(0x4001)) && gl.get(SHADE_MODEL).unwrap().integers().eq([0x1D01])
    );
    assert_eq!(gl.get_error(), None);
    Ok(())
}

#[test]
fn misuse_sets_the_error_that_the_specification_names() -> Result<()> {
    type Case = (fn(&mut Context), GlError);
    let cases: [Case; 6] = [
        (Context::pop_matrix, GlError::StackUnderflow),
        (Context::pop_attrib, GlError::StackUnderflow),
        (Context::end, GlError::InvalidOperation),
        (|gl| _ = gl.render_mode(RenderMode::Select), GlError::InvalidOperation),
        (|gl| gl.frustum(-1.0, 1.0, -1.0, 1.0, 0.0, 1.0), GlError::InvalidValue),
        (|gl| gl.enable(Capability::light(0xFFF)), GlError::InvalidEnum),
    ];
    let mut gl = Context::new(None)?;
    for (call, error) in cases {
        call(&mut gl);
        assert_eq!([gl.get_error(), gl.get_error()], [Some(error), None]);
    }
    Ok(())
}
