//! What a row of the table says, and the macros that turn rows into code.

use crate::boundary::types::{GLenum, GLsizei, GLuint, c_void};

/// What a call does, which decides when the driver sees it. `driver/route.rs` has the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Changes state, and compiles into display lists.
    State,
    /// Gives a position, or a colour, a normal, texture coordinates or an edge flag. These are most
    /// of a frame's calls, and matter to glpick only in a pick or a list, or where it draws the picture.
    Vertex,
    /// Sets a generic attribute. That is state, but it may change between begin and end.
    Generic,
    /// Gives a name, a primitive or another part of one.
    Geometry,
    /// Gives primitives that a host's own shader could draw.
    Draw,
    /// Changes the framebuffer.
    Picture,
    /// Runs at once, even while a list is being compiled.
    Now,
    /// Draws something that glpick cannot follow.
    Reported,
    /// Changes, at once, state that a hit depends on and that glpick does not follow.
    Unfollowed,
    /// Needs no context, as GLU's own objects and arithmetic do not.
    Free,
    /// The handler alone decides what the driver sees.
    Own,
}

/// How a call starts or ends a draw, with the argument that decides whether glpick can follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawCall {
    /// `glBegin`, with its primitive mode.
    Begin(GLenum),
    End,
    /// `glNewList`, with its list mode.
    NewList(GLenum),
    EndList,
    /// `glCallList`, with the list's name.
    List(GLuint),
    /// `glCallLists`, with its arguments.
    Lists(GLsizei, GLenum, *const c_void),
    /// A call that changes the name stack, and so ends a record.
    Name,
    /// A call that sets the generic attribute of this index, which for 0 is to give a vertex.
    Generic(GLuint),
    /// A draw from the vertex arrays, with its primitive mode.
    Arrays(GLenum),
    /// A whole shape that uses no vertex array, such as `glRect`, or a raster position.
    Shape,
    /// No draw, but if true a call that must follow one: see `handover/settling.rs`.
    Settled(bool),
    /// No draw, but a call that writes to, or maps, the buffer object that is bound to this target.
    Write(GLenum),
    /// A call of the class [`Class::Reported`], with its name.
    Reported(&'static str),
}

/// Where the function behind a call comes from.
///
/// Loaders give an address for any name, so this is the only guide to what a context has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Compatibility contexts. On others the call is gone, or the legacy layer makes it itself.
    Old,
    /// Compatibility and core contexts.
    Desktop,
    /// Every context.
    All,
    /// The system's GLU, on compatibility contexts and interposed ones.
    Glu,
    /// The GLUT that the program has loaded.
    Glut,
    /// Nowhere: the call is glpick's alone.
    Ours,
}

/// One entry point. Types are spelled as in [`crate::types`].
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The name that programs call it by.
    pub name: &'static str,
    /// The names that extensions gave to the same call.
    pub aliases: &'static [&'static str],
    /// The name and type of each parameter.
    pub parameters: &'static [(&'static str, &'static str)],
    /// The type of the result, or nothing.
    pub result: &'static str,
    /// When the driver sees it.
    pub class: Class,
    /// Which drivers have it.
    pub reach: Reach,
    /// Whether glpick acts on it.
    pub handled: bool,
    /// The lines of its description, for glpick's own calls.
    pub doc: &'static [&'static str],
}

/// The rows of one file.
#[derive(Clone, Copy, Debug)]
pub struct Topic {
    /// Its heading in the headers and the manual.
    pub title: &'static str,
    /// Its entry points.
    pub rows: &'static [Row],
}

/// Makes the exported functions, the driver's functions and the [`Topic`] for rows of this form:
///
/// ```text
/// Class(draw) Reach name | alias(parameter: Type [extent]) -> Result where live => |c| handler;
/// ```
///
/// The call goes to the driver as its class and reach say, and then to the handler if there is
/// one, in which `?` sets a GL error. `draw` is the [`DrawCall`] of a call that starts or ends a
/// draw. An `extent` says how much a display list must copy from behind a pointer.
/// Where `live` is false, only a compatibility context takes the arguments. It may use the handler's `c`.
/// After `=> else` comes a handler that runs only where the driver lacks the call, and
/// after `=> ||` one that needs no context.
macro_rules! entry_points {
    ($topic:ident, $title:literal; $(
        $class:ident $(($draw:expr))? $reach:ident $name:ident $(| $alias:ident)*
        ($($parameter:ident: $type:ty $([$extent:expr])?),*) $(-> $result:ty)?
        $(where $live:expr)? $(=> |$c:ident| $handler:expr)? $(=> else |$d:ident| $fallback:expr)?
        $(=> || $free:expr)?;
    )*) => {
        pub(crate) const TOPIC: $crate::table::Topic = $crate::table::Topic {
            title: $title,
            rows: &[$($crate::table::Row {
                name: stringify!($name),
                aliases: &[$(stringify!($alias)),*],
                parameters: &[$((stringify!($parameter), stringify!($type))),*],
                result: stringify!($($result)?),
                class: $crate::table::Class::$class,
                reach: $crate::table::Reach::$reach,
                handled: !stringify!($($c)? $($d)? $($free)?).is_empty(),
                doc: &[],
            }),*],
        };

        #[doc(hidden)]
        #[macro_export]
        macro_rules! $topic {
            ($then:ident) => {
                $($then!($class $reach [$name $($alias)*] ($($parameter: $type),*) $(-> $result)?);)*
            };
        }

        /// The functions behind these rows, where the context has them.
        pub(crate) struct Functions {
            $(pub $name: Option<unsafe extern "system" fn($($type),*) $(-> $result)?>,)*
        }

        impl Functions {
            pub fn load(source: &$crate::driver::Source) -> Self {
                // SAFETY: each field has the type of the function that it is named for.
                unsafe {
                    Self {$(
                        $name: source.function(stringify!($name), $crate::table::Reach::$reach),
                    )*}
                }
            }
        }

        $(
            #[unsafe(export_name = concat!("glpick_", stringify!($name)))]
            #[allow(unused_assignments, unused_mut, unused_unsafe, unused_variables, reason = "rows differ")]
            #[allow(clippy::unit_arg, clippy::needless_question_mark, clippy::nonminimal_bool, clippy::overly_complex_bool_expr, reason = "rows differ")]
            unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
                use $crate::boundary::{current, traps::MaskedTraps};
                use $crate::table::{Class, DrawCall, Reach};
                const NAME: &str = stringify!($name);
                const CLASS: Class = Class::$class;
                const REACH: Reach = Reach::$reach;

                /// The whole way of a call. It is kept apart, so that the shortcut saves no registers.
                #[inline(never)]
                unsafe extern "system" fn routed($($parameter: $type),*) $(-> $result)? {
                    let draw = matches!(CLASS, Class::Reported).then_some(DrawCall::Reported(NAME))$(.or(Some($draw)))?;
                    // SAFETY: the caller keeps OpenGL's contract for this call's pointers. No borrow
                    // of the context lasts over the driver's call, from which GLU may call us back.
                    current::enter(NAME, move |this| unsafe {
                        let function = (*this).driver.$topic.$name;
                        // The system's GLU and GLUT call an interposed context back with all they do.
                        if matches!(REACH, Reach::Glu | Reach::Glut)
                            && let Some(function) = function.filter(|_| (*this).interposed.is_some())
                        {
                            return function($($parameter),*);
                        }
                        let mut answer = current::Answer::NONE;
                        // A vertex call does no arithmetic, and changes nothing about the routes.
                        let traps = (!matches!(CLASS, Class::Vertex)).then(|| {
                            (*this).shortcuts = Default::default();
                            MaskedTraps::new()
                        });
                        let draw = match draw {
                            Some(DrawCall::Write(target)) => {
                                (*this).note_write(target);
                                None
                            }
                            other => other,
                        };
                        let mirrored_draw = draw.filter(|_| (*this).mirrors());
                        mirrored_draw.inspect(|&draw| (*this).before_draw(draw));
                        if !matches!((CLASS, REACH), (Class::Own, _) | (_, Reach::Ours))
                            && let Some(function) = function
                            && ((*this).mirrors() || {
                                $(let $c = &mut *this;)?
                                true $(&& $live)?
                            })
                        {
                            let route = (*this).route(CLASS);
                            if route.now {
                                (*this).before_driver_call();
                                answer = function($($parameter),*);
                            }
                            if matches!(CLASS, Class::State | Class::Picture | Class::Generic) && route.later {
                                let ($($parameter,)*) = ($(
                                    $crate::driver::kept::Kept::new($parameter)$(.copying($extent, &*this))?,
                                )*);
                                (*this).record(CLASS, draw, Box::new(move || {
                                    function($($parameter.lend().argument),*);
                                }));
                            }
                        }
                        $(if function.is_none() {
                            answer = (*this).handle(|$d| Ok($fallback));
                        })?
                        let is_missing = matches!(REACH, Reach::Glu | Reach::Glut) && function.is_none();
                        if is_missing {
                            (*this).miss_toolkit_call(NAME, draw);
                        }
                        match CLASS {
                            Class::Reported => (*this).report_draw(NAME),
                            Class::Unfollowed => (*this).lose_track(NAME),
                            _ => {}
                        }
                        $(if !matches!(CLASS, Class::Draw) || (*this).takes_draw(NAME) {
                            answer = (*this).handle(|$c| Ok($handler));
                        })?
                        if is_missing {
                            (*this).gl.set_driver_draws_shapes(false);
                        }
                        mirrored_draw.inspect(|&draw| (*this).after_draw(draw));
                        traps.inspect(|traps| (*this).find_shortcuts(traps.were_on()));
                        answer
                    })
                }

                type Function = unsafe extern "system" fn($($type),*) $(-> $result)?;
                // SAFETY: that is the function's type, and the caller keeps its contract.
                unsafe {
                    if matches!(REACH, Reach::Glu) && let Some(whole) = $crate::driver::whole_glu::<Function>(NAME) {
                        return whole($($parameter),*);
                    }
                }
                $(if matches!(CLASS, Class::Free) {
                    let _traps = MaskedTraps::new();
                    // SAFETY: the caller keeps GLU's contract for this call's pointers.
                    return current::barrier(NAME, move || unsafe { $free });
                })?
                let may_skip_driver = stringify!($($d)?).is_empty()
                    && matches!((CLASS, REACH), (Class::Vertex | Class::Geometry | Class::State, Reach::Old));
                let draw: Option<DrawCall> = None$(.or(Some($draw)))?;
                // SAFETY: a current context is alive and this thread's alone, and the caller keeps
                // OpenGL's contract for this call's pointers.
                unsafe {
                    $(if may_skip_driver
                        && let Some(this) = current::get().as_mut()
                        && this.has_shortcut(CLASS, draw)
                    {
                        // Moved in, two floats would be stored apart and loaded together, which stalls.
                        return current::barrier(NAME, || this.handle(|$c| Ok($handler)));
                    })?
                    routed($($parameter),*)
                }
            }
        )*
    };
}

/// Makes the exported functions and the [`Topic`] for glpick's own calls.
macro_rules! own_calls {
    ($title:literal; $(
        $(#[doc = $doc:literal])*
        fn $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)? $body:block
    )*) => {
        pub(crate) const TOPIC: $crate::table::Topic = $crate::table::Topic {
            title: $title,
            rows: &[$($crate::table::Row {
                name: stringify!($name),
                aliases: &[],
                parameters: &[$((stringify!($parameter), stringify!($type))),*],
                result: stringify!($($result)?),
                class: $crate::table::Class::Own,
                reach: $crate::table::Reach::Ours,
                handled: true,
                doc: &[$($doc),*],
            }),*],
        };

        $(
            $(#[doc = $doc])*
            ///
            /// # Safety
            /// Each pointer must be what the description says that it is.
            #[unsafe(no_mangle)]
            pub unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
                let _traps = $crate::boundary::traps::MaskedTraps::new();
                $crate::boundary::current::barrier(stringify!($name), move || $body)
            }
        )*
    };
}
