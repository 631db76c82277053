// Takes the place of libunwind's header, which lists the machines it knows.
#ifndef CPU0_RUNTIME_UNWIND_LIBUNWIND_CONFIG_H
#define CPU0_RUNTIME_UNWIND_LIBUNWIND_CONFIG_H

#define _LIBUNWIND_VERSION 15000
#define _LIBUNWIND_IS_NATIVE_ONLY
#define _LIBUNWIND_BUILD_ZERO_COST_APIS
#define _LIBUNWIND_HIGHEST_DWARF_REGISTER 15

// In 8-byte units. libunwind checks them against its classes as it compiles.
#define _LIBUNWIND_CONTEXT_SIZE 9
#define _LIBUNWIND_CURSOR_SIZE 15

#endif
