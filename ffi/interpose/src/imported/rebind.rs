//! Points a library's references to a function at another, in its global offset table.

use std::ffi::{CStr, CString, c_char};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{ptr, slice};

use libc::{Elf64_Rela, Elf64_Sym, dl_phdr_info};

use crate::linker::{self, Address};

const DT_PLTRELSZ: usize = 2;
const DT_STRTAB: usize = 5;
const DT_SYMTAB: usize = 6;
const DT_RELA: usize = 7;
const DT_RELASZ: usize = 8;
const DT_JMPREL: usize = 23;

/// Rebinds `name` in the libraries that have been loaded since the last call.
pub fn in_new_libraries(name: &CStr, to: Address) {
    /// How many loads the linker had counted at the last call.
    static DONE: AtomicU64 = AtomicU64::new(0);
    let (done, mut loads, mut paths) = (DONE.load(Relaxed), 0, Vec::<CString>::new());
    linker::any_library(|library, path| {
        loads = library.dlpi_adds;
        paths.extend((loads > done).then(|| path.to_owned()));
        loads <= done
    });
    // They are listed in the order of loading.
    for path in paths.iter().rev().take(loads.saturating_sub(done) as usize) {
        // Opening one waits until any other thread has finished relocating it.
        linker::while_loaded(path, || {
            linker::any_library(|library, own| {
                // SAFETY: the library is whole, and the linker lets one thread at a time list them.
                (own == path.as_c_str()).then(|| unsafe { rebind(library, name, to) }).is_some()
            });
        });
    }
    DONE.fetch_max(loads, Relaxed);
}

/// # Safety
/// The library must have been relocated, and no other thread may be rebinding it.
unsafe fn rebind(library: &dl_phdr_info, name: &CStr, to: Address) {
    let base = library.dlpi_addr as usize;
    // SAFETY: the linker has checked the headers and the tables that they lead to.
    unsafe {
        let headers = slice::from_raw_parts(library.dlpi_phdr, library.dlpi_phnum.into());
        let segment = |kind: u32| -> Range<usize> {
            let header = headers.iter().find(|header| header.p_type == kind);
            header.map_or(0..0, |it| {
                base + it.p_vaddr as usize..base + (it.p_vaddr + it.p_memsz) as usize
            })
        };
        let entries: &[[usize; 2]] = items(segment(libc::PT_DYNAMIC));
        let value = |tag: usize| entries.iter().find(|entry| entry[0] == tag).map_or(0, |it| it[1]);
        // The linker adds the base to these, unless it cannot write to the segment.
        let address = |tag: usize| value(tag) + if value(tag) < base { base } else { 0 };
        let (symbols, names) = (address(DT_SYMTAB) as *const Elf64_Sym, address(DT_STRTAB));
        for (table, size) in [(DT_RELA, DT_RELASZ), (DT_JMPREL, DT_PLTRELSZ)] {
            for relocation in items::<Elf64_Rela>(address(table)..address(table) + value(size)) {
                let number = (relocation.r_info >> 32) as usize;
                let own = || (names + (*symbols.add(number)).st_name as usize) as *const c_char;
                if number != 0 && relocation.r_addend == 0 && CStr::from_ptr(own()) == name {
                    write(base + relocation.r_offset as usize, to, segment(libc::PT_GNU_RELRO));
                }
            }
        }
    }
}

/// # Safety
/// The bytes must be items of that type, or none.
unsafe fn items<'a, T>(bytes: Range<usize>) -> &'a [T] {
    if bytes.is_empty() {
        return &[];
    }
    // SAFETY: the caller's promise.
    unsafe { slice::from_raw_parts(bytes.start as *const T, bytes.len() / size_of::<T>()) }
}

/// # Safety
/// `slot` must hold a function's address, and be writable unless its page is sealed. The linker seals
/// the pages of `sealed`, but for a last one that it only partly fills.
unsafe fn write(slot: usize, to: Address, sealed: Range<usize>) {
    // SAFETY: the caller's promise. Another thread reads either the old address or the new.
    unsafe {
        let size = libc::sysconf(libc::_SC_PAGESIZE) as usize;
        let is_sealed = (sealed.start / size..sealed.end / size).contains(&(slot / size));
        let protect =
            |access| !is_sealed || libc::mprotect((slot / size * size) as _, size, access) == 0;
        if protect(libc::PROT_READ | libc::PROT_WRITE) {
            ptr::write_volatile(slot as *mut Address, to);
            protect(libc::PROT_READ);
        }
    }
}
