//! Runs a windowed program on an X server of its own, and works its mouse and keyboard.
//!
//! Needs `Xvfb` and `xdotool`, and nothing else from the tests. There is no window manager, so a
//! window has no frame and takes any size that it is given.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Asks `probe` until it has an answer, and panics if `what` never comes.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = probe() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(25));
    }
}

/// A private X server with one 1280×1024 screen. It stops when dropped.
pub struct Xvfb {
    server: Child,
    display: String,
    /// Where the server keeps its screen as a file.
    folder: PathBuf,
}

impl Xvfb {
    /// Starts a server on a free display number, so that tests can run side by side.
    pub fn start() -> Self {
        static STARTED: AtomicU32 = AtomicU32::new(0);
        let serial = STARTED.fetch_add(1, Ordering::Relaxed);
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join(format!("xvfb-{}-{serial}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();

        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1280x1024x24"])
            .args(["-nolisten", "tcp", "-noreset", "-fbdir"])
            .arg(&folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb must be installed; `make test` does that");
        // The server names its display once it is ready for clients.
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let xvfb = Self { server, display: format!(":{}", number.trim()), folder };
        assert!(!number.is_empty(), "Xvfb stopped before it opened a display");
        xvfb
    }

    /// Points `command` at this server and no other.
    pub fn attach<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET")
    }

    /// Starts `command`, waits for a window whose title matches `title`, and gives it the keyboard.
    pub fn launch(&self, command: &mut Command, title: &str) -> Window<'_> {
        let mut program = self.attach(command).stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(program.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });

        let mut window = Window { xvfb: self, program, lines, id: String::new() };
        window.id = wait_for("the window", || {
            let status = window.program.try_wait().unwrap();
            assert_eq!(status, None, "the program ended before it showed a window");
            let found = self.try_xdotool(&["search", "--onlyvisible", "--name", title]).ok()?;
            found.lines().next().map(str::to_owned)
        });
        self.xdotool(&["windowmove", &window.id, "0", "0", "windowfocus", "--sync", &window.id]);
        window
    }

    /// Runs xdotool on this server and gives what it printed.
    #[track_caller]
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let result = self.try_xdotool(arguments);
        assert!(result.is_ok(), "xdotool {arguments:?} failed: {result:?}");
        result.unwrap()
    }

    fn try_xdotool(&self, arguments: &[&str]) -> Result<String, String> {
        let output = self.attach(Command::new("xdotool").args(arguments)).output();
        let output = output.expect("xdotool must be installed; `make test` does that");
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
    }

    /// The red, green and blue that the screen shows at a point.
    fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        // An XWD file: big-endian header words, 12-byte colour entries, then 32-bit pixels.
        let file = fs::read(self.folder.join("Xvfb_screen0")).unwrap();
        let word_at = |offset: usize| <[u8; 4]>::try_from(&file[offset..offset + 4]).unwrap();
        let [header_size, big_endian, row_size, colours] =
            [0, 7, 12, 19].map(|field| u32::from_be_bytes(word_at(4 * field)));
        let pixel = word_at((header_size + 12 * colours + y * row_size + 4 * x) as usize);
        let decode = if big_endian == 1 { u32::from_be_bytes } else { u32::from_le_bytes };
        let [_, red, green, blue] = decode(pixel).to_be_bytes();
        [red, green, blue]
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        // `Child::kill` would give the server no chance to remove its socket.
        let terminate = format!("kill {}", self.server.id());
        if !Command::new("sh").args(["-c", &terminate]).status().is_ok_and(|s| s.success()) {
            _ = self.server.kill();
        }
        _ = self.server.wait();
        _ = fs::remove_dir_all(&self.folder);
    }
}

/// A running program and its window, which is at the top left of the screen. Positions and sizes
/// are in physical pixels. The program is killed when this is dropped.
pub struct Window<'a> {
    xvfb: &'a Xvfb,
    program: Child,
    lines: Receiver<String>,
    id: String,
}

impl Window<'_> {
    /// The width and height.
    pub fn size(&self) -> [u32; 2] {
        let geometry = self.xvfb.xdotool(&["getwindowgeometry", "--shell", &self.id]);
        ["WIDTH=", "HEIGHT="].map(|key| {
            geometry.lines().find_map(|line| line.strip_prefix(key)).unwrap().parse().unwrap()
        })
    }

    /// Resizes the window, as a user would by its corner.
    pub fn resize(&self, width: u32, height: u32) {
        self.xvfb.xdotool(&["windowsize", &self.id, &width.to_string(), &height.to_string()]);
        wait_for("the new size", || (self.size() == [width, height]).then_some(()));
    }

    /// Moves the pointer.
    pub fn hover(&self, x: u32, y: u32) {
        self.xvfb.xdotool(&["mousemove", "--window", &self.id, &x.to_string(), &y.to_string()]);
    }

    /// Moves the pointer and clicks the left button.
    pub fn click(&self, x: u32, y: u32) {
        self.hover(x, y);
        self.xvfb.xdotool(&["click", "1"]);
    }

    /// Presses the left button at the first point and moves through the rest, leaving it down.
    pub fn drag(&self, path: &[[u32; 2]]) {
        for (step, &[x, y]) in path.iter().enumerate() {
            self.hover(x, y);
            if step == 0 {
                self.xvfb.xdotool(&["mousedown", "1"]);
            }
        }
    }

    /// Lets the left button go.
    pub fn release(&self) {
        self.xvfb.xdotool(&["mouseup", "1"]);
    }

    /// Presses and releases a key, named as X names it: `Escape`, `space`, `n`.
    pub fn key(&self, name: &str) {
        self.xvfb.xdotool(&["key", name]);
    }

    /// Waits until the colour shown at a point satisfies `wanted`, and gives it.
    #[track_caller]
    pub fn wait_for_pixel(&self, x: u32, y: u32, wanted: impl Fn([u8; 3]) -> bool) -> [u8; 3] {
        wait_for(&format!("the right colour at {x},{y}"), || {
            Some(self.xvfb.pixel(x, y)).filter(|&colour| wanted(colour))
        })
    }

    /// Gives the lines that the program prints next, up to and with the first that is `last`.
    #[track_caller]
    pub fn read_until(&self, last: impl Fn(&str) -> bool) -> Vec<String> {
        let mut lines = Vec::new();
        while !lines.last().is_some_and(|line: &String| last(line)) {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => lines.push(line),
                Err(error) => panic!("{error}, after the program printed {lines:#?}"),
            }
        }
        lines
    }

    /// Waits for the program to end by itself.
    pub fn wait_for_exit(mut self) -> ExitStatus {
        wait_for("the program to end", || self.program.try_wait().unwrap())
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        _ = self.program.kill();
        _ = self.program.wait();
    }
}
