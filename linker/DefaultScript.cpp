//===-- DefaultScript.cpp - The layout without -T -------------------------===//

#include "linker/Script.h"

// `cpu0-ld --print-script` prints this, as a start for a script of one's own.
const char cpu0::linker::DefaultScript[] = R"(SECTIONS {
  /* The vectors have the first 64 KiB alone, so a null pointer faults. */
  .vectors 0 : { KEEP(*(.vectors)) }

  /* Code. */
  . = 0x10000;
  .text : { *(.text .text.*) }
  .plt : { *(.plt) }

  /* Constants, on pages of their own. */
  . = ALIGN(CONSTANT(MAXPAGESIZE));
  .rodata : { *(.rodata .rodata.*) }
  .eh_frame_hdr : { *(.eh_frame_hdr) }
  .eh_frame : { KEEP(*(.eh_frame)) }
  .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }

  /* Variables. The boot block comes first, where the loader looks first. */
  . = ALIGN(CONSTANT(MAXPAGESIZE));
  .data : { KEEP(*(.data.boot)) *(.data .data.*) }
  .tdata : { *(.tdata .tdata.*) }
  .tbss : { *(.tbss .tbss.*) }
  .preinit_array : { KEEP(*(.preinit_array)) }
  .init_array : {
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.* .ctors.*)))
    KEEP(*(.init_array .ctors))
  }
  .fini_array : {
    KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.* .dtors.*)))
    KEEP(*(.fini_array .dtors))
  }
  .dynamic : { *(.dynamic) }

  /* These four lie together, within 16 bits of the global pointer. */
  .got : { *(.got) }
  .got.plt : { *(.got.plt) }
  .sdata : { *(.sdata .sdata.*) }
  .sbss : { *(.sbss .sbss.*) }

  .bss : { *(.bss .bss.* COMMON) }
}
)";
