// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! The legacy layer's enumerations and constants. The numbers are those of `GL/gl.h` and `glext.h`.

use glpick::legacy::{self, AttribMask, Capability, MapTarget};
use glpick::{ClipDepth, Mode, Winding};

macro_rules! enumeration {
    ($type:ty { $($variant:ident = $number:literal,)* }) => {$(
        assert_eq!(const { <$type>::$variant.to_gl() }, $number);
        assert_eq!(const { <$type>::from_gl($number) }, Some(<$type>::$variant));
    )*};
}

macro_rules! constants {
    ($type:ident { $($name:ident = $number:literal,)* }) => {
        $(assert_eq!($type::$name, $type($number));)*
    };
}

#[test]
fn enumerations_have_opengls_numbers() {
    enumeration! { legacy::GlError {
        InvalidEnum = 0x0500, InvalidValue = 0x0501, InvalidOperation = 0x0502,
        StackOverflow = 0x0503, StackUnderflow = 0x0504, OutOfMemory = 0x0505,
    }}
    enumeration! { legacy::RenderMode {
        Render = 0x1C00, Feedback = 0x1C01, Select = 0x1C02,
    }}
    enumeration! { legacy::MatrixMode {
        Modelview = 0x1700, Projection = 0x1701, Texture = 0x1702, Color = 0x1800,
    }}
    enumeration! { legacy::ListMode {
        Compile = 0x1300, CompileAndExecute = 0x1301,
    }}
    enumeration! { legacy::Face {
        Front = 0x0404, Back = 0x0405, FrontAndBack = 0x0408,
    }}
    enumeration! { legacy::ShadeModel {
        Flat = 0x1D00, Smooth = 0x1D01,
    }}
    enumeration! { legacy::PolygonMode {
        Point = 0x1B00, Line = 0x1B01, Fill = 0x1B02,
    }}
    enumeration! { Mode {
        Points = 0x0000, Lines = 0x0001, LineLoop = 0x0002, LineStrip = 0x0003, Triangles = 0x0004,
        TriangleStrip = 0x0005, TriangleFan = 0x0006, Quads = 0x0007, QuadStrip = 0x0008,
        Polygon = 0x0009,
    }}
    enumeration! { Winding {
        Clockwise = 0x0900, CounterClockwise = 0x0901,
    }}
    enumeration! { ClipDepth {
        NegativeOneToOne = 0x935E, ZeroToOne = 0x935F,
    }}
    enumeration! { legacy::FeedbackType {
        Xy = 0x0600, Xyz = 0x0601, XyzColor = 0x0602, XyzColorTexture = 0x0603,
        XyzwColorTexture = 0x0604,
    }}
    enumeration! { legacy::FeedbackToken {
        PassThrough = 0x0700, Point = 0x0701, Line = 0x0702, Polygon = 0x0703, Bitmap = 0x0704,
        DrawPixel = 0x0705, CopyPixel = 0x0706, LineReset = 0x0707,
    }}
    enumeration! { legacy::LightParameter {
        Ambient = 0x1200, Diffuse = 0x1201, Specular = 0x1202, Position = 0x1203,
        SpotDirection = 0x1204, SpotExponent = 0x1205, SpotCutoff = 0x1206,
        ConstantAttenuation = 0x1207, LinearAttenuation = 0x1208, QuadraticAttenuation = 0x1209,
    }}
    enumeration! { legacy::LightModelParameter {
        LocalViewer = 0x0B51, TwoSide = 0x0B52, Ambient = 0x0B53,
    }}
    enumeration! { legacy::MaterialParameter {
        Ambient = 0x1200, Diffuse = 0x1201, Specular = 0x1202, Emission = 0x1600,
        Shininess = 0x1601, AmbientAndDiffuse = 0x1602,
    }}
    enumeration! { legacy::TexEnvMode {
        Modulate = 0x2100, Decal = 0x2101, Replace = 0x1E01, Add = 0x0104,
    }}
    enumeration! { legacy::Scalar {
        I8 = 0x1400, U8 = 0x1401, I16 = 0x1402, U16 = 0x1403, I32 = 0x1404, U32 = 0x1405,
        F32 = 0x1406, F64 = 0x140A,
    }}
}

#[test]
fn constants_have_opengls_numbers() {
    constants! { Capability {
        CLIP_PLANE0 = 0x3000, CULL_FACE = 0x0B44, LIGHTING = 0x0B50, LIGHT0 = 0x4000,
        COLOR_MATERIAL = 0x0B57, NORMALIZE = 0x0BA1, RESCALE_NORMAL = 0x803A, DEPTH_CLAMP = 0x864F,
        TEXTURE_1D = 0x0DE0, TEXTURE_2D = 0x0DE1, TEXTURE_3D = 0x806F, TEXTURE_CUBE_MAP = 0x8513,
        TEXTURE_RECTANGLE = 0x84F5, TEXTURE_GEN_S = 0x0C60, AUTO_NORMAL = 0x0D80,
        MAP1_COLOR_4 = 0x0D90, MAP2_COLOR_4 = 0x0DB0, FOG = 0x0B60, COLOR_SUM = 0x8458,
        POINT_SMOOTH = 0x0B10, POINT_SPRITE = 0x8861, LINE_SMOOTH = 0x0B20, LINE_STIPPLE = 0x0B24,
        POLYGON_SMOOTH = 0x0B41, POLYGON_STIPPLE = 0x0B42, POLYGON_OFFSET_POINT = 0x2A01,
        POLYGON_OFFSET_LINE = 0x2A02, POLYGON_OFFSET_FILL = 0x8037, ALPHA_TEST = 0x0BC0,
        BLEND = 0x0BE2, DITHER = 0x0BD0, INDEX_LOGIC_OP = 0x0BF1, COLOR_LOGIC_OP = 0x0BF2,
        DEPTH_TEST = 0x0B71, STENCIL_TEST = 0x0B90, SCISSOR_TEST = 0x0C11, MULTISAMPLE = 0x809D,
        SAMPLE_ALPHA_TO_COVERAGE = 0x809E, SAMPLE_ALPHA_TO_ONE = 0x809F, SAMPLE_COVERAGE = 0x80A0,
    }}
    constants! { AttribMask {
        CURRENT = 0x1, POINT = 0x2, LINE = 0x4, POLYGON = 0x8, LIGHTING = 0x40, FOG = 0x80,
        DEPTH_BUFFER = 0x100, STENCIL_BUFFER = 0x400, VIEWPORT = 0x800, TRANSFORM = 0x1000,
        ENABLE = 0x2000, COLOR_BUFFER = 0x4000, EVAL = 0x10000, LIST = 0x20000, TEXTURE = 0x40000,
        SCISSOR = 0x80000, MULTISAMPLE = 0x20000000, ALL = 0xFFFF_FFFF,
    }}
    assert_eq!(
        const { [Capability::clip_plane(2).0, Capability::light(2).0] },
        [0x3002, 0x4002u32]
    );

    use MapTarget::{
        Color4, Index, Normal, TexCoord1, TexCoord2, TexCoord3, TexCoord4, Vertex3, Vertex4,
    };
    let targets =
        [Color4, Index, Normal, TexCoord1, TexCoord2, TexCoord3, TexCoord4, Vertex3, Vertex4];
    assert_eq!(targets.map(MapTarget::components), [4usize, 1, 3, 1, 2, 3, 4, 3, 4]);
    for (number, target) in (0..).zip(targets) {
        assert_eq!(
            [Capability::map1(target).0, Capability::map2(target).0],
            [0x0D90 + number, 0x0DB0 + number]
        );
    }
}

#[test]
fn sizes_and_defaults_are_opengls() {
    assert_eq!(const { legacy::Scalar::I16.size() }, 2usize);
    assert_eq!(legacy::LightParameter::SpotDirection.len(), 3usize);
    assert_eq!(legacy::LightModelParameter::Ambient.len(), 4usize);
    assert_eq!(legacy::MaterialParameter::Shininess.len(), 1usize);
    assert_eq!(legacy::ShadeModel::default(), legacy::ShadeModel::Smooth);
    assert_eq!(legacy::FeedbackType::default(), legacy::FeedbackType::Xy);
}

#[test]
fn no_limit_has_fallen() {
    let limits: [(usize, usize); 9] = [
        (legacy::MAX_ATTRIB_DEPTH, 128),
        (legacy::MAX_MATRIX_DEPTH, 256),
        (legacy::MAX_LIGHTS, 8),
        (legacy::MAX_EVAL_ORDER, 30),
        (legacy::MAX_LIST_NESTING, 64),
        (legacy::MAX_LIST_CALLS, 1 << 26),
        (legacy::MAX_EVAL_POINTS, 1 << 22),
        (legacy::MAX_SHAPE_CELLS, 1 << 22),
        (legacy::MAX_SELECTION_WORDS, 1 << 26),
    ];
    for (limit, released) in limits {
        assert!(limit >= released, "{limit} is less than {released}");
    }
}
