// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! A host's own vertex arrays, through its own shaders.

use glpick::glow::{self, HasContext};
use glpick::host::{HostDraw, HostProgram, IndexType, InstanceNames};
use glpick::{Engine, Error, Gl, Hits, IdPicker, Mode, Pass, Region, Result, Selector};

use super::{CENTRE, SQUARE, assert_near, names, on_core_and_es, view};

/// Instance 0 is at z = `first`, and each next one a unit nearer.
const VERTEX: &str = "
    in vec3 position;
    uniform float first;
    void main() {
        gl_Position = vec4(position.xy, first - float(gl_InstanceID), 1.0);
    #ifdef GLPICK
        glpick_clip(0, 1.0);
    #endif
    }";

/// The square, with the indices 0 to 3 in one type.
fn upload(gl: &Gl, kind: IndexType) -> glow::VertexArray {
    let positions: Vec<u8> =
        SQUARE.as_flattened().iter().flat_map(|number| number.to_ne_bytes()).collect();
    let indices: Vec<u8> = match kind {
        IndexType::U8 => (0..4).collect(),
        IndexType::U16 => (0..4).flat_map(u16::to_ne_bytes).collect(),
        IndexType::U32 => (0..4).flat_map(u32::to_ne_bytes).collect(),
    };
    let gl: &glow::Context = gl.glow();
    // SAFETY: the context is current, and the attribute lies within its buffer.
    unsafe {
        let array = gl.create_vertex_array().unwrap();
        gl.bind_vertex_array(Some(array));
        for (target, bytes) in
            [(glow::ARRAY_BUFFER, positions), (glow::ELEMENT_ARRAY_BUFFER, indices)]
        {
            gl.bind_buffer(target, Some(gl.create_buffer().unwrap()));
            gl.buffer_data_u8_slice(target, &bytes, glow::STATIC_DRAW);
        }
        gl.enable_vertex_attrib_array(0);
        gl.vertex_attrib_pointer_f32(0, 3, glow::FLOAT, false, 12, 0);
        gl.bind_vertex_array(None);
        array
    }
}

fn pick(mut pass: Pass<'_>, draw: &HostDraw<'_>) -> Result<Hits> {
    pass.draw_host(draw)?;
    pass.finish()
}

#[test]
fn instances_are_picked_where_the_shader_puts_them() -> Result<()> {
    on_core_and_es(|context| {
        let gl = context.gl();
        let program =
            HostProgram::with_attributes(gl, VERTEX, "void main() {}", &[("position", 0)])?;
        let handle: glow::Program = program.handle();
        assert_eq!(handle.0.get(), program.raw_handle());
        // SAFETY: the context is current, and the program is linked.
        unsafe {
            gl.glow().use_program(Some(handle));
            gl.glow().uniform_1_f32(gl.glow().get_uniform_location(handle, "first").as_ref(), 0.5);
            gl.glow().use_program(None);
        }
        let (mut picker, mut selector) = (IdPicker::new(gl), Selector::new(Some(gl), Engine::Cpu)?);

        let arrays = HostDraw::arrays(&program, upload(gl, IndexType::U8), Mode::TriangleFan, 0..4)
            .with_base_vertex(0);
        let draw = arrays.clone().instanced(2, InstanceNames::From(10));
        let seen = pick(picker.begin(&view(), Region::at(CENTRE))?, &draw)?;
        assert_eq!(names(&seen), [[11]]);
        assert_eq!(seen.nearest().unwrap().visible.unwrap().instance, 1);

        assert_eq!(InstanceNames::default(), InstanceNames::Shared);
        let draw = arrays.instanced(2, InstanceNames::Shared);
        let shared = pick(selector.begin(&view(), Region::at(CENTRE))?, &draw)?;
        assert_near(shared.nearest().unwrap().min_depth.0, 0.25);
        assert_near(shared.nearest().unwrap().max_depth.0, 0.75);

        for kind in [IndexType::U8, IndexType::U16, IndexType::U32] {
            let draw =
                HostDraw::elements(&program, upload(gl, kind), Mode::TriangleFan, 4, kind, 0)
                    .with_primitive_restart()
                    .instanced(2, InstanceNames::Table(std::sync::Arc::from([7, 5])));
            assert_eq!(
                names(&pick(selector.begin(&view(), Region::at(CENTRE))?, &draw)?),
                [[7], [5]]
            );
        }
        Ok(())
    })
}

#[test]
fn a_bad_shader_is_refused() -> Result<()> {
    on_core_and_es(|context| {
        let loose = HostProgram::new(context.gl(), VERTEX, None).err();
        assert_eq!(loose, Some(Error::AttributeWithoutLocation("position".into())));
        assert!(matches!(
            HostProgram::new(context.gl(), "void main() { nonsense }", None),
            Err(Error::Shader { .. })
        ));
        Ok(())
    })
}
